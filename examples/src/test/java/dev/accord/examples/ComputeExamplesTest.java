package dev.accord.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.accord.compute.Compute;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComputeExamplesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "# no choice|800000.0 on jvm",
                "default_backend = opencl|800000.0 on opencl",
                "default_backend = opencl:99|UnavailableException",
                "default_backend opencl|accord.properties:1: expected KEY = VALUE"
            })
    void aProgramRunsWhereItsProjectSays(String preferences, String expected, @TempDir Path project)
            throws IOException {
        Files.writeString(project.resolve("accord.properties"), preferences);
        Process process = Programs.java(AxpyDot.class)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).contains(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jvm", "opencl"})
    void theSolverFindsAKnownSolution(String name) {
        double[] solution = new SplittableRandom(1).doubles(13 * 7).toArray();
        double[] b = new double[solution.length];
        Arrays.setAll(
                b,
                at -> 4 * solution[at]
                        - (at % 13 > 0 ? solution[at - 1] : 0)
                        - (at % 13 < 12 ? solution[at + 1] : 0)
                        - (at >= 13 ? solution[at - 13] : 0)
                        - (at < 13 * 6 ? solution[at + 13] : 0));
        try (Device device = Reference.device(name);
                Compute compute = Reference.compute(device).open()) {
            assertThat(ConjugateGradient.solve(compute, compute.array(b, 13, 7)).toHost(double[].class))
                    .containsExactly(solution, within(1e-8));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jvm", "opencl"})
    void theOverlappedStencilEqualsAPlainLoop(String name) {
        int rows = 11;
        int columns = 7;
        float[] grid = new float[rows * (columns + 2)];
        for (int at = rows; at < rows * (columns + 1); at++) {
            grid[at] = at * 37 % 101;
        }
        float[] expected = Arrays.copyOfRange(grid, rows, rows * (columns + 1));
        for (int step = 0; step < 5; step++) {
            float[] from = expected.clone();
            for (int at = 0; at < from.length; at++) {
                expected[at] = 0.25f
                        * (from[at % rows == 0 ? at : at - 1]
                                + from[at % rows == rows - 1 ? at : at + 1]
                                + from[Math.floorMod(at - rows, from.length)]
                                + from[(at + rows) % from.length]);
            }
        }
        try (Device device = Reference.device(name);
                Compute compute = Reference.compute(device).open()) {
            assertThat(Arrays.copyOfRange(HaloStencil.run(compute, grid, rows, 5), rows, rows * (columns + 1)))
                    .containsExactly(expected);
        }
    }
}
