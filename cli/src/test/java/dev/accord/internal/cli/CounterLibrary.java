package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A small C library and its spec, on which a whole run takes a moment. */
record CounterLibrary(Path folder) {
    static final Path SPEC = Invocation.HOME.resolve("conformance/src/test/resources/counter");
    static final String NEGATIVE = "counter/derived/add.negative";

    /** Builds it with this answer to a negative amount. */
    CounterLibrary build(String fault, String... flags) throws IOException {
        Invocation cc = Invocation.of(
                List.of(
                        "cc",
                        "-g",
                        "-shared",
                        "-fPIC",
                        "-DON_NEGATIVE=" + fault,
                        "-o",
                        folder.resolve("libcounter.so"),
                        SPEC.resolve("counter.c")),
                List.of(flags));
        assertThat(cc.status()).as(cc.out()).isZero();
        Files.write(folder.resolve("counter.h"), Files.readAllBytes(SPEC.resolve("counter.h")));
        return this;
    }

    Object[] arguments(Object... options) {
        return Stream.concat(
                        Stream.of(
                                "conform",
                                SPEC,
                                "--provider",
                                "c:" + folder.resolve("libcounter.so"),
                                "--out",
                                report()),
                        Stream.of(options))
                .toArray();
    }

    Invocation conform(Object... options) {
        return Invocation.accord(arguments(options));
    }

    Path report() {
        return folder.resolve("report");
    }

    Results results() throws IOException {
        return ResultsFile.read(report());
    }
}
