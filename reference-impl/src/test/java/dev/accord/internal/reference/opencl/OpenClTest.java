package dev.accord.internal.reference.opencl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.reference.device.Backend;
import dev.accord.internal.reference.device.Buffer;
import dev.accord.internal.reference.device.DeviceException;
import dev.accord.internal.reference.device.Queue;
import java.io.IOException;
import java.lang.foreign.AddressLayout;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the binding to the installed header, and to OpenCL's rules for lifetimes and errors. */
class OpenClTest {
    private static final String CHECKS = "src/test/resources/dev/accord/internal/reference/opencl/bindings.h";

    @TempDir
    Path folder;

    @Test
    void theFunctionsAndConstantsAreThoseOfTheHeader() throws IOException, IllegalAccessException {
        List<String> checks = new ArrayList<>();
        new OpenCl().signatures.forEach((name, it) -> checks.add("CHECK_FUNCTION(%s, %s)".formatted(name, shape(it))));
        for (Field field : OpenCl.class.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && field.getType().isPrimitive()) {
                checks.add("CHECK_CONSTANT(CL_%s, %s)".formatted(field.getName(), field.get(null)));
            }
        }
        assertThat(checks).hasSizeGreaterThan(60);
        // These two are wrong on purpose, and show that the checks can fail.
        checks.addAll(List.of("CHECK_FUNCTION(clFlush, 48)", "CHECK_CONSTANT(CL_SUCCESS, 1)"));

        assertThat(errors(checks))
                .satisfiesExactly(
                        it -> assertThat(it).endsWith("clFlush has another signature"),
                        it -> assertThat(it).endsWith("CL_SUCCESS has another value"));
    }

    @Test
    void nothingIsReleasedTwiceAndAClosedDeviceIsNotCalled() {
        Backend device = OpenClDevice.open(0);
        Buffer buffer = device.allocate(8);
        Queue queue = device.createQueue();
        for (int times = 0; times < 2; times++) {
            queue.close();
            buffer.close();
            device.close();
        }
        assertThatThrownBy(() -> device.allocate(8)).hasMessage("the device is closed");
        assertThatThrownBy(device::createQueue).hasMessage("the device is closed");
    }

    @Test
    void onlyAnUnknownPropertyReadsAsZero() {
        assertThat(OpenCl.numbers((_, _, _) -> OpenCl.INVALID_VALUE)).containsOnly(0);
        assertThatThrownBy(() -> OpenCl.numbers((_, _, _) -> OpenCl.OUT_OF_HOST_MEMORY))
                .isInstanceOf(DeviceException.class);
    }

    private static String shape(FunctionDescriptor function) {
        return function.returnLayout().map(OpenClTest::letter).orElse("v")
                + function.argumentLayouts().stream().map(OpenClTest::letter).collect(joining());
    }

    private static String letter(MemoryLayout layout) {
        return layout instanceof AddressLayout ? "p" : Long.toString(layout.byteSize());
    }

    private List<String> errors(List<String> checks) throws IOException {
        Path source = Files.write(folder.resolve("checks.cpp"), checks);
        ProcessBuilder compiler =
                new ProcessBuilder("g++", "-std=c++17", "-fsyntax-only", "-w", "-include", CHECKS, source.toString());
        compiler.environment().put("LC_ALL", "C");
        return new String(
                        compiler.redirectErrorStream(true)
                                .start()
                                .getInputStream()
                                .readAllBytes(),
                        UTF_8)
                .lines()
                .filter(it -> it.contains("error"))
                .toList();
    }
}
