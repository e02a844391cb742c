package dev.accord.internal.reference.number;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(architectures = {"amd64", "x86_64"})
class LongDoubleTest {
    private static final int BYTES = 10;

    /** The results are an x87's: ties, a carry, an overflow, subnormal numbers, zeros and an infinity. */
    @ParameterizedTest
    @CsvSource({
        "3fff8000000000000000, 3fc08000000000000000, 3fff8000000000000001, 3fc08000000000000000",
        "3fff8000000000000000, 3fbf8000000000000000, 3fff8000000000000000, 3fbf8000000000000000",
        "3fff8000000000000001, 3fbf8000000000000000, 3fff8000000000000002, 3fbf8000000000000001",
        "3ffdaaaaaaaaaaaaaaab, c000c000000000000000, c000aaaaaaaaaaaaaaab, bfff8000000000000000",
        "3fffffffffffffffffff, 3fbf8000000000000000, 40008000000000000000, 3fbfffffffffffffffff",
        "7ffeffffffffffffffff, 7ffeffffffffffffffff, 7fff8000000000000000, 7fff8000000000000000",
        "00018000000000000000, 80006000000000000000, 00002000000000000000, 80000000000000000000",
        "00000000000000000003, 3ffe8000000000000000, 3ffe8000000000000000, 00000000000000000002",
        "c001a000000000000000, 4001a000000000000000, 00000000000000000000, c003c800000000000000",
        "80000000000000000000, 4001e000000000000000, 4001e000000000000000, 80000000000000000000",
        "ffff8000000000000000, 40008000000000000000, ffff8000000000000000, ffff8000000000000000",
    })
    void sumsAndProductsHaveEveryBit(String a, String b, String sum, String product) {
        assertThat(text(parse(a).plus(parse(b)))).isEqualTo(sum);
        assertThat(text(parse(a).times(parse(b)))).isEqualTo(product);
    }

    @ParameterizedTest
    @CsvSource({
        "3fff8000000000000000, 3fff8000000000000001",
        "80000000000000000001, 00000000000000000000",
        "7ffeffffffffffffffff, 7fff8000000000000000"
    })
    void neighboursAreInOrder(String less, String more) {
        assertThat(parse(less).compare(parse(more))).isNegative();
        assertThat(parse(more).compare(parse(less))).isPositive();
        assertThat(parse(more).compare(parse(more))).isZero();
    }

    private static LongDouble parse(String bits) {
        return LongDouble.read(MemorySegment.ofArray(reversed(HexFormat.of().parseHex(bits))), 0);
    }

    private static String text(LongDouble number) {
        byte[] bytes = new byte[BYTES];
        number.write(MemorySegment.ofArray(bytes), 0);
        return HexFormat.of().formatHex(reversed(bytes));
    }

    private static byte[] reversed(byte[] bytes) {
        byte[] result = new byte[BYTES];
        IntStream.range(0, BYTES).forEach(it -> result[it] = bytes[BYTES - 1 - it]);
        return result;
    }
}
