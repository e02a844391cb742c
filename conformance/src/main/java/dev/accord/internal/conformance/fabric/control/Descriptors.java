package dev.accord.internal.conformance.fabric.control;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.fabric.Command;
import dev.accord.fabric.Fid;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.natives.NativeFunction;
import dev.accord.internal.results.Term;
import dev.accord.runtime.Value;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** The system's own wait, on a file descriptor that a provider gave. */
final class Descriptors {
    private static final short POLLIN = 1;
    private static final short POLLNVAL = 0x20;

    private Descriptors() {}

    /** Asks an object for its descriptor, which the page leaves to each provider. */
    static Observed of(Host host, Fid object) {
        Placed number = host.cell("i32", -1);
        Observed code = host.world.attempt(
                () -> object.control(Command.GETWAIT, number.buffer().memory()));
        if (code.bits() != 0) {
            throw Ending.unsupported("the provider answers GETWAIT with " + code);
        }
        return number.load("the descriptor");
    }

    static void isValid(Observed descriptor) {
        ObservedAssert.assertThat(descriptor.as("the descriptor")).isNot(-1);
        ObservedAssert.assertThat(poll(descriptor, 0)).lacksBits(POLLNVAL);
    }

    /** What {@code poll} reports of it, once there is something or the time is up. */
    static Observed poll(Observed descriptor, int millis) {
        descriptor.recorder().flush();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment entry = arena.allocate(Long.BYTES, Integer.BYTES);
            entry.set(JAVA_INT, 0, (int) descriptor.bits());
            entry.set(ValueLayout.JAVA_SHORT, 4, POLLIN);
            NativeFunction poll =
                    NativeFunction.libc("poll", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_LONG, JAVA_INT));
            while (poll.callInt(entry, 1L, millis) < 0) {
                // With these arguments it fails only when a signal interrupts it, which says nothing of the provider.
            }
            return new Observed(
                    descriptor.recorder(),
                    "the events of the descriptor",
                    Primitive.I32,
                    Checks.apply("poll_events", descriptor.term(), new Term.Int(millis)),
                    new Value.Int(entry.get(ValueLayout.JAVA_SHORT, 6)));
        }
    }
}
