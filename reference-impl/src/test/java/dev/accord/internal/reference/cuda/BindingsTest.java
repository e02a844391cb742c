package dev.accord.internal.reference.cuda;

import static dev.accord.internal.reference.cuda.Parameter.INT;
import static dev.accord.internal.reference.cuda.Parameter.INT_OUT;
import static dev.accord.internal.reference.cuda.Parameter.LONG;
import static dev.accord.internal.reference.cuda.Parameter.LONG_OUT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.accord.internal.runtime.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has a C++ compiler compare the tables of bindings with the headers of nvcc's toolkit. */
@Tag("nvcc")
class BindingsTest {
    @TempDir
    Path folder;

    @Test
    void theDriversFunctionsAndConstantsAreThoseOfItsHeader() throws IOException {
        Stream<String> constants = Stream.of(Constant.values()).map(it -> check(it.name(), it.value));
        assertThat(complaints("cuda.h", Stream.concat(checks(DriverFunction.values()), constants)))
                .isEmpty();
    }

    @Test
    void nvrtcsFunctionsAreThoseOfItsHeader() throws IOException {
        String complaints = complaints(
                "nvrtc.h", Stream.concat(checks(NvrtcFunction.values()), Stream.of(check("NVRTC_SUCCESS", 0))));
        assumeFalse(complaints.contains("nvrtc.h: No such file"), "this toolkit was installed without NVRTC");
        assertThat(complaints).isEmpty();
    }

    @Test
    void eachKindOfMistakeIsNoticed() throws IOException {
        Stream<String> mistakes = Stream.of(
                check(new Signature("cuInit", List.of(LONG))),
                check(new Signature("cuDeviceGet", List.of(INT_OUT))),
                check(new Signature("cuDeviceTotalMem_v2", List.of(INT_OUT, INT))),
                check(new Signature("cuMemAlloc", List.of(LONG_OUT, LONG))),
                check("CUDA_ERROR_NO_DEVICE", 101));
        assertThat(complaints("cuda.h", mistakes))
                .contains(
                        "cuInit has another signature",
                        "cuDeviceGet has another signature",
                        "cuDeviceTotalMem has another signature",
                        "cuMemAlloc stands for another symbol",
                        "CUDA_ERROR_NO_DEVICE has another value");
    }

    private static Stream<String> checks(Bound[] table) {
        return Stream.of(table).map(it -> check(it.signature()));
    }

    private static String check(Signature function) {
        return "CHECK_FUNCTION(%s, %s, %s)"
                .formatted(
                        function.symbol().replaceFirst("_v\\d+$", ""),
                        function.symbol(),
                        function.parameters().stream().map(Parameter::name).collect(joining(", ")));
    }

    private static String check(String constant, int value) {
        return String.format(Locale.ROOT, "CHECK_CONSTANT(%s, %d)", constant, value);
    }

    /** Empty if every check holds. */
    private String complaints(String header, Stream<String> checks) throws IOException {
        Files.writeString(folder.resolve("bindings.h"), Resources.text(BindingsTest.class, "bindings.h"));
        Files.write(folder.resolve("checks.cpp"), checks.toList());
        List<String> command = new ArrayList<>(List.of("nvcc", "--std=c++17", "--compile", "checks.cpp"));
        command.addAll(List.of("--pre-include", header, "--pre-include", "bindings.h"));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("LC_ALL", "C");
        Process nvcc = builder.redirectErrorStream(true).start();
        String output = new String(nvcc.getInputStream().readAllBytes(), UTF_8);
        return nvcc.onExit().join().exitValue() == 0 ? "" : "nvcc failed:\n" + output;
    }
}
