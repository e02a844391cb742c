package dev.accord.internal.benchmarks.allreduce;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.accord.ccl.CclApi;
import dev.accord.ccl.Comm;
import dev.accord.ccl.DataType;
import dev.accord.ccl.RedOp;
import dev.accord.compute.Compute;
import dev.accord.compute.Stream;
import dev.accord.internal.benchmarks.latency.Pair;
import dev.accord.providers.Providers;
import dev.accord.reference.Reference;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One of the reference's two ranks. It does what {@code allreduce.c} does, and prints microseconds for each size. */
public final class Summing {
    public static final List<Integer> SIZES = List.of(8, 1 << 20, 4 << 20, 16 << 20, 64 << 20);

    private static final int WARM_UPS = 8;
    private static final int BATCHES = 9;

    /** How many calls of the first size a batch has for each of its mebibytes. */
    private static final int SHORT_CALLS = 100;

    private static final int PERIOD = 251;

    private final CclApi ccl;
    private final Comm comm;
    private final @Nullable Stream stream;
    private final int mebibytes;
    private final MemorySegment send;
    private final MemorySegment receive;

    private Summing(CclApi ccl, Comm comm, @Nullable Stream stream, int mebibytes) {
        this.ccl = ccl;
        this.comm = comm;
        this.stream = stream;
        this.mebibytes = mebibytes;
        this.send = ccl.memAlloc((long) mebibytes << 20);
        this.receive = ccl.memAlloc((long) mebibytes << 20);
    }

    /** Gives MPICH, threads, processes on shm in two ways, and threads with streams. Each takes the mebibytes in a batch. */
    public static List<Pair> contenders(Path folder) throws IOException {
        return List.of(
                Pair.mpich(folder, Summing.class, "allreduce"),
                Pair.java("Threads", folder, Summing.class, "threads"),
                Pair.java("Processes on shm", folder, Summing.class, "shm").launched(),
                Pair.java("The same with no CMA", folder, Summing.class, "shm")
                        .with("FI_SHM_DISABLE_CMA=1")
                        .launched(),
                Pair.java("Threads with streams", folder, Summing.class, "streams"));
    }

    /** Takes {@code threads}, {@code streams} or {@code shm}, and the mebibytes. */
    public static void main(String[] args) throws IOException {
        int mebibytes = Integer.parseInt(args[1]);
        try (Compute compute = Reference.compute(Reference.device("jvm")).open()) {
            if (args[0].equals("shm")) {
                CclApi ccl = Providers.ccl("reference+libfabric:shm", List.of(compute), Duration.ofMinutes(1));
                new Summing(ccl, Providers.cclWorld(ccl), null, mebibytes).measure();
                return;
            }
            CclApi ccl = Reference.ccl(List.of(compute), Duration.ofMinutes(1));
            ccl.commInitAll(2, List.of(0, 0)).stream()
                    .map(it ->
                            new Summing(ccl, it, args[0].equals("streams") ? compute.createStream() : null, mebibytes))
                    .map(it -> CompletableFuture.runAsync(
                            it::measure, Thread.ofPlatform().daemon()::start))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }

    private void measure() {
        int rank = comm.commUserRank();
        for (int i = 0; i < send.byteSize() / Float.BYTES; i++) {
            send.setAtIndex(JAVA_FLOAT, i, (float) (i % PERIOD + rank));
        }
        List<Integer> sizes = SIZES.stream().filter(it -> it <= send.byteSize()).toList();
        double[][] times = new double[sizes.size()][WARM_UPS + BATCHES];
        for (int batch = 0; batch < WARM_UPS + BATCHES; batch++) {
            for (int size = 0; size < sizes.size(); size++) {
                int bytes = sizes.get(size);
                times[size][batch] = time(bytes, size == 0 ? SHORT_CALLS * mebibytes : (int) (send.byteSize() / bytes));
                check(bytes / Float.BYTES);
            }
        }
        comm.commDestroy();
        if (rank == 0) {
            System.out.println(Arrays.stream(times)
                    .map(it -> Arrays.stream(it).skip(WARM_UPS).sorted().toArray()[BATCHES / 2])
                    .map(it -> String.format(Locale.ROOT, "%.3f", it))
                    .collect(Collectors.joining(" ")));
        }
    }

    private double time(int bytes, int calls) {
        MemorySegment queue = stream == null ? null : MemorySegment.ofAddress(stream.nativePointer());
        receive.asSlice(0, bytes).fill((byte) 0);
        // An empty one is a barrier.
        ccl.allReduce(send, receive, 0, DataType.FLOAT32, RedOp.SUM, comm, null);
        long start = System.nanoTime();
        for (int call = 0; call < calls; call++) {
            ccl.allReduce(send, receive, bytes / Float.BYTES, DataType.FLOAT32, RedOp.SUM, comm, queue);
        }
        if (stream != null) {
            stream.synchronize();
        }
        return (System.nanoTime() - start) / 1e3 / calls;
    }

    private void check(int count) {
        for (int i = 0; i < count; i++) {
            if ((double) receive.getAtIndex(JAVA_FLOAT, i) != 2 * (i % PERIOD) + 1) {
                throw new IllegalStateException("a sum is wrong");
            }
        }
    }
}
