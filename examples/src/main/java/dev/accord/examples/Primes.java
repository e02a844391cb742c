package dev.accord.examples;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.kernel.Device;
import dev.accord.providers.Providers;
import dev.accord.reference.Reference;
import dev.accord.rma.Comm;
import dev.accord.rma.Datatype;
import dev.accord.rma.Mode;
import dev.accord.rma.RmaApi;
import dev.accord.rma.ThreadLevel;
import dev.accord.rma.Win;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.LongStream;

/**
 * Counts primes in several ranks, with one-sided calls alone. Each takes the next block of numbers from a counter in
 * rank 0's window, and adds what it finds to a sum beside it.
 */
final class Primes {
    private static final long LIMIT = 100_000;
    private static final long BLOCK = 1000;

    // Where each number lies in the window.
    private static final long NEXT = 0;
    private static final long FOUND = 1;

    private Primes() {}

    /** With a number, runs that many ranks as threads. With a provider, is a rank under mpiexec. */
    public static void main(String[] args) throws IOException {
        try (Device device = Reference.device("jvm")) {
            if (args.length == 1 && args[0].startsWith("reference")) {
                report(Providers.rma(args[0], device));
            } else if (args.length == 1 && args[0].matches("[1-9]\\d?")) {
                try (ExecutorService threads = Executors.newCachedThreadPool()) {
                    Reference.rma(device, Integer.parseInt(args[0])).forEach(mpi -> threads.execute(() -> report(mpi)));
                }
            } else {
                System.err.println("usage: Primes RANKS, or under mpiexec: Primes PROVIDER");
                System.exit(2);
            }
        }
    }

    private static void report(RmaApi mpi) {
        mpi.initThread(null, null, ThreadLevel.THREAD_SINGLE);
        long found = count(mpi);
        if (mpi.commWorld().commRank() == 0) {
            System.out.println(mpi.commWorld().commSize() + " ranks found " + found + " primes below " + LIMIT);
        }
        mpi.finalize_();
    }

    /** It is collective, and gives the count in every rank. */
    private static long count(RmaApi mpi) {
        Comm world = mpi.commWorld();
        Datatype number = mpi.int64T();
        long size = world.commRank() == 0 ? 2 * Long.BYTES : 0;
        try (Win win =
                mpi.winAllocateShared(size, Long.BYTES, mpi.infoNull(), world).win()) {
            MemorySegment numbers = win.winSharedQuery(0).baseptr();
            if (world.commRank() == 0) {
                numbers.fill((byte) 0);
            }
            mpi.winFence(Mode.NOSUCCEED, win);

            mpi.winLockAll(Mode.NONE, win);
            for (long first = takeBlock(mpi, win); first < LIMIT; first = takeBlock(mpi, win)) {
                long[] found = {
                    LongStream.range(first, first + BLOCK)
                            .filter(Primes::isPrime)
                            .count()
                };
                mpi.accumulate(MemorySegment.ofArray(found), 1, number, 0, FOUND, 1, number, mpi.sum(), win);
            }
            win.winUnlockAll();

            mpi.winFence(Mode.NOSUCCEED, win);
            return numbers.getAtIndex(JAVA_LONG, FOUND);
        }
    }

    private static long takeBlock(RmaApi mpi, Win win) {
        long[] block = {BLOCK};
        long[] first = new long[1];
        mpi.fetchAndOp(
                MemorySegment.ofArray(block), MemorySegment.ofArray(first), mpi.int64T(), 0, NEXT, mpi.sum(), win);
        // Without this, the result would not be there yet.
        mpi.winFlush(0, win);
        return first[0];
    }

    private static boolean isPrime(long n) {
        return n > 1 && LongStream.rangeClosed(2, (long) Math.sqrt((double) n)).noneMatch(it -> n % it == 0);
    }
}
