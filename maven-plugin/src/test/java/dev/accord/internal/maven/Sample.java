package dev.accord.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The sample project, which the tests copy before they change it. */
final class Sample {
    static final String KERNEL = "src/main/java/org/example/Fill.java";

    private static final Path ORIGINAL = Path.of("src/test/sample");

    private Sample() {}

    static void copyTo(Path folder) throws IOException {
        for (Path file : Fingerprint.filesUnder(ORIGINAL)) {
            Path copy = folder.resolve(ORIGINAL.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    static void edit(Path file, String from, String to) throws IOException {
        assertThat(file).content().contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }
}
