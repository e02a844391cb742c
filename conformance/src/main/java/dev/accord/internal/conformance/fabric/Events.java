package dev.accord.internal.conformance.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Eq;
import dev.accord.fabric.EqAttr;
import dev.accord.fabric.EqReadResult;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.EventData;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.WaitObj;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import dev.accord.runtime.Outcome;
import java.util.concurrent.atomic.AtomicReference;

/** An event queue, and waiting on it. */
public record Events(World world, Eq eq) {
    private static final long ROOM = 256;

    static Events open(Node node) {
        return new Events(
                node.world,
                node.fabric.eqOpen(EqAttr.builder().waitObj(WaitObj.UNSPEC).build(), null));
    }

    /** The next event, which must come and be of this kind. */
    public EventData next(Event kind) {
        AtomicReference<EventData> read = new AtomicReference<>();
        world.await(
                "the event " + kind,
                () -> world.attempt(() -> {
                            if (eq.eqRead(ROOM, OpFlags.NONE)
                                    instanceof Outcome.Done<EqReadResult, Errno>(EqReadResult result)) {
                                read.set(result.buf());
                            }
                        })
                        .is(Condition.Relation.UNEQUAL, Errno.EAGAIN.value()));
        ObservedAssert.assertThat(world.recorder().code()).is(Errno.SUCCESS.value());
        ObservedAssert.assertThat(world.recorder().output("event")).is(kind.value());
        return requireNonNull(read.get());
    }

    public void assertEmpty(String label) {
        ObservedAssert.assertThat(
                        world.attempt(() -> eq.eqRead(ROOM, OpFlags.NONE)).as(label))
                .is(Errno.EAGAIN.value());
    }
}
