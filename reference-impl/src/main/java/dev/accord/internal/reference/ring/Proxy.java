package dev.accord.internal.reference.ring;

import dev.accord.internal.runtime.Backoff;
import java.util.stream.Stream;

/**
 * The one thread that serves every ring of the process. With a thread for each rank, kernels and proxies would
 * outnumber the cores and wait for each other's time slices. It runs only while it has something to serve.
 *
 * <p>A kernel can wake nobody, so the proxy polls: first yielding, and then with sleeps that grow with the silence.
 */
public final class Proxy {
    private static final Backoff BACKOFF = new Backoff(1_000_000, 16, 0, 4_000_000);
    private static final int ROUNDS_PER_CLOCK = 32;

    /** An answer from a kernel on another core comes sooner than a yield returns. */
    private static final int MISSES_BEFORE_YIELD = 12;

    private static volatile Duty[] duties = {};
    private static boolean running;

    /** Something that the proxy polls. */
    public interface Duty {
        /** Does what there is to do without blocking, and says whether there was anything. Any thread may call. */
        boolean poll();

        /** Hears the time whenever it has changed. */
        default void tick(long millis) {}
    }

    private Proxy() {}

    public static synchronized void add(Duty duty) {
        duties = Stream.concat(Stream.of(duties), Stream.of(duty)).toArray(Duty[]::new);
        if (!running) {
            running = true;
            Thread.ofPlatform().daemon().name("accord-proxy").start(Proxy::serve);
        }
    }

    /** A poll that has begun may still finish. */
    public static synchronized void remove(Duty duty) {
        duties = Stream.of(duties).filter(it -> !it.equals(duty)).toArray(Duty[]::new);
    }

    static long millis() {
        return System.nanoTime() / 1_000_000;
    }

    private static void serve() {
        long lastWork = System.nanoTime();
        long millis = 0;
        while (duties.length > 0 || !stopIfIdle()) {
            boolean worked = burst();
            long now = System.nanoTime();
            if (now / 1_000_000 != millis) {
                millis = now / 1_000_000;
                for (Duty duty : duties) {
                    duty.tick(millis);
                }
            }
            if (worked) {
                lastWork = now;
            } else {
                BACKOFF.rest(now - lastWork);
            }
        }
    }

    /** Polls while there is work, for a while. */
    private static boolean burst() {
        int rounds = 0;
        for (int misses = 0; rounds < ROUNDS_PER_CLOCK && misses < (rounds == 0 ? 1 : MISSES_BEFORE_YIELD); ) {
            boolean worked = pollAll();
            rounds += worked ? 1 : 0;
            misses = worked ? 0 : misses + 1;
        }
        return rounds > 0;
    }

    static boolean pollAll() {
        boolean worked = false;
        for (Duty duty : duties) {
            try {
                worked |= duty.poll();
            } catch (RuntimeException | VirtualMachineError e) {
                // One endpoint's fault must not stop the others. Its own kernels run out of time.
                remove(duty);
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            }
        }
        return worked;
    }

    private static synchronized boolean stopIfIdle() {
        running = duties.length > 0;
        return !running;
    }
}
