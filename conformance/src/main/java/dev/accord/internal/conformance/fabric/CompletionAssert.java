package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.world.ObservedAssert;
import org.assertj.core.api.AbstractAssert;

/** Assertions about a completion. */
final class CompletionAssert extends AbstractAssert<CompletionAssert, Completion> {
    private CompletionAssert(Completion actual) {
        super(actual, CompletionAssert.class);
    }

    static CompletionAssert assertThat(Completion actual) {
        return new CompletionAssert(actual);
    }

    CompletionAssert succeeded() {
        if (actual.failed()) {
            ObservedAssert.assertThat(actual.entry().field("err").as("the transfer's result"))
                    .is(Errno.SUCCESS.value());
            throw failure("the transfer was reported as a failure, with no error code");
        }
        return this;
    }

    CompletionAssert carriesContextOf(Transfer transfer) {
        field("op_context").pointsTo(transfer.context());
        return this;
    }

    CompletionAssert hasFlags(OpFlags flags) {
        field("flags").hasBits(flags.value());
        return this;
    }

    CompletionAssert hasLength(long length) {
        field("len").is(length);
        return this;
    }

    CompletionAssert hasOverflow(long length) {
        field("olen").is(length);
        return this;
    }

    private ObservedAssert field(String name) {
        return ObservedAssert.assertThat(actual.entry().field(name));
    }
}
