package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.Cq;
import dev.accord.fabric.CqAttr;
import dev.accord.fabric.CqFormat;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import java.time.Duration;
import java.util.Optional;

/** A completion queue, and waiting on it. */
final class CompletionQueue {
    final Cq cq;

    private final World world;

    CompletionQueue(Node node) {
        this.world = node.world;
        this.cq = node.domain.cqOpen(CqAttr.builder().format(CqFormat.MSG).build(), null);
    }

    /** Reads once, and gives the code. */
    Observed read() {
        return world.attempt(() -> cq.cqRead(1));
    }

    /** The next entry, which must come. */
    Completion next() {
        world.await("a completion", this::isNotEmpty);
        return take();
    }

    /** The next entry, if one comes soon. */
    Optional<Completion> nextIfAny() {
        return world.poll("a completion", Duration.ofSeconds(1), this::isNotEmpty)
                        .held()
                ? Optional.of(take())
                : Optional.empty();
    }

    private Observed.Comparison isNotEmpty() {
        return read().is(Condition.Relation.UNEQUAL, Errno.EAGAIN.value());
    }

    private Completion take() {
        Observed code = world.recorder().code();
        if (code.bits() != Errno.EAVAIL.value()) {
            ObservedAssert.assertThat(code).is(Errno.SUCCESS.value());
            ObservedAssert.assertThat(world.recorder().returned()).is(1);
            return new Completion(world.recorder().output("buf").element(0), false);
        }
        ObservedAssert.assertThat(world.attempt(() -> cq.cqReaderr(OpFlags.NONE)))
                .is(Errno.SUCCESS.value());
        return new Completion(world.recorder().output("buf"), true);
    }
}
