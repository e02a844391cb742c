package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.world.Buffer;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * How a transfer is posted.
 *
 * @param flags for {@link Form#MESSAGE}
 * @param tag absent for the endpoint's own family, and a tag of the fixtures' choice
 * @param address absent for the other rank, or for a receive any
 * @param pieces into how many buffers the forms that take several split the data; 0 for a few
 * @param gap whether an empty buffer is among them
 * @param context null for a new one
 */
public record Call(
        Form form,
        OpFlags flags,
        OptionalLong tag,
        long ignore,
        OptionalLong address,
        int pieces,
        boolean gap,
        @Nullable Buffer context) {
    public static final Call PLAIN = of(Form.PLAIN);

    public static Call of(Form form) {
        return new Call(form, OpFlags.NONE, OptionalLong.empty(), 0, OptionalLong.empty(), 0, false, null);
    }

    /** The form that takes flags, with one buffer. */
    public static Call with(OpFlags flags) {
        return new Call(Form.MESSAGE, flags, OptionalLong.empty(), 0, OptionalLong.empty(), 1, false, null);
    }

    public Call tagged(long value) {
        return tagged(value, 0);
    }

    public Call tagged(long value, long ignored) {
        return new Call(form, flags, OptionalLong.of(value), ignored, address, pieces, gap, context);
    }

    public Call naming(long peer) {
        return new Call(form, flags, tag, ignore, OptionalLong.of(peer), pieces, gap, context);
    }

    public Call split(long count, boolean withGap) {
        return new Call(form, flags, tag, ignore, address, (int) count, withGap, context);
    }

    public Call under(Buffer given) {
        return new Call(form, flags, tag, ignore, address, pieces, gap, given);
    }

    /** The same, in the form in which the other end receives. */
    Call receiving() {
        return new Call(form.receiving(), flags, tag, ignore, address, pieces, gap, context);
    }

    /** Whether its buffers are the caller's again when it returns. */
    public boolean injects() {
        return form.injects() || flags.has(OpFlags.INJECT);
    }
}
