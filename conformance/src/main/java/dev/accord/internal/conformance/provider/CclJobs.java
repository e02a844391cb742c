package dev.accord.internal.conformance.provider;

import dev.accord.ccl.CclSeam;
import dev.accord.compute.Compute;
import dev.accord.compute.ComputeApi;
import dev.accord.internal.conformance.world.Member;
import dev.accord.internal.conformance.world.Seat;
import dev.accord.internal.reference.ccl.Harbour;
import dev.accord.internal.reference.ccl.ReferenceCcl;
import dev.accord.internal.reference.ccl.Settings;
import dev.accord.internal.reference.job.Network;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.runtime.Violation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Gives each rank of each case a new API of the reference's ccl, on two devices. Those and the endpoints are kept. */
public final class CclJobs implements Joining {
    /** For threads. Processes get four times as long, since a new one is slow to open its first endpoint. */
    private static final double JOINING_MILLIS = 1500;

    /** The suite ends a case sooner, and its operations with it. */
    private static final double STALLING_MILLIS = 120_000;

    private final Harbour harbour;
    private final Device device;
    private final List<Compute> devices;
    private final boolean checks;
    private final PerCase<Queue<Violation>> violations = new PerCase<>();

    private CclJobs(Network network, Device device, boolean checks) {
        this.harbour = new Harbour(network, true);
        this.device = device;
        this.checks = checks;
        // Where the machine has one such device, it is opened twice.
        ComputeApi compute = Reference.compute(device);
        this.devices = List.of(compute.open(0), compute.open(1 % compute.deviceCount()));
    }

    /** On the embedded transport, and never in checked mode. */
    public static Opened unchecked(Device device) {
        return Opened.ofJobs(Release.version(), new CclJobs(Network.embedded(Reference.fabric(device)), device, false));
    }

    /** Ranks that are threads run in checked mode. */
    static Opened checked(Network network, Device device) {
        return Opened.ofJobs(Release.version(), new CclJobs(network, device, true));
    }

    @Override
    public Member join(Seat seat, boolean processes) {
        Queue<Violation> shared =
                checks && !processes ? violations.get(seat.ranks(), ConcurrentLinkedQueue::new) : null;
        ReferenceCcl ccl = new ReferenceCcl(
                devices,
                harbour,
                new Settings(
                        Duration.ofMillis((long) Math.ceil(JOINING_MILLIS * (processes ? 4 : 1) * seat.timeScale())),
                        Duration.ofMillis((long) Math.ceil(STALLING_MILLIS * seat.timeScale())),
                        shared == null ? null : shared::add,
                        seat.channel()::isAborted));
        CclQueues queues = new CclQueues(devices);
        return new Member(
                CclSeam.invoker(ccl),
                device,
                Optional.empty(),
                Optional.ofNullable(shared),
                Optional.of(queues),
                () -> {
                    ccl.leave();
                    queues.close();
                });
    }
}
