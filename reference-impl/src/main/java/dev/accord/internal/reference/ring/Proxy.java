package dev.accord.internal.reference.ring;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/**
 * The one thread that serves every ring of the process. With a thread for each rank, kernels and proxies would
 * outnumber the cores and wait for each other's time slices. It runs only while it has something to serve.
 */
public final class Proxy {
    private static final int YIELDS_BEFORE_SLEEP = 2_000;
    private static final long SLEEP_NANOS = 200_000;
    private static final List<Duty> DUTIES = new CopyOnWriteArrayList<>();

    private static boolean running;

    /** Something that the proxy polls. */
    public interface Duty {
        /** Does what there is to do without blocking, and says whether there was anything. */
        boolean poll();
    }

    private Proxy() {}

    public static synchronized void add(Duty duty) {
        DUTIES.add(duty);
        if (!running) {
            running = true;
            Thread.ofPlatform().daemon().name("accord-proxy").start(Proxy::serve);
        }
    }

    /** A poll that has begun may still finish. */
    public static void remove(Duty duty) {
        DUTIES.remove(duty);
    }

    private static void serve() {
        int idle = 0;
        while (!DUTIES.isEmpty() || !stopIfIdle()) {
            boolean worked = false;
            for (Duty duty : DUTIES) {
                worked |= duty.poll();
            }
            if (worked) {
                idle = 0;
            } else if (idle < YIELDS_BEFORE_SLEEP) {
                idle++;
                Spin.pause();
            } else {
                LockSupport.parkNanos(SLEEP_NANOS);
            }
        }
    }

    private static synchronized boolean stopIfIdle() {
        running = !DUTIES.isEmpty();
        return !running;
    }
}
