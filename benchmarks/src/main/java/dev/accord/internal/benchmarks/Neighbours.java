package dev.accord.internal.benchmarks;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.rma.Comm;
import dev.accord.rma.Mode;
import dev.accord.rma.RmaApi;
import dev.accord.rma.ThreadLevel;
import dev.accord.rma.Win;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;

/** A job of the reference's {@code rma} in which every rank, a thread, does the same work: it writes to the next. */
public final class Neighbours {
    private static final int EPOCHS = 2000;

    private Neighbours() {}

    /** Takes the number of ranks. */
    public static void main(String[] args) {
        try (Device device = Reference.device("jvm")) {
            Reference.rma(device, Integer.parseInt(args[0])).stream()
                    .map(mpi -> CompletableFuture.runAsync(
                            () -> work(mpi, device), Thread.ofPlatform().daemon()::start))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        System.out.println("Every value arrived.");
    }

    private static void work(RmaApi mpi, Device device) {
        mpi.initThread(null, null, ThreadLevel.THREAD_SINGLE);
        Comm world = mpi.commWorld();
        MemorySegment own = device.allocateShared(Long.BYTES);
        MemorySegment value = device.allocateShared(Long.BYTES);
        int next = (world.commRank() + 1) % world.commSize();
        try (Win win = mpi.winCreate(own, Long.BYTES, Long.BYTES, mpi.infoNull(), world)) {
            for (long epoch = 1; epoch <= EPOCHS; epoch++) {
                value.set(JAVA_LONG, 0, epoch);
                mpi.winFence(Mode.NONE, win);
                mpi.put(value, 1, mpi.int64T(), next, 0, 1, mpi.int64T(), win);
                mpi.winFence(Mode.NONE, win);
                if (own.get(JAVA_LONG, 0) != epoch) {
                    throw new IllegalStateException("a value did not arrive");
                }
            }
        }
        mpi.finalize_();
    }
}
