package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.classfile.ClassFile;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class RestampTest {
    @Test
    void everyClassOfPicocliGetsANewerFormatAndStillVerifies(@TempDir Path folder) throws Exception {
        Path jar = Files.copy(
                Path.of(CommandLine.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()),
                folder.resolve("picocli.jar"));
        Restamp.main(new String[] {jar.toString()});
        try (FileSystem inside = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(inside.getPath("/picocli"))) {
            List<Path> classes =
                    entries.filter(it -> it.toString().endsWith(".class")).toList();
            assertThat(classes).hasSizeGreaterThan(100).allSatisfy(it -> {
                assertThat(ClassFile.of().parse(it).majorVersion()).isEqualTo(ClassFile.JAVA_8_VERSION);
                assertThat(ClassFile.of().verify(it)).isEmpty();
            });
        }
    }
}
