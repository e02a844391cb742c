package dev.accord.internal.reference.xpu;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.Info;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.ring.Ending;
import dev.accord.internal.reference.ring.Inspector;
import dev.accord.internal.reference.ring.Lodging;
import dev.accord.internal.reference.ring.Proxy;
import dev.accord.internal.reference.ring.Ring;
import dev.accord.internal.reference.ring.Rings;
import dev.accord.internal.reference.ring.Tally;
import dev.accord.internal.reference.ring.Window;
import dev.accord.internal.reference.ring.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** Moves an endpoint's work from its rings to its provider, and each ending back. It allocates nothing. */
final class Pump implements Proxy.Duty {
    /** How many transfers move before kernels are given their entries back and told the count. */
    private static final int BATCH = 64;

    private static final int TRANSMISSIONS = 256;
    private static final int RECEIVES = 1024;
    private static final int EAGAIN = (int) Errno.EAGAIN.value();
    private static final int EACCES = (int) Errno.EACCES.value();
    private static final long REMOTE_WRITE = OpFlags.REMOTE_WRITE.value();

    /** Checked mode delivers late, so that a buffer which is reused too early shows. */
    private static final long CHECKED_PAUSE_NANOS = 2_000_000;

    /** One of the provider's counters of what peers do, which a kernel's counter follows. */
    static final class Mirror {
        private final LongSupplier successes;
        private final LongSupplier failures;
        private final Tally tally;
        private long seenSuccesses;
        private long seenFailures;

        Mirror(LongSupplier successes, LongSupplier failures, Tally tally) {
            this.successes = successes;
            this.failures = failures;
            this.tally = tally;
        }

        private boolean follow() {
            long moreSuccesses = successes.getAsLong() - seenSuccesses;
            long moreFailures = failures.getAsLong() - seenFailures;
            tally.count(moreSuccesses, moreFailures);
            seenSuccesses += moreSuccesses;
            seenFailures += moreFailures;
            return (moreSuccesses | moreFailures) != 0;
        }
    }

    final Rings rings;
    final Reports reports = new Reports();
    private final Carrier carrier;
    private final RegionTable regions;
    private final long transmitFlags;
    private final long receiveFlags;
    private final Flights transmissions = new Flights(TRANSMISSIONS);
    private final Flights receives = new Flights(RECEIVES);
    private final Transfer transfer = new Transfer();
    private final Ending ending = new Ending();
    private final List<Mirror> mirrors = new ArrayList<>();
    private long lastChecked;
    private boolean running;

    /** The error with which the provider's queue has failed, and every transfer since; otherwise 0. */
    private int broken;

    /** About as many entries as the provider's queue can come to hold. */
    static long queueSize() {
        return 2L * (TRANSMISSIONS + RECEIVES);
    }

    Pump(Lodging.Source memory, Info info, Carrier carrier, RegionTable regions) {
        this.rings = new Rings(memory, info.caps(), this::step);
        this.carrier = carrier;
        this.regions = regions;
        this.transmitFlags =
                requireNonNull(info.txAttr()).opFlags().within(Work.FLAGS).value();
        this.receiveFlags = requireNonNull(info.rxAttr())
                .opFlags()
                .within(OpFlags.COMPLETION)
                .value();
    }

    synchronized void follow(Mirror mirror) {
        mirrors.add(mirror);
    }

    synchronized void start() {
        if (!running) {
            running = true;
            Proxy.add(this);
        }
    }

    /** Returns once the proxy has dropped any region that it has looked up. */
    synchronized void forgetRegions() {
        transfer.forgetRegions();
    }

    /** Once this returns, the proxy makes no call on the endpoint. */
    synchronized void stop() {
        running = false;
        Proxy.remove(this);
    }

    @Override
    public synchronized boolean poll() {
        if (rings.inspector() != null) {
            if (System.nanoTime() - lastChecked < CHECKED_PAUSE_NANOS) {
                return false;
            }
            lastChecked = System.nanoTime();
        }
        return running && !rings.isHeld() && move(BATCH);
    }

    private synchronized void step() {
        if (running) {
            move(1);
        }
    }

