package dev.accord.internal.conformance.world;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.results.Payload;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Term;
import dev.accord.kernel.Pointer;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/** Memory that the record knows by name. */
public record Buffer(World world, Term start, MemorySegment memory) {
    public long size() {
        return memory.byteSize();
    }

    public Buffer slice(long offset, long length) {
        return new Buffer(world, Term.plus(start, offset), memory.asSlice(offset, length));
    }

    public Pointer pointer() {
        return new Pointer(memory);
    }

    public void fill(Payload payload) {
        world.recorder().add(new Step.Fill(start, payload));
        for (long i = 0; i < payload.length(); i++) {
            memory.set(JAVA_BYTE, i, payload.at(i));
        }
    }

    /** One of the 64-bit integers that a kernel stored here. */
    public Observed longAt(int index, String label) {
        return new Observed(
                world.recorder(),
                label,
                Primitive.I64,
                new Term.Element(start, index),
                new Value.Int(memory.getAtIndex(JAVA_LONG, index)));
    }

    /** The offset of the first byte that is not the payload's. */
    OptionalLong mismatch(Payload payload) {
        return LongStream.range(0, payload.length())
                .filter(i -> memory.get(JAVA_BYTE, i) != payload.at(i))
                .findFirst();
    }
}
