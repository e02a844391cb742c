package dev.accord.internal.cli;

import static dev.accord.internal.cli.CounterLibrary.NEGATIVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.results.CaseResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a C library does to its process, its implementer is told, and nothing stays on the machine. */
@Timeout(300)
class UnrulyProviderTest {
    private static final String NEXT = "counter/derived/add.odd";

    @TempDir
    Path folder;

    @Test
    void aCrashIsToldThroughTheNoiseOfAChild() throws Exception {
        assertThat(runApart("LITTER_AND_CRASH", NEGATIVE))
                .singleElement()
                .extracting(UnrulyProviderTest::verdict)
                .asString()
                .matches("crash the worker was killed by SIGSEGV at .*ctr_add.* during ctr_add");
    }

    @Test
    void neitherAFloodNorASecondReturnChangesAVerdict() throws Exception {
        List<CaseResult> cases = runApart("FLOOD_AND_RETURN_TWICE", NEXT);
        assertThat(cases)
                .extracting(UnrulyProviderTest::verdict)
                .containsExactly("fail ctr_add: expected ERANGE, was OK", "pass ");
        assertThat(cases.getFirst().output()).hasSize(32 << 10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''   | DAMAGE | crash .* SIGABRT at libcounter.so.* .the heap is damaged: .*; -fsanitize=address shows where. during ctr_add
            EXIT | OBEY   | crash the worker exited with status 0 while it loaded the provider
            HANG | OBEY   | hang the provider did not finish loading in 1 s; a constructor of its library may hang
            """)
    void theVerdictSaysWhatHappened(String onLoad, String onNegative, String verdict) throws IOException {
        CounterLibrary library = library(onLoad, onNegative);
        if (onLoad.equals("HANG")) {
            System.setProperty("accord.loading", "1");
        }
        try {
            assertThat(library.conform("--select", NEGATIVE).status()).isEqualTo(Exit.FINDINGS);
        } finally {
            System.clearProperty("accord.loading");
        }
        assertThat(verdict(library.results().cases().getFirst())).matches(verdict);
    }

    /** Such a worker holds the loader's lock, and could not clean up after itself. */
    @Test
    void aRunnerThatIsKilledWhileAConstructorHangsLeavesNothing() throws Exception {
        try (Apart run =
                new Apart(folder, List.of(), library("LITTER_AND_HANG", "OBEY").arguments())) {
            assertThat(run.await(() -> folder.resolve("shm").toFile().list().length > 0))
                    .isTrue();
            run.signal("KILL", false);
            run.assertLeavesNothing();
        }
    }

    /** The runner's heap is much smaller than a flood. */
    private List<CaseResult> runApart(String onNegative, String last) throws IOException, InterruptedException {
        CounterLibrary library = library("", onNegative);
        Object[] arguments = library.arguments("--select", NEGATIVE, "--select", last);
        try (Apart run = new Apart(folder, List.of("-Xmx64m"), arguments)) {
            assertThat(run.assertLeavesNothing()).as(run.log()).isEqualTo(Exit.FINDINGS);
        }
        return library.results().cases();
    }

    private static String verdict(CaseResult result) {
        return result.verdict().id() + " " + result.message();
    }

    private CounterLibrary library(String onLoad, String onNegative) throws IOException {
        return new CounterLibrary(folder)
                .build(onNegative, "-include", "src/test/resources/unruly.h", "-DON_LOAD=" + onLoad);
    }
}
