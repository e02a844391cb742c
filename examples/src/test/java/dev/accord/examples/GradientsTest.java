package dev.accord.examples;

import static dev.accord.examples.Programs.java;
import static dev.accord.examples.Programs.output;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradientsTest {
    @ParameterizedTest
    @CsvSource({"jvm, 0", "opencl, 1"})
    @Timeout(120)
    void bothDevicesLearnTheWholeModel(String kind, int second) throws IOException {
        ProcessBuilder command = java(Gradients.class, kind).redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("POCL_DEVICES", "pthread pthread");

        assertThat(output(command).lines())
                .containsExactly(
                        "device 0 has 2.000 -3.000 0.500 4.000", "device " + second + " has 2.000 -3.000 0.500 4.000");
    }
}
