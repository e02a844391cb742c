package dev.accord.internal.gate;

import static dev.accord.internal.gate.Comparing.*;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.importer.Importer;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.grammar.SpecFormatter;
import dev.accord.internal.grammar.Specs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

/** What an operand can be, and what is said when it cannot be read. */
class InputsTest {
    @TempDir
    Path folder;

    private Path header(String path, String text) throws IOException {
        return write(folder.resolve(path), text + "\n");
    }

    private List<Change> oldAndNew(Options options) {
        return diff(folder, "old", "new", options);
    }

    private void git(Path in, String... arguments) throws Exception {
        Process git = new ProcessBuilder(Stream.concat(
                                Stream.of(
                                        "git",
                                        "-c",
                                        "user.name=test",
                                        "-c",
                                        "user.email=test@localhost",
                                        "-c",
                                        "commit.gpgsign=false"),
                                Stream.of(arguments))
                        .toList())
                .directory(in.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertThat(git.waitFor()).as(output).isZero();
    }

    @Test
    void aHeaderThatCompilesOnNeitherSideIsRefusedUnlessItIsExcluded() throws IOException {
        for (String side : List.of("old", "new")) {
            header(side + "/api.h", "#include \"part.h\"");
            header(side + "/part.h", "extern int q_level;");
            header(side + "/sub/broken.h", "\nint q_dump(FILE *to);");
        }
        assertThatThrownBy(() -> oldAndNew(Options.NONE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(
                        "error[header]: sub/broken.h does not compile", "broken.h:2:", "FILE", "--exclude");
        for (String glob : List.of("broken.h", "sub", "sub/*", "**/bro*.h")) {
            assertThat(oldAndNew(new Options(List.of(), List.of(), List.of(glob))))
                    .isEmpty();
        }
        assertThatThrownBy(() -> oldAndNew(new Options(List.of(), List.of(), List.of("*"))))
                .hasMessageContaining("--exclude leaves no header");
    }

    @Test
    void aFieldWhoseNameIsNotAsciiIsCompared() throws IOException {
        header("old/api.h", "struct q { int gr\u00f6\u00dfe; };");
        header("new/api.h", "struct q { float gr\u00f6\u00dfe; };");
        assertThat(breaking(oldAndNew(Options.NONE))).hasSize(1);
    }

    @Test
    void aColumnCountsCharactersAndNoByteOrderMark() throws IOException {
        header("old/api.h", "\uFEFF/* \u00e9\u20ac */ int q_a;\r\n/* \uD835\uDC65 */ int q_b;\rint q_c;");
        header("new/api.h", "");
        assertThat(oldAndNew(Options.NONE))
                .extracting(it -> it.span().line() + ":" + it.span().column() + " "
                        + it.span().text())
                .containsExactlyInAnyOrder("1:14 q_a", "2:13 q_b", "3:5 q_c");
    }

    @Test
    void aNewHeaderThatBreaksAnOldOneIsAChange() throws IOException {
        header("old/api.h", "extern int q_level;");
        header("new/api.h", "#include \"dump.h\"\nextern int q_level;");
        header("new/dump.h", "int q_dump(FILE *to);");
        assertThat(breaking(oldAndNew(Options.NONE))).containsExactly("q_dump");
    }

    @Test
    void aHeaderThatCompilesOnlyAsPartOfAnotherIsCompared() throws IOException {
        header("old/api.h", "#include <stdio.h>\n#include \"part.h\"");
        header("new/api.h", "#include <stdio.h>\n#include \"part.h\"");
        header("old/part.h", "extern FILE *q_log; extern int q_level;");
        header("new/part.h", "extern FILE *q_log;");
        assertThat(breaking(oldAndNew(Options.NONE))).containsExactly("q_level");
    }

    @Test
    void aTreesOwnHeadersHideAnInstalledRelease() throws IOException {
        for (String side : List.of("old", "new")) {
            header(side + "/fabric.h", "#include <rdma/fi_errno.h>\n#define FI_TWICE (2 * FI_EOTHER)");
            header(side + "/fi_errno.h", "#define FI_EOTHER " + (side.equals("old") ? 1 : 2));
        }
        assertThat(breaking(oldAndNew(Options.NONE))).containsExactlyInAnyOrder("FI_EOTHER", "FI_TWICE");
    }

    @Test
    void includesAndDefinesReachTheCompiler() throws IOException {
        header("extra/config.h", "typedef int config_t;");
        header("old/api.h", "#include <config.h>\n#if LEVEL > 1\nextern config_t q_level;\n#endif");
        header("new/api.h", "#include <config.h>");
        List<Path> extra = List.of(folder.resolve("extra"));
        assertThatThrownBy(() -> oldAndNew(Options.NONE)).hasMessageContaining("'config.h' file not found");
        assertThat(oldAndNew(new Options(extra, List.of(), List.of()))).isEmpty();
        assertThat(breaking(oldAndNew(new Options(extra, List.of("LEVEL=2"), List.of()))))
                .containsExactly("q_level");
    }

    @Test
    void aDroppedIncludeARemovedHeaderAndALostExternCBreak() throws IOException {
        header("old/api.h", "#include \"errors.h\"\n#ifdef __cplusplus\nextern \"C\"\n#endif\nint q_open(void);");
        header("new/api.h", "int q_open(void);");
        header("old/errors.h", "#define Q_EBUSY 16");
        header("new/errors.h", "#define Q_EBUSY 16");
        header("old/compat.h", "#include \"api.h\"");
        assertThat(breaking(oldAndNew(Options.NONE))).containsExactlyInAnyOrder("Q_EBUSY", "compat.h", "q_open");
    }

    @Test
    void howAHeaderWasSavedChangesNothing() throws IOException {
        String text =
                "#ifndef A_H\n#define A_H\n/* caf\u00e9 */\n#define Q_SUM(a, b) \\\n  ((a) + (b))\nstatic inline int q_one(void) {\n\treturn 1; // one\n}\n#endif";
        header("old/a header.h", text);
        header("new/a header.h", "\uFEFF" + text.replace("\n", "\r\n").replace("A_H", "B_H"));
        assertThat(oldAndNew(Options.NONE)).isEmpty();
    }

    @Test
    void anEmptyFolderAndAMissingOneAreRefused() throws IOException {
        header("old/api.h", "int q_open(void);");
        assertThatThrownBy(() -> oldAndNew(Options.NONE)).hasMessageContaining("no such file or folder");
        Files.createDirectory(folder.resolve("new"));
        assertThatThrownBy(() -> oldAndNew(Options.NONE))
                .hasMessageContaining("there is no .accord file and no .h file");
        assertThatThrownBy(() -> diff(folder, "git:HEAD", "old", Options.NONE))
                .hasMessageContaining("needs a git checkout");
    }

    @Test
    void aRevisionIsReadWithItsOwnIncludesAndNamedByTheCheckoutsPaths() throws Exception {
        Path repository = folder.resolve("repository");
        header("repository/config/config.h", "#define WIDTH 8");
        header("repository/include/api.h", "#include <config.h>\n#define Q_WIDTH WIDTH\nextern int q_gone;");
        header("repository/spec/q.accord", "api q {}\nhost fn gone()");
        git(repository, "init", "--quiet");
        git(repository, "add", ".");
        git(repository, "commit", "--quiet", "-m", "one");
        git(repository, "tag", "v1");
        header("repository/config/config.h", "#define WIDTH 16");
        header("repository/include/api.h", "#include <config.h>\n#define Q_WIDTH WIDTH");
        header("repository/spec/q.accord", "api q {}");
        git(repository, "commit", "--quiet", "-am", "two");

        Options options = new Options(List.of(repository.resolve("config")), List.of(), List.of());
        for (List<String> operands : List.of(List.of("git:v1", "include"), List.of("git:v1:include", "git:HEAD"))) {
            assertThat(diff(repository, operands.get(0), operands.get(1), options))
                    .extracting(it -> it.symbol() + " " + it.span())
                    .containsExactlyInAnyOrder(
                            "q_gone " + repository.resolve("include/api.h") + ":3:12",
                            "Q_WIDTH " + repository.resolve("include/api.h") + ":2:9");
        }
        assertThat(diff(repository, "git:v1", "spec", options))
                .extracting(it -> it.span().file().path())
                .containsExactly(repository.resolve("spec/q.accord").toString());
        assertThatThrownBy(() -> diff(repository, "git:v9", "spec", options))
                .hasMessageContaining("there is no revision v9");
        assertThatThrownBy(() -> diff(repository, "git:v1:src", "spec", options))
                .hasMessageContaining("v1 has no spec and no header at src");
        git(folder, "clone", "--quiet", "--depth", "1", repository.toUri().toString(), "shallow");
        assertThatThrownBy(() -> diff(folder.resolve("shallow"), "git:HEAD~1", "spec", options))
                .hasMessageContainingAll("this clone is shallow", "--unshallow");
    }

    @Test
    void aSpecsVersionsAreOperands() throws IOException {
        header("q.accord", "api q { versions 1, 2 }\nhost fn open() deprecated 1 removed 2\nhost fn create() since 2");
        assertThat(lines(diff(folder, "q.accord@1", "q.accord@2", Options.NONE)))
                .containsExactly(
                        "breaking function-removed open: the function was removed",
                        "compatible function-added create: the function is new",
                        "compatible setting-changed q: it now lists the version 2");
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.ValueSource(
            strings = {"/usr/include/rdma/fi_trigger.h", "/usr/include/CL/cl.h", "mpich/mpi.h", "openmpi/mpi.h"})
    void aRealHeaderImportsCleanlyAndEqualsItsImport(String name) throws IOException {
        Path header = Path.of("/usr/include", System.getProperty("os.arch").replace("amd64", "x86_64") + "-linux-gnu")
                .resolve(name);
        Path spec = folder.resolve("real.accord");
        assertThat(Importer.write(header, Options.NONE, spec).all(Symbol.Routine.class))
                .hasSizeGreaterThan(100);
        assertThat(Specs.read(List.of(spec)).diagnostics()).isEmpty();
        assertThat(SpecFormatter.formatFiles(List.of(spec), (_, _) -> {}).changed())
                .isEmpty();
        assertThat(lines(diff(header, spec))).isEmpty();
    }

    @Test
    void aMacrosNameAndParametersAreThoseThatTheCompilerReads() throws IOException {
        // The lines are joined before names are read, and a byte that is not UTF-8 ends a name.
        String text = "#define JOIN\\\nED\\\n(a) a\n#define ODD\u00ad\u00df(1 << 0)\n";
        Path header = Files.writeString(folder.resolve("names.h"), text, ISO_8859_1);
        assertThat(Importer.write(header, Options.NONE, folder.resolve("names.accord"))
                        .all(Symbol.Macro.class))
                .extracting(Symbol.Macro::name, Symbol.Macro::parameters)
                .containsExactly(tuple("JOINED", List.of("a")), tuple("ODD", null));
    }

    @Test
    void aFailedImportLeavesTheOldSpec() throws IOException {
        Path spec = header("q.accord", "api q {}");
        Path broken = header("api.h", "int q_dump(FILE *to);");
        assertThatThrownBy(() -> Importer.write(broken, Options.NONE, spec))
                .hasMessageContaining("api.h does not compile");
        assertThat(spec).hasContent("api q {}");
    }
}
