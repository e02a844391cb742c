package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Waivers, baselines, shards and jobs, through the command. */
@Timeout(300)
class ExpectationsTest {
    @TempDir
    Path folder;

    private CounterLibrary library;

    @BeforeEach
    void findLibrary() {
        library = new CounterLibrary(folder);
    }

    @Test
    void aWaivedFailureIsNoFindingUntilItIsMended() throws IOException {
        Path waivers = Files.writeString(folder.resolve("waivers.toml"), """
                format = 1
                [[waiver]]
                case = "counter.add.negative"
                provider = "c:*"
                reason = "Known."
                link = "https://bugs.example.org/1"
                """);
        Invocation waived = library.build("ACCEPT").conform("--waivers", waivers, "--fail-fast");
        assertThat(waived.status()).as(waived.err()).isZero();
        assertThat(waived.out()).contains("8 cases", "1 waived");

        Invocation mended = library.build("OBEY").conform("--waivers", waivers);
        assertThat(mended.status()).isEqualTo(1);
        assertThat(mended.out()).contains("UNEXPECTED-PASS " + CounterLibrary.NEGATIVE, "https://bugs.example.org/1");

        Files.writeString(
                waivers, Files.readString(waivers).replace("counter.add.negative", "counter/derived/add.negativ"));
        Invocation misspelt = library.conform("--waivers", waivers);
        assertThat(misspelt.status()).isEqualTo(2);
        assertThat(misspelt.err()).contains("waivers.toml:3:1", "did you mean " + CounterLibrary.NEGATIVE);
    }

    @Test
    void aWaiverGoesByTheVersionThatWasLoaded() throws IOException {
        Invocation run = accord(
                "conform",
                "--provider",
                "libfabric:net",
                "--select",
                "fabric/msg/truncation:endpoint=rdm,family=untagged,size=64,arrival=expected",
                "--waivers",
                "src/test/resources/waivers.toml",
                "--out",
                folder);
        assertThat(run.out()).contains("1 waived");
    }

    @Test
    void aBaselineFailsOnlyWhatGotWorse() throws IOException {
        Path baseline = folder.resolve("baseline.json");
        assertThat(library.build("ACCEPT").conform("--write-baseline", baseline).status())
                .isEqualTo(1);

        Invocation same = library.conform("--baseline", baseline);
        assertThat(same.status()).as(same.err()).isZero();
        assertThat(same.out()).contains("1 fail", "0 worse").doesNotContain("FAIL");
        assertThat(library.report().resolve("junit.xml")).content().contains("failures=\"0\"");

        Files.writeString(
                baseline,
                Files.readString(baseline).replace("unsupported", "pass").replace("add.odd", "add.gone"));
        Invocation worse = library.build("OBEY").conform("--baseline", baseline);
        assertThat(worse.status()).isEqualTo(1);
        assertThat(worse.out())
                .contains(
                        "UNSUPPORTED counter/derived/open.slow",
                        "ABSENT counter/derived/add.gone: was pass, now absent",
                        "BETTER counter/derived/add.negative: was fail, now pass",
                        "5 worse, 1 better");
        assertThat(library.report().resolve("index.html"))
                .content()
                .containsPattern("open.slow</code>.*>pass<.*>unsupported<");

        assertThat(library.conform("--baseline", baseline, "--select", "counter.open.limit")
                        .status())
                .isZero();
    }

    @Test
    void shardsHaveEachCaseOnce() {
        List<String> whole = accord("conform", "--list").out().lines().toList();
        assertThat(Stream.of("1/3", "2/3", "3/3")
                        .flatMap(shard -> accord("conform", "--list", "--shard", shard)
                                .out()
                                .lines())
                        .sorted()
                        .toList())
                .isNotEmpty()
                .isEqualTo(whole.stream().sorted().toList());
    }

    @Test
    void jobsChangeNeitherVerdictsNorTheirOrder() throws IOException {
        library.build("CRASH").conform("--jobs", 1);
        List<String> alone = verdicts();
        library.conform("--jobs", 3);
        assertThat(verdicts()).isEqualTo(alone).contains(CounterLibrary.NEGATIVE + " CRASH");
    }

    @Test
    void oneCauseIsShownOnce() throws IOException {
        Invocation run = accord(
                "conform",
                "--provider",
                "libfabric:net",
                "--select",
                "fabric/msg/truncation:endpoint=rdm,size=64,arrival=expected",
                "--out",
                folder);
        assertThat(ResultsFile.read(folder).counts().get(Verdict.FAIL)).isGreaterThan(1);
        assertThat(run.out()).containsOnlyOnce("FAIL ").contains("more case");
        assertThat(folder.resolve("index.html")).content().containsOnlyOnce("card finding");
    }

    private List<String> verdicts() throws IOException {
        return library.results().cases().stream()
                .map(it -> it.id() + " " + it.verdict())
                .toList();
    }

    private static Invocation accord(Object... arguments) {
        return Invocation.accord(arguments);
    }

    @Test
    void onlyAWholeRunOfTheReferenceOnTheJvmIsThinned() {
        String pairs =
                accord("conform", "--api", "compute", "--list", "--pairwise").out();
        assertThat(accord("conform", "--api", "compute", "--list").out().lines())
                .hasSizeLessThan((int) pairs.lines().count())
                .isSubsetOf(pairs.lines().toList());
        assertThat(accord("conform", "--api", "compute", "--list", "--select", "compute")
                        .out())
                .isEqualTo(pairs);
        assertThat(accord("conform", "--api", "compute", "--list", "--device", "opencl")
                        .out())
                .isEqualTo(pairs);
    }
}
