package dev.accord.internal.conformance.supervisor;

import static dev.accord.internal.results.Verdict.PASS;
import static dev.accord.internal.results.Verdict.UNSUPPORTED;
import static dev.accord.internal.results.Verdict.WARN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole runs on a small C library, which is compiled with one fault or another. */
@Timeout(180)
class CProviderTest {
    private static final Path SOURCES = Path.of("src/test/resources/counter").toAbsolutePath();
    private static final String NEGATIVE = "counter/derived/add.negative";

    @TempDir
    Path folder;

    @Test
    void numbersAndLayoutsComeFromTheHeadersAndWhatTheyLackIsUnsupported() throws IOException {
        Results results = run(1, "-DON_NEGATIVE=OBEY");
        assertThat(verdicts(results)).isEqualTo(expected(PASS));
        assertThat(results.cases())
                .extracting(CaseResult::message)
                .contains(
                        "the provider's headers have no CTR_SLOW",
                                "the provider's headers have no spare in struct ctr_attr",
                        "the provider has no ctr_reset with the spec's signature",
                                "the provider has no ctr_declared with the spec's signature");
        assertThat(results.provider().library())
                .isEqualTo(folder.resolve("libcounter.so").toRealPath().toString());
        assertThat(results.conforms()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ACCEPT | FAIL  | ctr_add: expected ERANGE, was OK
            CRASH  | CRASH | the worker was killed by SIGSEGV at .*ctr_add.* during ctr_add
            ABORT  | CRASH | the worker was killed by SIGABRT at libcounter.so.ctr_add.* during ctr_add
            EXIT   | CRASH | the worker exited with status 0 during ctr_add
            HANG   | HANG  | nothing happened for 3.0 s during ctr_add
            """)
    void aFaultCostsItsOwnCaseAndNoOther(String fault, Verdict verdict, String message) throws IOException {
        Results results = run(0.2, "-DON_NEGATIVE=" + fault);
        assertThat(verdicts(results)).isEqualTo(expected(verdict));
        assertThat(Runs.find(results, NEGATIVE).message()).matches(message);
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void aFailureThatDoesNotRecurIsFlaky() throws IOException {
        Results results = run(
                1,
                "-DON_NEGATIVE=return mkdir(\"" + folder.resolve("once") + "\", 0700) ? CTR_ERANGE : CTR_OK",
                "-include",
                "sys/stat.h");
        assertThat(verdicts(results)).isEqualTo(expected(Verdict.FLAKY));
    }

    @Test
    void aLibraryThatCrashesAsItLoadsFailsEveryCase() throws IOException {
        assertThat(run(1, "-DON_NEGATIVE=OBEY", "-DON_LOAD=ABORT").cases())
                .hasSize(8)
                .allSatisfy(it -> assertThat(it.message())
                        .matches("the worker was killed by SIGABRT at libcounter.so.* while it loaded the provider"));
    }

    @Test
    void aReproducerFailsUntilTheLibraryIsFixed() throws IOException {
        Results results = run(1, "-DON_NEGATIVE=ACCEPT");
        Path program = Runs.buildReproducer(
                results, NEGATIVE, Specs.read(List.of(SOURCES)).checked().getFirst(), folder.resolve("repro"));
        assertThat(Runs.execute(program, "./repro"))
                .isEqualTo(new Runs.Exited(1, "FAIL ctr_add: expected ERANGE, was 0\n"));
        compile("-DON_NEGATIVE=OBEY");
        assertThat(Runs.execute(program, "./repro").status()).isZero();
    }

    private static Map<String, Verdict> expected(Verdict negative) {
        return Map.of(
                "add.large",
                WARN,
                "add.negative",
                negative,
                "add.odd",
                PASS,
                "declared.value",
                UNSUPPORTED,
                "open.limit",
                PASS,
                "open.slow",
                UNSUPPORTED,
                "open.spare",
                UNSUPPORTED,
                "reset.value",
                UNSUPPORTED);
    }

    private static Map<String, Verdict> verdicts(Results results) {
        return results.cases().stream()
                .collect(Collectors.toMap(it -> it.id().replace("counter/derived/", ""), CaseResult::verdict));
    }

    private Results run(double timeScale, String... flags) throws IOException {
        Files.copy(SOURCES.resolve("counter.h"), folder.resolve("counter.h"));
        compile(flags);
        return Runs.run(List.of(SOURCES), "c:" + folder.resolve("libcounter.so"), "jvm", timeScale);
    }

    private void compile(String... flags) throws IOException {
        Runs.Exited cc = Runs.execute(
                folder,
                Stream.concat(
                                Stream.of(
                                        "cc",
                                        "-Wall",
                                        "-Wextra",
                                        "-Werror",
                                        "-shared",
                                        "-fPIC",
                                        "-o",
                                        "libcounter.so",
                                        SOURCES.resolve("counter.c").toString()),
                                Stream.of(flags))
                        .toArray(String[]::new));
        assertThat(cc.status()).as(cc.output()).isZero();
    }
}
