package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One transfer of any family from the source to the target, for the rules that hold for them all. */
public enum Action {
    SEND(Need.MSG),
    TAGGED_SEND(Need.TAGGED),
    WRITE(Need.RMA),
    READ(Need.RMA),
    ATOMIC(Need.ATOMIC),
    FETCH(Need.ATOMIC),
    COMPARE(Need.ATOMIC);

    /** An atomic is short, since providers take few elements in one. */
    private static final long ATOMIC_BYTES = 8;

    private final Need need;

    Action(Need need) {
        this.need = need;
    }

    /**
     * This rank's part in an action that is under way.
     *
     * @param arrivals where data must arrive in this rank, and which
     */
    public record Begun(Optional<Transfer> transfer, List<Map.Entry<Buffer, Payload>> arrivals) {
        /** Waits for the data, and reads no entry. */
        public void awaitData() {
            transfer.ifPresent(Transfer::accepted);
            arrivals.forEach(
                    it -> BufferAssert.assertThat(it.getKey(), "the data").comesToHold(it.getValue()));
        }

        public void assertData() {
            arrivals.forEach(
                    it -> BufferAssert.assertThat(it.getKey(), "the data").holds(it.getValue()));
        }

        public void finish() {
            transfer.ifPresent(Transfer::finish);
            awaitData();
            transfer.ifPresent(it -> it.data().assertGuarded());
        }
    }

    public Network network(World world, Setup setup) {
        return Network.of(world, setup.with(need));
    }

    /** What counts it at the source. */
    public OpFlags direction() {
        return switch (this) {
            case SEND, TAGGED_SEND -> OpFlags.SEND;
            case WRITE, ATOMIC -> OpFlags.WRITE;
            case READ, FETCH, COMPARE -> OpFlags.READ;
        };
    }

    public boolean has(Form form) {
        return !form.injects() || !direction().equals(OpFlags.READ);
    }

    public void perform(Network network, Call call, Size size) {
        begin(network, call, size).finish();
        network.barrier();
    }

    /** The same, as a step towards the one under test. */
    public void performed(Network network, Call call, Size size) {
        network.world.setUp(() -> {
            perform(network, call, size);
            return this;
        });
    }

    /** A receive has the form and the flags of its send. */
    public Begun begin(Network network, Call call, Size size) {
        Payload data = need == Need.ATOMIC ? network.payload(ATOMIC_BYTES) : network.payload(size);
        Peer peer = network.peer;
        if (direction().equals(OpFlags.SEND)) {
            Call receive = (call.form() == Form.MESSAGE
                            ? Call.with(call.flags().within(OpFlags.COMPLETION))
                            : Call.of(call.form().receiving()))
                    .split(1, false);
            Transfer transfer = network.post(
                    Network.Arrival.EXPECTED, () -> peer.send(call, data), () -> peer.receive(receive, data.length()));
            return new Begun(
                    Optional.of(transfer),
                    network.is(Network.TARGET)
                            ? List.of(Map.entry(transfer.data().slice(0, data.length()), data))
                            : List.of());
        }
        Window window = network.window(data.length(), OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE));
        if (network.is(Network.TARGET)) {
            return new Begun(
                    Optional.empty(), this == READ ? List.of() : List.of(Map.entry(window.local().body, data)));
        }
        Call whole = call.split(1, false);
        Transfer transfer = switch (this) {
            case WRITE -> peer.write(call, data, window.at(0));
            case READ -> peer.read(whole, data.length(), window.at(0));
            default ->
                Atomics.swap(
                                peer,
                                this == ATOMIC
                                        ? Atomics.Kind.BASE
                                        : this == FETCH ? Atomics.Kind.FETCH : Atomics.Kind.COMPARE)
                        .replace(
                                whole,
                                window.initial(),
                                data,
                                List.of(window.at(0).stretch(data.length())));
        };
        return new Begun(
                Optional.of(transfer),
                direction().equals(OpFlags.READ)
                        ? List.of(Map.entry(transfer.data().slice(0, data.length()), window.initial()))
                        : List.of());
    }
}
