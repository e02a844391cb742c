package dev.accord.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportsTest {
    @TempDir
    Path folder;

    @Test
    void aModuleBelongsOnceToEachApiThatReachesIt() throws IOException {
        write("my common/base.accord", "module base\nconst N: u32 = 1");
        write("my common/queue.accord", "module queue\nimport \"base.accord\"\nstruct Attr { name: bytes[N] }");
        Path a = write("a/a.accord", "api a {}\nimport \"../my common\"\nhost fn f(attr: Attr)");
        Path b = write("b/b.accord", "api b {}\nimport \"../my common/queue.accord\"");
        Path c = write("c.accord", "api c {}");
        Specs specs = Specs.read(List.of(a, b, c));
        assertThat(specs.diagnostics()).isEmpty();
        assertThat(specs.apis().stream()
                        .map(api -> api.declarations().stream()
                                .map(Element::name)
                                .sorted()
                                .toList()))
                .containsExactly(List.of("Attr", "N", "f"), List.of("Attr", "N"), List.of());
    }

    @Test
    void aFileCanImportTheRestOfItsFolder() throws IOException {
        Path head = write("api.accord", "api a {}\nimport \".\"");
        write("more.accord", "api a\nhost fn f()");
        assertThat(Specs.read(List.of(head)).checked().getFirst().functions()).containsOnlyKeys("f");
    }

    @Test
    void aCycleThroughALinkIsFound() throws IOException {
        Path head = write("a.accord", "api a {}\nimport \"twin\"");
        Files.createSymbolicLink(folder.resolve("twin"), head);
        assertThat(Specs.read(List.of(head)).diagnostics())
                .extracting(Diagnostic::code)
                .containsExactly(Code.CYCLE);
    }

    @Test
    void aLongChainIsFollowed() throws IOException {
        for (int i = 0; i < 3000; i++) {
            write(i + ".accord", "module m\nimport \"" + (i + 1) + ".accord\"");
        }
        write("3000.accord", "module m\nhost fn f()");
        Path head = write("a.accord", "api a {}\nimport \"0.accord\"");
        assertThat(Specs.read(List.of(head)).checked().getFirst().functions()).containsOnlyKeys("f");
    }

    @Test
    void aVersionKeepsANewerTypeThatItUses() throws IOException {
        Path spec = write(
                "a.accord",
                "api a { versions 1, 2 }\nstruct A since 2 { b: B }\nstruct B since 2 {}\nstruct C since 2 {}\nhost fn f(a: A)");
        assertThat(Versions.at(Specs.read(List.of(spec)).checked().getFirst(), "1")
                        .declarations())
                .extracting(Element::name)
                .containsExactly("A", "B", "f");
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
