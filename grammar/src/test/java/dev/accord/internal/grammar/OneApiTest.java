package dev.accord.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.diagnostic.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loading one API of a folder that has several. */
class OneApiTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeTwoApisThatShareAModule() throws IOException {
        write("shared", "module shared\nconst BOTH: u32 = 1");
        write("one", "// A comment.\n/// Text.\napi one { versions 1.0, 2.0 }\nimport \"shared.accord\"");
        write("more", "api one\nconst LATE: u32 = 2 since 2.0");
        write("two", "api two {}\nimport \"shared.accord\"\nconst OTHER: u32 = 3");
    }

    @Test
    void itHasAllItsFilesAndModulesAtTheVersionAskedFor() {
        assertThat(Specs.loadOne(List.of(folder), "one").constants()).containsOnlyKeys("BOTH", "LATE");
        assertThat(Specs.loadOne(List.of(folder), "one@1.0").constants()).containsOnlyKeys("BOTH");
    }

    @Test
    void onlyItsOwnErrorsCount() throws IOException {
        write("broken", "api two\nconst = 3");
        assertThat(Specs.loadOne(List.of(folder), "one").name()).isEqualTo("one");
        assertThatThrownBy(() -> Specs.loadOne(List.of(folder), "two")).hasMessageContaining("broken.accord:2");
    }

    @Test
    void aFileThatNamesNoApiMayBeItsOwn() throws IOException {
        write("headless", "const LOST: u32 = 4");
        assertThatThrownBy(() -> Specs.loadOne(List.of(folder), "one")).hasMessageContaining("headless.accord:1");
    }

    @Test
    void soMayOneThatNamesAnApiWithNoBlock() throws IOException {
        write("misspelt", "api oen\nconst LOST: u32 = 4");
        assertThatThrownBy(() -> Specs.loadOne(List.of(folder), "one")).hasMessageContaining("misspelt.accord:1");
    }

    @Test
    void anUnknownNameIsAnsweredWithThoseThatAreThere() {
        assertThatThrownBy(() -> Specs.loadOne(List.of(folder), "three"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("the specs have one, two");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name + ".accord"), text + "\n");
    }
}
