package dev.accord.internal.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Smithy's command line, from the jars that the build copies to the benchmarks' target folder. */
final class Smithy {
    /** The collector, compiler and pages with which {@code ./accord} starts quickly, and a heap that seldom collects. */
    static final List<String> START_UP =
            List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmn400m", "-XX:+UseTransparentHugePages");

    private Smithy() {}

    /** The first run writes a class archive of this name. */
    static List<String> command(Path target, String archive, List<String> flags, List<String> arguments) {
        return Stream.of(
                        List.of(Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString()),
                        flags,
                        List.of(
                                "-XX:+AutoCreateSharedArchive",
                                "-XX:SharedArchiveFile=" + target.resolve("smithy-" + archive + ".jsa"),
                                "-cp",
                                target.resolve("smithy/*").toString(),
                                "software.amazon.smithy.cli.SmithyCli"),
                        arguments)
                .flatMap(List::stream)
                .toList();
    }
}
