package dev.accord.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.XpuCaps;
import dev.accord.kernel.Device;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.LaunchPlan;
import dev.accord.kernel.Pointer;
import dev.accord.reference.Reference;
import dev.accord.runtime.UnavailableException;
import dev.accord.runtime.Violation;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class DeviceExamplesTest {

    /** Prints a whole grid after some steps. Different floats have different texts. */
    static final class Halo {
        /** They do not divide among the work-items. */
        static final int ROWS = 19;

        private Halo() {}

        static float[] grid(int columns) {
            float[] grid = new float[ROWS * columns];
            SplittableRandom random = new SplittableRandom(1);
            for (int at = 0; at < grid.length; at++) {
                grid[at] = random.nextFloat();
            }
            return grid;
        }

        public static void main(String[] args) throws IOException, InterruptedException {
            DeviceHalo.Platform platform = new DeviceHalo.Platform(args[0], args[1]);
            System.out.print(Arrays.toString(
                    DeviceHalo.run(platform, grid(Integer.parseInt(args[2])), ROWS, Integer.parseInt(args[3]))));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"jvm", "opencl"})
    void eachRoundTripAddsTwoHits(String name) {
        try (Device device = Reference.device(name)) {
            PingPong.Result result = PingPong.run(Reference.fabric(device), device, 20);

            assertThat(result.hits()).isEqualTo(40);
            assertThat(result.roundTrip()).isPositive();
        }
    }

    @Test
    void pingPongBreaksNoRule() {
        List<Violation> violations = new CopyOnWriteArrayList<>();
        try (Device device = Reference.device("jvm")) {
            assertThat(PingPong.run(Reference.checkedFabric(device, violations::add), device, 3)
                            .hits())
                    .isEqualTo(6);
        }
        assertThat(violations).isEmpty();
    }

    @Test
    void pingPongRunsOnLibfabric() throws IOException, InterruptedException {
        assertThat(outputOf(PingPong.class, "opencl", "reference+libfabric:tcp;ofi_rxm", "20"))
                .matches("40 hits in one launch, \\d+\\.\\d us a round trip\n");
    }

    /** The halves are of different widths, down to a single column. */
    @ParameterizedTest
    @CsvSource({"jvm, 3, 6", "opencl, 9, 7"})
    void twoProcessesEqualAPlainLoop(String device, int columns, int steps) throws IOException, InterruptedException {
        float[] grid = Halo.grid(columns);

        assertThat(DeviceHalo.run(new DeviceHalo.Platform(device, "reference"), grid, Halo.ROWS, steps))
                .containsExactly(diffused(grid, Halo.ROWS, steps));
    }

    @Test
    void theHalosCrossLibfabric() throws IOException, InterruptedException {
        assertThat(outputOf(Halo.class, "jvm", "reference+libfabric:shm", "8", "5"))
                .isEqualTo(Arrays.toString(diffused(Halo.grid(8), Halo.ROWS, 5)));
    }

    /** With itself as its peer, one process has a whole cylinder. */
    @Test
    void theHaloKernelBreaksNoRule() {
        List<Violation> violations = new CopyOnWriteArrayList<>();
        try (Device device = Reference.device("jvm");
                Link link =
                        new Link(Reference.checkedFabric(device, violations::add), device, XpuCaps.WORK_GROUP, 1024)) {
            link.connect(link.name());
            KernelCall call = DeviceHaloKernels.diffuse(link.forKernel(), new Pointer(link.memory), 8, 4, 3);
            device.launch(LaunchPlan.of(8).inGroupsOf(8), call, Reference.fabricLibrary())
                    .join();
            link.check();
        }
        assertThat(violations).isEmpty();
    }

    @Test
    void aFailedTransferReachesTheHost() {
        try (Device device = Reference.device("jvm");
                Link link = new Link(Reference.fabric(device), device, XpuCaps.WORK_GROUP, 8)) {
            link.connect(link.name());
            Pointer unregistered = new Pointer(device.allocateShared(1024));
            KernelCall call = DeviceHaloKernels.diffuse(link.forKernel(), unregistered, 4, 4, 1);
            device.launch(LaunchPlan.of(1), call, Reference.fabricLibrary()).join();

            assertThatThrownBy(link::check)
                    .isInstanceOfSatisfying(
                            FabricException.class, e -> assertThat(e.error()).isEqualTo(Errno.EACCES));
        }
    }

    @Test
    void aMissingCapabilityIsNamed() {
        XpuCaps unheardOf = new XpuCaps(1L << 60);
        try (Device device = Reference.device("jvm")) {
            assertThatThrownBy(() -> new Link(Reference.fabric(device), device, unheardOf.with(XpuCaps.WORK_GROUP), 8))
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageEndingWith("lacks " + unheardOf);
        }
    }

    private static float[] diffused(float[] start, int rows, int steps) {
        float[] grid = start.clone();
        for (int step = 0; step < steps; step++) {
            float[] from = grid.clone();
            for (int at = 0; at < from.length; at++) {
                grid[at] = 0.25f
                        * (from[at % rows == 0 ? at : at - 1]
                                + from[at % rows == rows - 1 ? at : at + 1]
                                + from[Math.floorMod(at - rows, from.length)]
                                + from[(at + rows) % from.length]);
            }
        }
        return grid;
    }

    private static String outputOf(Class<?> program, String... arguments) throws IOException {
        return Programs.output(Programs.java(program, arguments));
    }
}