    private boolean move(int most) {
        boolean worked = drain(rings.receive, receives, true, most);
        worked |= drain(rings.transmit, transmissions, false, most);
        reports.flush();
        for (int taken = 0; taken < most && takeEnding(); taken++) {
            worked = true;
            land();
        }
        reports.flush();
        for (int i = 0; i < mirrors.size(); i++) {
            worked |= mirrors.get(i).follow();
        }
        return reports.flushEntries() || worked;
    }

    private boolean drain(Ring ring, Flights flights, boolean receiving, int most) {
        Work work = transfer.work;
        int left = reports.isCrowded(receiving) ? 0 : most;
        while (left > 0 && !flights.isFull() && ring.peek(work)) {
            transfer.flags = work.flags | (receiving ? receiveFlags : transmitFlags);
            int error = broken != 0 ? broken : transfer.resolve(regions);
            Window window = error == 0 && flights.isEmpty() ? carrier.window(transfer) : null;
            int copied = window == null ? 0 : copy(ring, window, left);
            if (copied > 0) {
                left = work.len < Ring.RUN_BYTES ? left - copied : 0;
            } else if (post(flights, error)) {
                ring.advance();
                left--;
            } else {
                break;
            }
        }
        return ring.free();
    }

    private int copy(Ring ring, Window window, int most) {
        Work work = transfer.work;
        long length = work.len;
        boolean hasEntry = reports.wantsEntry(false, transfer.flags);
        int copied =
                ring.copyAlike(work, transfer.buf.within, window, hasEntry || rings.inspector() != null ? 1 : most);
        if (copied == 0) {
            work.len = length;
            return 0;
        }
        inspect(ring, work.ticket);
        if (hasEntry) {
            ending.reset(work.context, work.kind.flags);
            reports.enter(false, ending);
        }
        reports.count(work.kind, copied, work.len);
        return copied;
    }

    /** Gives a transfer to the provider, unless it has an error. False if the provider has no room for it now. */
    private boolean post(Flights flights, int found) {
        Work work = transfer.work;
        if (found == EACCES && rings.inspector() != null) {
            rings.inspector().uncovered(work);
        }
        Flights.Flight flight = flights.take(transfer);
        int error = found != 0 ? found : start(flight);
        if (error == EAGAIN) {
            flights.release(flight);
        } else if (error != 0) {
            fail(flight, error);
        }
        return error != EAGAIN;
    }

    private void fail(Flights.Flight flight, int error) {
        ending.reset(flight.address, 0);
        ending.err = error;
        ending.provErrno = error;
        land();
    }

    private boolean takeEnding() {
        try {
            return broken == 0 && carrier.poll(ending);
        } catch (FabricException e) {
            broken = (int) e.error().value();
            transmissions.flying().forEach(it -> fail(it, broken));
            receives.flying().forEach(it -> fail(it, broken));
            return false;
        }
    }

    /** The embedded transport copies a message to the heap, which may have no room for it. */
    private int start(Flights.Flight flight) {
        try {
            return carrier.start(transfer, flight.address);
        } catch (OutOfMemoryError _) {
            return (int) Errno.ENOMEM.value();
        }
    }

    private void land() {
        Flights.Flight flight = transmissions.find(ending.context);
        flight = flight != null ? flight : receives.find(ending.context);
        if (flight == null) {
            // A peer's write with data for this side.
            ending.context = 0;
            reports.enter(true, ending);
            return;
        }
        boolean receiving = flight.kind.receives();
        // Under RX_CQ_DATA such a write uses up a receive.
        boolean displaced = (ending.flags & REMOTE_WRITE) != 0;
        inspect(receiving ? rings.receive : rings.transmit, flight.ticket);
        ending.context = flight.context;
        ending.flags |= displaced ? 0 : flight.kind.flags;
        if (ending.err != 0 || displaced || reports.wantsEntry(receiving, flight.flags)) {
            reports.enter(receiving, ending);
        }
        if (ending.err != 0) {
            reports.countFailure(flight.kind);
        } else if (!displaced) {
            reports.count(flight.kind, 1, receiving ? ending.len : flight.bytes);
        }
        (receiving ? receives : transmissions).release(flight);
    }

    private void inspect(Ring ring, long ticket) {
        Inspector inspector = rings.inspector();
        if (inspector != null) {
            inspector.ended(ring, ticket);
        }
    }
}
