package dev.accord.internal.reference.number;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.fabric.Datatype;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.Test;

class NumberTypeTest {
    @Test
    void aLongDoubleCountsBeyondADouble() {
        NumberType type = NumberType.of(Datatype.LONG_DOUBLE).orElseThrow();
        MemorySegment one = MemorySegment.ofArray(new byte[type.bytes()]);
        type.setTruth(one, true);
        MemorySegment power = copy(one);
        for (int i = 0; i < 60; i++) {
            type.add(power, copy(power));
        }
        MemorySegment next = copy(power);
        type.add(next, one);
        assertThat(type.compare(next, power)).isPositive();
        type.subtract(next, power);
        assertThat(type.compare(next, one)).isZero();
    }

    /** The square of 4097 needs 25 bits, and so is rounded before that of 4096 is taken from it. */
    @Test
    void theProductsWithinAComplexOneAreRounded() {
        MemorySegment number = MemorySegment.ofArray(new float[] {4097, 4096});
        NumberType.of(Datatype.FLOAT_COMPLEX)
                .orElseThrow()
                .multiply(number, MemorySegment.ofArray(new float[] {4097, 4096}));
        assertThat(number.toArray(JAVA_FLOAT)).containsExactly(8192, 2 * 4097 * 4096);
    }

    private static MemorySegment copy(MemorySegment element) {
        return MemorySegment.ofArray(new byte[(int) element.byteSize()]).copyFrom(element);
    }
}
