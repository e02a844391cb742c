package dev.accord.internal.conformance.natives;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Verdict;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.ValueSource;

/** One API with callbacks, unions, by-value structs and predefined handles, built with int handles and with pointers. */
@org.junit.jupiter.params.ParameterizedClass
@ValueSource(strings = {"", "#define POINTER_HANDLES\n"})
@Timeout(180)
class ShimTest {
    private static final Path SOURCES = Path.of("src/test/resources/group").toAbsolutePath();
    private static final Api API = Specs.read(List.of(SOURCES)).checked().getFirst();

    private final String handles;

    @TempDir
    Path folder;

    ShimTest(String handles) {
        this.handles = handles;
    }

    @BeforeEach
    void build() throws IOException {
        Files.writeString(folder.resolve("group.h"), handles + Files.readString(SOURCES.resolve("group.h")));
        Files.copy(SOURCES.resolve("group.c"), folder.resolve("group.c"));
        assertThat(Runs.execute(
                        folder,
                        "cc",
                        "-Wall",
                        "-Wextra",
                        "-Werror",
                        "-shared",
                        "-fPIC",
                        "-o",
                        "libgroup.so",
                        "group.c"))
                .isEqualTo(new Runs.Exited(0, ""));
    }

    @Test
    void everyKindOfValueCrosses() throws IOException {
        Invoker library = new NativeInvoker(
                API,
                new ShimBuilder(API, Installation.ofLibrary(API, folder.resolve("libgroup.so"), null), folder).build());
        List<Map<String, Value>> seen = new ArrayList<>();
        Value combine = new Value.Callback((_, arguments) -> {
            seen.add(arguments);
            return new Reply(
                    arguments.get("left").asLong() < 0 ? API.errors().valueOf("ESTATE") : 0,
                    Value.NULL,
                    Map.of("result", number(1L << 40)));
        });
        Value id = struct(
                Map.of("rank", number(2), "bytes_", new Value.Memory(MemorySegment.ofArray(new byte[] {0, 0, 0, 5}))));
        Value operand = struct(Map.of("real", new Value.Real(1.5)));
        Map<String, Value> config = Map.of(
                "magic",
                number(0xcafe),
                "caps",
                number(1),
                "level",
                number(5),
                "bias",
                number(-7),
                "count",
                number(2),
                "keys",
                items(number(9), number(65535)),
                "weights",
                items(new Value.Real(0.25), new Value.Real(-2)),
                "combine",
                combine);
        Value comm = library.invoke(
                        "create", Map.of("config", struct(config).with("id", id).with("operand", operand)))
                .output("comm");

        Value.Struct echoed =
                library.invoke("config", Map.of("comm", comm)).output("config").asStruct();
        assertThat(echoed.fields()).containsAllEntriesOf(config);
        assertThat(echoed.field("operand").asStruct().fields())
                .containsEntry("whole", number(Double.doubleToLongBits(1.5)));
        assertThat(echoed.field("id").asStruct().field("bytes_").asMemory().toArray(JAVA_BYTE))
                .containsExactly(0, 0, 0, 5);
        assertThat(library.invoke("score", Map.of("id", id, "operand", operand, "scale", new Value.Real(2)))
                        .result())
                .isEqualTo(new Value.Real(17));

        Value world = library.invoke("WORLD", Map.of()).result();
        assertThat(library.invoke(
                                "same", Map.of("comms", items(world, comm, world), "count", number(3), "other", world))
                        .result())
                .isEqualTo(number(2));
        assertThat(library.invoke("calls", Map.of()).result()).isEqualTo(number(1));

        assertThat(library.invoke("reduce", Map.of("comm", comm, "combine", combine, "value", number(3)))
                        .output("result"))
                .isEqualTo(number(1L << 40));
        assertThat(seen.getFirst())
                .containsEntry("comm", comm)
                .containsEntry("left", number(3))
                .containsEntry("weight", new Value.Real(0.5));
        assertThat(seen.getFirst().get("data").asMemory().getString(0)).isEqualTo("abc");
        assertThat(library.invoke("reduce", Map.of("comm", comm, "combine", combine, "value", number(-1)))
                        .code())
                .isEqualTo(API.errors().valueOf("ESTATE"));
    }

    @Test
    void theDerivedCasesPassAndSoDoTheirReproducers() throws IOException {
        Results results = Runs.run(List.of(SOURCES), "c:" + folder.resolve("libgroup.so"), "jvm", 2);
        assertThat(results.cases())
                .hasSize(9)
                .allSatisfy(it -> assertThat(it.verdict())
                        .as(it.id() + ": " + it.message())
                        .isEqualTo(Verdict.PASS));
        for (String rule : List.of("create.bias", "create.operand", "join.rank")) {
            assertThat(Runs.execute(
                            Runs.buildReproducer(results, "group/derived/" + rule, API, folder.resolve(rule)),
                            "./repro"))
                    .isEqualTo(new Runs.Exited(0, "ok: every check held\n"));
        }
    }

    private static Value number(long value) {
        return new Value.Int(value);
    }

    private static Value items(Value... values) {
        return new Value.Items(List.of(values));
    }

    private static Value.Struct struct(Map<String, Value> fields) {
        return new Value.Struct(fields, null);
    }
}
