package dev.accord.internal.reference.number;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatFormatTest {
    @Test
    void everyHalfIsReadAsTheJdkReadsIt() {
        assertThat(IntStream.range(0, 1 << 16).filter(bits -> {
                    double read = FloatFormat.HALF.read(MemorySegment.ofArray(new short[] {(short) bits}), 0);
                    return Double.compare(read, Float.float16ToFloat((short) bits)) != 0;
                }))
                .isEmpty();
    }

    /** These floats are every half, every tie between two, and what is too large or too small for one. */
    @Test
    void aHalfIsRoundedAsTheJdkRoundsIt() {
        MemorySegment half = MemorySegment.ofArray(new short[1]);
        assertThat(IntStream.range(0, 1 << 21).filter(leading -> {
                    float value = Float.intBitsToFloat(leading << 11);
                    FloatFormat.HALF.write(half, 0, value);
                    float expected = Float.float16ToFloat(Float.floatToFloat16(value));
                    return Float.compare(Float.float16ToFloat(half.get(JAVA_SHORT, 0)), expected) != 0;
                }))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"448, 0x7e, 448", "464, 0x7e, 448", "465, 0x7f, NaN", "-Infinity, 0xff, NaN", "0.002, 0x01, 0.001953125"
    })
    void e4m3HasNumbersWhereOthersHaveInfinity(double value, int bits, Double stored) {
        MemorySegment memory = MemorySegment.ofArray(new byte[1]);
        FloatFormat.E4M3.write(memory, 0, value);
        assertThat(memory.get(JAVA_BYTE, 0)).isEqualTo((byte) bits);
        assertThat(Double.valueOf(FloatFormat.E4M3.read(memory, 0))).isEqualTo(stored);
    }
}
