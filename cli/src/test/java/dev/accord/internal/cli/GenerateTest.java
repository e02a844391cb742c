package dev.accord.internal.cli;

import static dev.accord.internal.cli.Invocation.accord;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.generator.output.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GenerateTest {
    private static final Path KIT = Invocation.HOME.resolve("grammar/src/test/resources/everything.accord");

    @TempDir
    private Path out;

    @ParameterizedTest
    @EnumSource(Output.class)
    void eachTargetGivesOneVersionAndTheSameBytesWhereverTheSpecIs(Output target) throws IOException {
        Path copy = Files.copy(KIT, out.resolve("copy.accord"));
        Map<Path, String> old = generate(KIT, target, "kit@draft");
        assertThat(generate(copy, target, "kit@draft")).isEqualTo(old);
        Pattern added = Pattern.compile("MULTICAST");
        assertThat(old.values()).noneMatch(added.asPredicate());
        assertThat(generate(KIT, target, "kit@1.0").values()).anyMatch(added.asPredicate());
    }

    @Test
    void anEditedSourceIsKeptAndNamed() throws IOException {
        accord("generate", KIT, "--target", "c-provider", "--api", "kit@1.0", "--out", out);
        Path source = Files.writeString(out.resolve("kit.c"), "mine");
        Invocation run = accord("generate", KIT, "--target", "c-provider", "--out", out);
        assertThat(run.out()).contains("Kept " + source).doesNotContain("Makefile");
        assertThat(source).hasContent("mine");
        assertThat(out.resolve("include/kit/kit.h")).content().contains("kit_future");
    }

    @Test
    void aJavaOnlyApiIsRefusedAloneAndLeftOutAmongOthers() throws IOException {
        Path spec = Files.writeString(out.resolve("only.accord"), "api only { targets java }\n");
        Invocation alone = accord("generate", spec, "--target", "cuda", "--out", out.resolve("alone"));
        assertThat(alone.status()).isEqualTo(Exit.BAD_INPUT);
        assertThat(alone.err()).contains("error[no-c-form]: only says `targets java`");
        assertThat(out.resolve("alone")).doesNotExist();
        assertThat(accord("generate", spec, KIT, "--target", "c", "--out", out).out())
                .contains("Left out only", "Wrote 2 files");
    }

    @ParameterizedTest
    @CsvSource({"c, kit@9, kit has no version 9", "c, kat, there is no API kat", "rust, kit, c-provider"})
    void aWrongChoiceIsBadUsage(String target, String api, String message) {
        Invocation run = accord("generate", KIT, "--target", target, "--api", api, "--out", out);
        assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
        assertThat(run.err()).contains(message);
    }

    private Map<Path, String> generate(Path spec, Output target, String api) throws IOException {
        Path folder = Files.createTempDirectory(out, "run");
        Invocation run = accord("generate", spec, "--target", target, "--api", api, "--out", folder);
        assertThat(run.status()).as(run.err()).isZero();
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(path), Files.readString(path));
            }
        }
        return files;
    }
}
