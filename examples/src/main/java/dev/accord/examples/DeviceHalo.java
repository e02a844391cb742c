package dev.accord.examples;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.accord.fabric.Scope;
import dev.accord.fabric.XpuCaps;
import dev.accord.kernel.Device;
import dev.accord.kernel.Index;
import dev.accord.kernel.Kernel;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.LaunchPlan;
import dev.accord.kernel.Pointer;
import dev.accord.kernel.WorkItem;
import dev.accord.providers.Providers;
import dev.accord.reference.Reference;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;

/**
 * The diffusion of {@link HaloStencil}, with half of the cylinder in each of two processes. Each launches one kernel,
 * which takes all the steps and exchanges the halos by itself. The hosts only set up, launch and gather.
 *
 * <p>A grid is kept column by column, so a halo needs no packing. Each half has a ghost column on either side.
 */
final class DeviceHalo {
    private static final int EASTWARD = 0;
    private static final int WESTWARD = 1;

    /** One group, so that a barrier can end each step. */
    private static final int ITEMS = 8;

    private static final LaunchPlan ONE_GROUP = LaunchPlan.of(ITEMS).inGroupsOf(ITEMS);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** The names of a device and a provider. */
    record Platform(String device, String provider) {}

    private DeviceHalo() {}

    @Kernel
    static void diffuse(@Index int item, Pointer link, Pointer grids, int rows, int columns, int steps) {
        long column = (long) rows * Float.BYTES;
        long grid = (columns + 2) * column;
        boolean going = true;
        for (int step = 0; going && step < steps; step++) {
            Pointer from = grids.plus(step % 2 * grid);
            Pointer to = grids.plus((step + 1) % 2 * grid);
            going = startExchange(link, from, column, columns, step);
            // The interior needs no ghost, and is done while the halos travel.
            for (int j = 2; j < columns; j++) {
                average(item, from, to, rows, j);
            }
            going &= DeviceLink.await(link, 4, Scope.WORK_GROUP);
            average(item, from, to, rows, 1);
            average(item, from, to, rows, columns);
            WorkItem.barrier();
        }
    }

    /**
     * The whole group makes each call, for one transfer. Such a call has barriers, and PoCL takes much longer to compile
     * each further one that is in a loop or a branch. So two calls serve both directions.
     */
    private static boolean startExchange(Pointer link, Pointer grid, long column, int columns, int step) {
        boolean going = true;
        for (int direction = EASTWARD; direction <= WESTWARD; direction++) {
            Pointer edge = grid.plus((direction == EASTWARD ? columns : 1) * column);
            Pointer ghost = grid.plus((direction == EASTWARD ? 0 : columns + 1) * column);
            long tag = 2L * step + direction;
            going &= DeviceLink.receive(link, ghost, column, tag, Scope.WORK_GROUP);
            going &= DeviceLink.send(link, edge, column, tag, Scope.WORK_GROUP);
        }
        return going;
    }

    /** Does one work-item's share of a column. */
    private static void average(int item, Pointer from, Pointer to, int rows, int j) {
        for (int i = item; i < rows; i += ITEMS) {
            long at = (long) j * rows + i;
            float above = from.getFloat(i == 0 ? at : at - 1);
            float below = from.getFloat(i == rows - 1 ? at : at + 1);
            to.setFloat(at, 0.25f * (above + below + from.getFloat(at - rows) + from.getFloat(at + rows)));
        }
    }

    /** Takes a grid of at least two columns, with no ghosts, and gives it after some steps. */
    static float[] run(Platform platform, float[] start, int rows, int steps) throws IOException, InterruptedException {
        if (rows < 1 || start.length % rows != 0 || start.length / rows < 2 || steps < 0) {
            throw new IllegalArgumentException(
                    "cannot take " + steps + " steps on " + start.length + " cells in " + rows + " rows");
        }
        int middle = start.length / rows / 2 * rows;
        Process second = startSecond(platform, rows, steps);
        try (Pipe pipe = new Pipe(second.getInputStream(), second.getOutputStream())) {
            pipe.writeFloats(Arrays.copyOfRange(start, middle, start.length));
            float[] whole =
                    Arrays.copyOf(solve(platform, pipe, Arrays.copyOf(start, middle), rows, steps), start.length);
            System.arraycopy(pipe.readFloats(), 0, whole, middle, start.length - middle);
            return whole;
        } finally {
            if (!second.waitFor(PATIENCE)) {
                second.destroy();
            }
        }
    }

    /** What both processes do. */
    private static float[] solve(Platform platform, Pipe pipe, float[] half, int rows, int steps) throws IOException {
        int columns = half.length / rows;
        long column = (long) rows * Float.BYTES;
        long grid = (columns + 2) * column;
        try (Device device = Reference.device(platform.device());
                Link link =
                        new Link(Providers.fabric(platform.provider(), device), device, XpuCaps.WORK_GROUP, 2 * grid)) {
            pipe.write(link.name());
            link.connect(pipe.read());
            link.memory.asSlice(column).copyFrom(MemorySegment.ofArray(half));

            KernelCall call =
                    DeviceHaloKernels.diffuse(link.forKernel(), new Pointer(link.memory), rows, columns, steps);
            device.launch(ONE_GROUP, call, Reference.fabricLibrary()).join();
            link.check();

            // A send that has ended may not have arrived, so neither side closes before both kernels have returned.
            pipe.meet();
            return link.memory
                    .asSlice(steps % 2 * grid + column, columns * column)
                    .toArray(JAVA_FLOAT);
        }
    }

    private static Process startSecond(Platform platform, int rows, int steps) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        // The JVM's warnings would otherwise go into the pipe.
                        "-Xlog:disable",
                        "-Xlog:all=warning:stderr",
                        // The reference's endpoints find each other there.
                        "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Second.class.getName(),
                        platform.device(),
                        platform.provider(),
                        Integer.toString(rows),
                        Integer.toString(steps))
                .redirectError(Redirect.INHERIT)
                .start();
    }

    /** The second process, whose standard input and output lead to the first. */
    static final class Second {
        private Second() {}

        public static void main(String[] args) throws IOException {
            Platform platform = new Platform(args[0], args[1]);
            int rows = Integer.parseInt(args[2]);
            int steps = Integer.parseInt(args[3]);
            Pipe pipe = new Pipe(System.in, System.out);
            pipe.writeFloats(solve(platform, pipe, pipe.readFloats(), rows, steps));
        }
    }

    /** Takes a device's name and a provider's. */
    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 2) {
            System.err.println("usage: DeviceHalo DEVICE PROVIDER");
            System.exit(2);
        }
        int rows = 256;
        float[] grid = new float[rows * 128];
        // In the first column, so that half of it flows into the other process.
        grid[rows / 2] = 1000;
        float[] end = run(new Platform(args[0], args[1]), grid, rows, 100);
        System.out.println("where 1000 was, there is " + end[rows / 2]);
    }
}
