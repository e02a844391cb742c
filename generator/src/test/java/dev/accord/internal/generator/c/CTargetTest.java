package dev.accord.internal.generator.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.generator.output.Output;
import dev.accord.internal.generator.shim.Shim;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CTargetTest {
    private static final String SPECS = "dev.accord.internal.generator.c.Toolchain#specs";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @MethodSource(SPECS)
    void eachHeaderCompilesAloneAsCAndAsCpp(String spec) throws IOException {
        Map<String, String> headers = CTarget.files(Toolchain.spec(spec));
        Toolchain tools = new Toolchain(folder);
        tools.write(headers);
        String[] arguments = Stream.concat(Stream.of("-fsyntax-only"), headers.keySet().stream())
                .toArray(String[]::new);
        assertThat(tools.run(Toolchain.C11, arguments)).isEmpty();
        assertThat(tools.run(Toolchain.CPP17, arguments)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource(SPECS)
    void theShimFindsEveryNameInTheHeaders(String spec) throws IOException {
        Api api = CTarget.newest(Toolchain.spec(spec).getFirst());
        Toolchain tools = new Toolchain(folder);
        tools.write(CTarget.files(List.of(api)));
        tools.write(Map.of("shim.c", new Shim(api).source(api.settings().headers(), Set.of())));
        assertThat(tools.run(
                        List.of("gcc", "-I.", "-fsyntax-only", "-Werror", "-Wno-deprecated-declarations", "shim.c")))
                .isEmpty();
    }

    @Test
    void everyVersionCompilesAndHasOnlyItsOwnNames() throws IOException {
        Api kit = Toolchain.spec(Toolchain.EVERYTHING).getFirst();
        Map<String, String> text = new HashMap<>();
        for (String version : List.of("draft", "1.0", "2.0")) {
            Map<String, String> headers = CTarget.files(List.of(Versions.at(kit, version)));
            Toolchain tools = new Toolchain(folder.resolve(version));
            tools.write(headers);
            tools.run(Toolchain.C11, "-fsyntax-only", "kit/queue.h");
            text.put(version, String.join("", headers.values()));
        }
        assertThat(text.get("draft")).contains("int kit_legacy(void);").doesNotContain("kit_wait", "kit_future");
        assertThat(text.get("1.0"))
                .contains("int kit_legacy(void) KIT_ATTRIBUTE_DEPRECATED;", "kit_wait")
                .doesNotContain("kit_future");
        assertThat(text.get("2.0")).contains("kit_future").doesNotContain("kit_legacy");
    }

    @Test
    void dispatchGuardsHelpersAndInitializersWork() throws IOException {
        Toolchain tools = new Toolchain(folder);
        tools.write(CTarget.files(Toolchain.spec(Toolchain.EVERYTHING)));
        for (List<String> compiler : List.of(Toolchain.C11, Toolchain.CPP17)) {
            tools.run(compiler, "-I.", "-o", "user", Toolchain.source("kit_user.c"));
            assertThat(tools.run(List.of("./user")).lines())
                    .containsExactly(
                            "version 2, right size",
                            "closed queue",
                            "closed device",
                            "failing helper -3",
                            "version 2, right size",
                            "helper 0",
                            "whole table 42",
                            "short table -4",
                            "empty slot -4");
        }
    }

    @Test
    void anInitializerSuitsBothLanguages() throws IOException {
        Toolchain tools = new Toolchain(folder);
        tools.write(CTarget.files(Toolchain.spec(Toolchain.CORNERS)));
        for (List<String> compiler : List.of(Toolchain.C11, Toolchain.CPP17)) {
            tools.run(compiler, "-I.", "-o", "user", Toolchain.source("corners_user.c"));
            assertThat(tools.run(List.of("./user"))).isEqualTo("1 3 7 7\n");
        }
    }

    @Test
    void aHelperReleasesAHolderBeforeWhatItHolds() {
        assertThat(header("""
                api a { prefix "a_" }
                errors E: i32 { OK = 0 }
                handle Port
                handle Log
                host fn port(port: out Port) -> status
                host fn log(log: out Log) -> status
                host fn bind(port: Port, log: Log) -> status { binds log to port }
                host fn enable(port: Port) -> status
                host fn end_port(port: Port) -> status { releases port }
                host fn end_log(log: Log) -> status { releases log }
                host fn all(port: out Port, log: out Log) -> status {
                  does { port(port) log(log) bind(port, log) enable(port) }
                }
                """))
                .containsSubsequence(
                        "a_bind(*port, *log)",
                        "a_end_log(*log)",
                        "a_end_port(*port)",
                        "a_enable(*port)",
                        "a_end_port(*port)",
                        "a_end_log(*log)");
    }

    @Test
    void docTextStaysText() {
        assertThat(CTarget.files(Toolchain.spec(Toolchain.AWKWARD)).get("class.h"))
                .contains("* / \\u0000 <script> @see & $it$.");
        assertThat(CTarget.files(Toolchain.spec(Toolchain.CORNERS)).get("co/core.h"))
                .contains("/ * nested * / a trigraph ? ?/", "ends in <backslash>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            api a { targets java }                                                   | says `targets java`
            api a {} enum A: u64 c "enum a" { X = 0x100000000 }                      | a C enum cannot hold
            api a {} const n: u8 = 1 struct S { n: u8 }                              | n is also the name of a macro
            api a {} table T { slot s } handle H c "int" { ops t: T }                | points to no struct
            api a {} struct S c "int" {}                                             | cannot define S as int
            api a { versions 1, 2 } errors E: i32 { OK = 0 } host fn g() removed 2 host fn f() -> status { does { g() } } | version 2 has f, but not g
            api a { headers "a.h", "b.h" } struct A { b: B } struct C {} header "b.h" struct B { c: C } | which itself needs
            """)
    void whatCCannotSayIsRefused(String spec, String message) {
        List<Api> apis = Specs.of(List.of(new SourceFile("a.accord", spec))).checked();
        assertThatThrownBy(() -> CTarget.files(apis))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aRefusalPointsAtTheSpec() throws IOException {
        String name = "no-c-form.accord";
        List<Api> apis = Specs.of(List.of(new SourceFile(name, Files.readString(Path.of(Toolchain.source(name))))))
                .checked();
        assertThatThrownBy(() -> CTarget.files(apis))
                .hasMessage(Files.readString(Path.of(Toolchain.source("no-c-form.expected"))));
    }

    @Test
    void theSkeletonBuildsAndRefusesEveryCall() throws IOException {
        Toolchain tools = skeleton(Toolchain.EVERYTHING);
        tools.run(
                Toolchain.C11,
                "-Iinclude",
                "-o",
                "user",
                Toolchain.source("kit_skeleton_user.c"),
                "-L.",
                "-lprovider",
                "-Wl,-rpath," + folder);
        assertThat(tools.run(List.of("./user"))).isEmpty();
    }

    @Test
    void theSkeletonBuildsWithOtherSpellings() throws IOException {
        skeleton(Toolchain.CORNERS);
        assertThat(folder.resolve("libprovider.so")).isNotEmptyFile();
    }

    private Toolchain skeleton(String spec) throws IOException {
        Output.C_PROVIDER.write(Toolchain.spec(spec), folder);
        Toolchain tools = new Toolchain(folder);
        tools.run(List.of("make"));
        return tools;
    }

    private static String header(String spec) {
        return CTarget.files(Specs.of(List.of(new SourceFile("a.accord", spec))).checked())
                .get("a.h");
    }
}
