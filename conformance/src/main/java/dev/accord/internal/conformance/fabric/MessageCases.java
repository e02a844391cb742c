package dev.accord.internal.conformance.fabric;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.ORDER;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EARLY;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;

import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Questions;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Group("fabric/msg")
final class MessageCases {
    @Case(name = "data", ranks = 2)
    @Verifies(Rules.SEND_DATA)
    void theReceiverGetsWhatWasSent(@Needs(MSG) Network network, @Sweep({1, 4097, 1 << 20}) int size) {
        Transfer transfer = network.message(network.payload(size), size, EXPECTED);
        transfer.complete();
        network.on(TARGET, _ -> assertThat(transfer.data().body, "the message").holds(network.payload(size)));
    }

    @Case(name = "early", ranks = 2)
    @Verifies(Rules.SEND_EARLY)
    void aMessageWaitsForItsReceive(@Needs(MSG) Network network, @Sweep({64, 1 << 18}) int size) {
        Transfer transfer = network.message(network.payload(size), size, EARLY);
        transfer.complete();
        network.on(TARGET, _ -> assertThat(transfer.data().body, "the message").holds(network.payload(size)));
    }

    @Case(name = "order", ranks = 2)
    @Verifies(Rules.SEND_ORDER)
    void messagesFillReceivesInOrder(
            World world, @Needs({MSG, ORDER}) Network network, @Sweep Network.Arrival arrival) {
        // A short message is the likeliest to overtake a long one.
        List<Payload> messages = Stream.of(40_000, 8, 5000, 16)
                .map(size -> world.payload("message of " + size, size))
                .toList();
        List<Transfer> transfers = network.messages(messages, 40_000, arrival);
        transfers.forEach(Transfer::complete);
        network.on(
                TARGET,
                _ -> IntStream.range(0, messages.size())
                        .forEach(i -> assertThat(transfers.get(i).data().body, "receive " + i)
                                .holds(messages.get(i))));
    }

    @Case(name = "send-context", ranks = 2)
    @Verifies(Rules.SEND_CONTEXT)
    void aSendCompletesWithItsContext(@Needs(MSG) Network network) {
        Transfer transfer = network.message(network.payload(64), 64, EXPECTED);
        network.on(SOURCE, _ -> assertThat(transfer.complete()).carriesContextOf(transfer));
    }

    @Case(name = "send-flags", ranks = 2)
    @Verifies(Rules.SEND_FLAGS)
    void aSendCompletesAsASend(@Needs(MSG) Network network) {
        Transfer transfer = network.message(network.payload(64), 64, EXPECTED);
        network.on(SOURCE, _ -> assertThat(transfer.complete()).hasFlags(OpFlags.SEND));
    }

    @Case(name = "recv-context", ranks = 2)
    @Verifies(Rules.RECV_CONTEXT)
    void aReceiveCompletesWithItsContext(@Needs(MSG) Network network) {
        Transfer transfer = network.message(network.payload(64), 64, EXPECTED);
        network.on(TARGET, _ -> assertThat(transfer.complete()).carriesContextOf(transfer));
    }

    @Case(name = "recv-flags", ranks = 2)
    @Verifies(Rules.RECV_FLAGS)
    void aReceiveCompletesAsAReceive(@Needs(MSG) Network network) {
        Transfer transfer = network.message(network.payload(64), 64, EXPECTED);
        network.on(TARGET, _ -> assertThat(transfer.complete()).hasFlags(OpFlags.RECV));
    }

    @Case(name = "length", ranks = 2)
    @Verifies(Rules.RECV_LEN)
    void aReceiveReportsTheLengthOfTheMessage(@Needs(MSG) Network network, @Sweep Network.Arrival arrival) {
        Transfer transfer = network.message(network.payload(100), 256, arrival);
        network.on(TARGET, _ -> assertThat(transfer.complete()).hasLength(100));
    }

    @Case(name = "truncation", ranks = 2)
    @Verifies(Rules.RECV_OLEN)
    @Observes(Questions.RECV_SILENT_TRUNCATION)
    void truncationReportsTheBytesThatDidNotFit(@Needs(MSG) Network network, @Sweep({64, 100_000}) int size) {
        // The larger size does not split evenly, so that the part that fitted cannot pass for the part that did not.
        int room = Math.min(size / 2, 1000);
        Transfer transfer = network.message(network.payload(size), room, EXPECTED);
        network.on(TARGET, _ -> {
            Completion completion =
                    transfer.endSomehow().orElseThrow(() -> Ending.observed("the receive did not complete"));
            if (!completion.error().equals(Errno.ETRUNC)) {
                throw Ending.observed("the receive completed with " + completion.error());
            }
            assertThat(completion).hasOverflow(size - room);
        });
    }

    @Case(name = "bounds", ranks = 2)
    @Verifies(Rules.RECV_BOUNDS)
    void aLongMessageStaysInsideItsBuffer(@Needs(MSG) Network network, @Sweep Network.Arrival arrival) {
        Transfer transfer = network.message(network.payload(96), 64, arrival);
        network.on(TARGET, _ -> {
            var _ = transfer.endSomehow();
            transfer.data().assertUntouchedOutside(0, 64);
        });
    }
}
