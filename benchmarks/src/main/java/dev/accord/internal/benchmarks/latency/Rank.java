package dev.accord.internal.benchmarks.latency;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.stream.Collectors.joining;

import dev.accord.providers.Providers;
import dev.accord.reference.Reference;
import dev.accord.rma.Datatype;
import dev.accord.rma.LockType;
import dev.accord.rma.Mode;
import dev.accord.rma.RmaApi;
import dev.accord.rma.ThreadLevel;
import dev.accord.rma.Win;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/** One of the reference's two ranks. The origin does what {@code timing.h} does, while the target is in a barrier. */
public final class Rank {
    private static final int PUT = 0;
    private static final int GET = 1;
    private static final int FETCH_AND_ADD = 2;
    private static final int BATCHES = 50;

    private final RmaApi mpi;
    private final Win window;
    private final MemorySegment operand = Arena.global().allocate(JAVA_LONG);
    private final MemorySegment fetched = Arena.global().allocate(JAVA_LONG);
    private long word;

    private Rank(RmaApi mpi, Win window) {
        this.mpi = mpi;
        this.window = window;
    }

    /** Takes the number of operations in a batch. */
    public static void main(String[] args) throws IOException {
        RmaApi mpi = Providers.rma("reference+libfabric:shm", Reference.device("jvm"));
        mpi.initThread(null, null, ThreadLevel.THREAD_SINGLE);
        Win window =
                mpi.winAllocate(64, Long.BYTES, mpi.infoNull(), mpi.commWorld()).win();
        if (mpi.commWorld().commRank() == 0) {
            mpi.winLock(LockType.SHARED, 1, Mode.NONE, window);
            new Rank(mpi, window).measure(Integer.parseInt(args[0]));
            mpi.winUnlock(1, window);
        }
        mpi.commWorld().barrier();
        window.winFree();
        mpi.finalize_();
    }

    private void measure(int count) {
        double[][] times = new double[FETCH_AND_ADD + 1][BATCHES];
        for (int batch = 0; batch < BATCHES; batch++) {
            for (int operation = PUT; operation <= FETCH_AND_ADD; operation++) {
                long start = System.nanoTime();
                for (int i = 0; i < count; i++) {
                    operate(operation);
                }
                times[operation][batch] = (double) (System.nanoTime() - start) / count;
            }
        }
        System.out.println(Stream.of(times)
                .map(it -> Arrays.stream(it).min().orElseThrow())
                .map(it -> String.format(Locale.ROOT, "%.1f", it))
                .collect(joining(" ")));
    }

    private void operate(int operation) {
        Datatype type = mpi.int64T();
        operand.set(JAVA_LONG, 0, operation == PUT ? ++word : 1);
        switch (operation) {
            case PUT -> mpi.put(operand, 1, type, 1, 0, 1, type, window);
            case GET -> mpi.get(fetched, 1, type, 1, 0, 1, type, window);
            default -> mpi.fetchAndOp(operand, fetched, type, 1, 0, mpi.sum(), window);
        }
        mpi.winFlush(1, window);
        if (operation != PUT && fetched.get(JAVA_LONG, 0) != word) {
            throw new IllegalStateException("an operation fetched a wrong value");
        }
        word += operation == FETCH_AND_ADD ? 1 : 0;
    }
}
