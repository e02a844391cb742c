package dev.accord.examples;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.kernel.Device;
import dev.accord.kernel.Index;
import dev.accord.kernel.Kernel;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.Pointer;
import dev.accord.reference.Reference;
import dev.accord.rma.Comm;
import dev.accord.rma.DeviceDatatype;
import dev.accord.rma.DeviceOp;
import dev.accord.rma.DeviceWin;
import dev.accord.rma.ErrorClass;
import dev.accord.rma.Mode;
import dev.accord.rma.RmaApi;
import dev.accord.rma.RmaException;
import dev.accord.rma.ThreadLevel;
import dev.accord.rma.Win;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** Counts last digits of squares. Each rank owns some of the bins, and every rank's kernel adds to them directly. */
final class Histogram {
    private static final int BINS = 10;
    private static final int RANKS = 2;
    private static final int NUMBERS_PER_RANK = 500;

    private Histogram() {}

    /** Takes a device. */
    public static void main(String[] args) {
        try (Device device = Reference.device(args.length == 0 ? "jvm" : args[0])) {
            System.out.println(Arrays.toString(run(device)));
        }
    }

    @Kernel
    static void count(@Index int item, DeviceWin bins, long first, Pointer one, Pointer codes) {
        long number = first + item;
        int bin = (int) (number * number % BINS);
        codes.setInt(
                item, bins.deviceAccumulate(one, 1, DeviceDatatype.INT64_T, bin % RANKS, bin / RANKS, DeviceOp.SUM));
    }

    static long[] run(Device device) {
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            List<CompletableFuture<long[]>> parts = Reference.rma(device, RANKS).stream()
                    .map(mpi -> CompletableFuture.supplyAsync(() -> part(mpi, device), threads))
                    .toList();
            return IntStream.range(0, BINS)
                    .mapToLong(bin -> parts.get(bin % RANKS).join()[bin / RANKS])
                    .toArray();
        }
    }

    /** One rank's work. Gives its bins. */
    private static long[] part(RmaApi mpi, Device device) {
        // A kernel's threads may call at once, whatever this level.
        mpi.initThread(null, null, ThreadLevel.THREAD_SINGLE);
        Comm world = mpi.commWorld();
        MemorySegment bins = device.allocateShared((long) BINS / RANKS * Long.BYTES);
        DeviceWin handle = new DeviceWin(new Pointer(device.allocateShared(DeviceWin.STORAGE)));
        Pointer one = new Pointer(device.allocateShared(Long.BYTES));
        Pointer codes = new Pointer(device.allocateShared((long) NUMBERS_PER_RANK * Integer.BYTES));
        one.setLong(0, 1);
        try (Win win = mpi.winCreate(bins, bins.byteSize(), Long.BYTES, mpi.infoNull(), world)) {
            win.winPopulateToDevice(handle);
            mpi.winLockAll(Mode.NONE, win);
            KernelCall call = HistogramKernels.count(handle, (long) world.commRank() * NUMBERS_PER_RANK, one, codes);
            device.launch(NUMBERS_PER_RANK, call, Reference.rmaLibrary()).join();
            // This completes the kernel's operations.
            win.winUnlockAll();
        }
        mpi.finalize_();
        IntStream.of(codes.memory().toArray(JAVA_INT))
                .filter(it -> it != 0)
                .findFirst()
                .ifPresent(code -> {
                    throw new RmaException(new ErrorClass(code), "the kernel's accumulate was refused");
                });
        return bins.toArray(JAVA_LONG);
    }
}
