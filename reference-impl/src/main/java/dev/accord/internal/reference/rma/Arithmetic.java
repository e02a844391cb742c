package dev.accord.internal.reference.rma;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import dev.accord.internal.reference.number.NumberType;
import java.lang.foreign.MemorySegment;

/** Accumulates on the types that have no atomics: long doubles, complex numbers and pairs. Elements have no gaps. */
final class Arithmetic {
    private Arithmetic() {}

    /** Changes every element of the target. */
    static void apply(Basic basic, Reduction op, MemorySegment target, MemorySegment operands) {
        NumberType numbers = NumberType.of(basic.number).orElseThrow();
        for (long at = 0; at < target.byteSize(); at += basic.size) {
            MemorySegment element = target.asSlice(at, basic.size);
            MemorySegment operand = operands.asSlice(at, basic.size);
            switch (op) {
                case SUM -> numbers.add(element, operand);
                case PROD -> numbers.multiply(element, operand);
                default -> {
                    if (op == Reduction.REPLACE || wins(numbers, op, operand, element)) {
                        element.copyFrom(operand);
                    }
                }
            }
        }
    }

    /** Of pairs with one value, that with the lower index wins. */
    private static boolean wins(NumberType numbers, Reduction op, MemorySegment operand, MemorySegment element) {
        int width = numbers.bytes();
        double order = numbers.compare(operand.asSlice(0, width), element.asSlice(0, width));
        if (order == 0 && (op == Reduction.MAXLOC || op == Reduction.MINLOC)) {
            return operand.get(JAVA_INT_UNALIGNED, width) < element.get(JAVA_INT_UNALIGNED, width);
        }
        return (op == Reduction.MAX || op == Reduction.MAXLOC) ? order > 0 : order < 0;
    }
}
