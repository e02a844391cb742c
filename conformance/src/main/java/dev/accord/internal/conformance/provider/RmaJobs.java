package dev.accord.internal.conformance.provider;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.conformance.world.Member;
import dev.accord.internal.conformance.world.Seat;
import dev.accord.internal.reference.job.Network;
import dev.accord.internal.reference.rma.Berth;
import dev.accord.internal.reference.rma.ReferenceRma;
import dev.accord.internal.reference.rma.checked.Checker;
import dev.accord.internal.runtime.Undo;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.rma.RmaSeam;
import dev.accord.rma.ThreadLevel;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Violation;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;

/** Makes a job of the reference's rma for each case. A rank's endpoint is slow to open, so it goes from job to job. */
public final class RmaJobs implements Joining {
    /** What the ranks of one case share in checked mode. */
    private record Checks(Checker checker, Queue<Violation> violations) {
        static Checks of(int ranks) {
            Queue<Violation> violations = new ConcurrentLinkedQueue<>();
            return new Checks(new Checker(ranks, violations::add), violations);
        }
    }

    private final Network network;
    private final Device device;
    private final boolean checks;
    private final UnaryOperator<Invoker> wrapper;

    /** By rank, so that an endpoint keeps its peers. */
    private final Map<Integer, Berth> spare = new ConcurrentHashMap<>();

    private final PerCase<Checks> joining = new PerCase<>();

    private RmaJobs(Network network, Device device, boolean checks, UnaryOperator<Invoker> wrapper) {
        this.network = network;
        this.device = device;
        this.checks = checks;
        this.wrapper = wrapper;
    }

    /** On the embedded transport, and never in checked mode. */
    public static Opened unchecked(Device device) {
        return Opened.ofJobs(
                Release.version(),
                new RmaJobs(Network.embedded(Reference.fabric(device)), device, false, UnaryOperator.identity()));
    }

    /** Ranks that are threads run in checked mode. */
    static Opened checked(Network network, Device device) {
        return checked(network, device, UnaryOperator.identity());
    }

    /** The same, with something between the checks and each rank. */
    static Opened checked(Network network, Device device, UnaryOperator<Invoker> wrapper) {
        return Opened.ofJobs(Release.version(), new RmaJobs(network, device, true, wrapper));
    }

    @Override
    public Member join(Seat seat, boolean processes) {
        int number = seat.rank();
        Checks shared = checks && !processes ? joining.get(seat.ranks(), () -> Checks.of(seat.ranks())) : null;
        // An endpoint whose transfers never end stays open, since shm crashes a peer that sends to a closed one.
        Berth berth = Optional.ofNullable(spare.remove(number))
                .filter(Berth::settles)
                .orElseGet(() -> new Berth(network, device));
        ReferenceRma rank = new ReferenceRma(berth, new RmaSeat(seat), () -> {});
        Runnable leave = () -> {
            rank.leave();
            spare.put(number, berth);
        };
        Invoker invoker = wrapper.apply(RmaSeam.invoker(rank));
        Member member = shared == null
                ? new Member(invoker, device, Optional.of(Reference.rmaLibrary()), Optional.empty(), leave)
                : new Member(
                        shared.checker().watch(number, invoker),
                        shared.checker().watch(number, device),
                        Optional.of(shared.checker().watch(number, Reference.rmaLibrary())),
                        Optional.of(shared.violations()),
                        leave);
        try (Undo undo = new Undo()) {
            undo.add(leave);
            RmaSeam.typed(member.invoker()).initThread(null, null, ThreadLevel.THREAD_SERIALIZED);
            undo.cancel();
        }
        return member;
    }
}
