package dev.accord.internal.gate.clang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibClangTest {
    /** In the order of {@link Cursor.Kind}. */
    private static final List<String> NAMES = List.of("""
            StructDecl UnionDecl EnumDecl FieldDecl EnumConstantDecl FunctionDecl VarDecl ParmDecl TypedefDecl TypeRef
            MemberRef UnexposedExpr DeclRefExpr MemberRefExpr CallExpr ParenExpr CStyleCastExpr UnaryExpr CompoundStmt
            MacroDefinition MacroExpansion InclusionDirective""".split("\\s"));

    /** libclang itself compiles the checks, against the header of each LLVM that has one. */
    @Test
    void theLayoutsAndTheKindsOfCursorAreThoseOfTheHeader() throws IOException {
        StringBuilder checks = new StringBuilder("#include <clang-c/Index.h>\n");
        Map.of(
                        "CXCursor", LibClang.CURSOR,
                        "CXType", LibClang.TYPE,
                        "CXString", LibClang.STRING,
                        "CXSourceLocation", LibClang.LOCATION,
                        "CXSourceRange", LibClang.RANGE)
                .forEach((name, layout) -> checks.append(check("sizeof(" + name + ")", layout.byteSize())));
        Iterator<String> names = NAMES.iterator();
        for (Cursor.Kind kind : EnumSet.complementOf(EnumSet.of(Cursor.Kind.OTHER))) {
            checks.append(check("CXCursor_" + names.next(), kind.number));
        }
        checks.append(check("CXCursor_StructDecl + 0", -1));

        List<Path> folders;
        try (Stream<Path> all = Files.list(Path.of("/usr/lib"))) {
            folders = all.map(it -> it.resolve("include"))
                    .filter(it -> Files.exists(it.resolve("clang-c/Index.h")))
                    .toList();
        }
        assertThat(folders).isNotEmpty().allSatisfy(folder -> {
            try (Unit unit = new Unit("checks.c", checks.toString(), List.of("-I" + folder))) {
                assertThat(unit.messages())
                        .as("only the check that is wrong on purpose")
                        .singleElement()
                        .satisfies(it -> assertThat(it.text()).contains("CXCursor_StructDecl + 0"));
            }
        });
    }

    @Test
    void itsOwnHeadersAreThoseOfItsVersionBesideIt(@TempDir Path lib) throws IOException {
        for (String version : List.of("2", "20.1.8", "21")) {
            Files.createFile(Files.createDirectories(lib.resolve("clang/" + version + "/include"))
                    .resolve("stddef.h"));
        }
        Path file = lib.resolve("libclang.so.13");
        assertThat(LibClang.ownOptions(file, "clang version 21.1.0 (version 3)"))
                .containsExactly("-resource-dir=" + lib.resolve("clang/21"));
        assertThat(LibClang.ownOptions(file, "Debian clang version 20.1.8"))
                .containsExactly("-resource-dir=" + lib.resolve("clang/20.1.8"));
        assertThat(LibClang.ownOptions(file, "clang version 19.1.0")).isEmpty();
    }

    private static String check(String expression, long value) {
        return "_Static_assert(%s == %s, \"%1$s\");\n".formatted(expression, value);
    }

    @Test
    void aMissingLibrarySaysWhatToInstall() {
        assertThatThrownBy(() -> LibClang.load("/no/libclang.so"))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContainingAll("/no/libclang.so", "libclang-dev");
    }
}
