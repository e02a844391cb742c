package dev.accord.internal.conformance.compute;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.accord.compute.Array;
import dev.accord.compute.Compute;
import dev.accord.compute.ComputeException;
import dev.accord.compute.Problem;
import dev.accord.compute.Rules;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.kernel.Range;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

@Rig
@Group("compute/array")
final class ArrayCases {
    @Case(name = "zeros")
    @Verifies(Rules.ZEROS_VALUES)
    void zerosAreZeroInMemoryThatWasUsed(Compute compute, @Sweep Numeric type, @Sweep Shape shape) {
        compute.ones(type.on(compute), shape.extents()).close();
        expect(compute.zeros(type.on(compute), shape.extents()), type.on(compute), shape, _ -> type.of(0));
    }

    @Case(name = "ones")
    @Verifies(Rules.ONES_VALUES)
    void onesAreOne(Compute compute, @Sweep Numeric type, @Sweep(names = {"empty", "one", "box"}) Shape shape) {
        expect(compute.ones(type.on(compute), shape.extents()), type.on(compute), shape, _ -> type.of(1));
    }

    @Case(name = "fill", always = "type=long,shape=prime")
    @Verifies(Rules.FILL_VALUES)
    void fillTakesTheValuesType(
            Compute compute, @Sweep Numeric type, @Sweep(names = {"hollow", "prime", "wide"}) Shape shape) {
        Class<?> expected = type.on(compute);
        Object value = type.of(0x8765_4321_fedc_ba98L);
        expect(compute.fill(value, shape.extents()), expected, shape, _ -> value);
    }

    @Case(name = "round-trip")
    @Verifies(Rules.TO_HOST_VALUES)
    void anArrayGivesBackItsValues(
            Compute compute, @Sweep Numeric type, @Sweep(names = {"empty", "one", "prime", "six"}) Shape shape) {
        LongFunction<Object> value = i -> type.of((i + 1) * 0x9e37_79b9_7f4a_7c15L);
        expect(type.array(compute, shape.length(), value, shape.extents()), type.on(compute), shape, value);
    }

    @Case(name = "round-trip-large")
    @Verifies(Rules.TO_HOST_VALUES)
    void anArrayOfManyMegabytesGivesBackItsValues(Compute compute) {
        int[] values = IntStream.range(0, 2_500_003).map(i -> i * 31 + 1).toArray();
        Expect.same(
                "the first index that differs",
                -1,
                Arrays.mismatch(values, compute.array(values).toHost(int[].class)));
    }

    @Case(name = "similar")
    @Verifies(Rules.SIMILAR_SHAPE)
    void aSimilarArrayHasTheShapeAndItsOwnMemory(Compute compute, @Sweep Shape shape) {
        Array<Integer> first = compute.fill(7, shape.extents());
        Array<Integer> second = first.similar();
        second.write(0, MemorySegment.ofArray(new int[shape.length()]));
        expect(second, int.class, shape, _ -> 0);
        Expect.elements("the first array", first, _ -> 7);
    }

    @Case(name = "part")
    @Verifies(Rules.READ_PART)
    void aTransferMovesOnlyItsElements(Compute compute, @Sweep boolean heap, @Sweep({0, 1, 97}) int count) {
        Array<Integer> array = compute.array(IntStream.range(0, 100).toArray());
        MemorySegment host = heap
                ? MemorySegment.ofArray(new int[count + 2])
                : Arena.ofAuto().allocate(JAVA_INT, count + 2L);
        MemorySegment inner = host.fill((byte) -1).asSlice(Integer.BYTES, (long) count * Integer.BYTES);
        array.read(3, inner);
        for (int i = 0; i < count + 2; i++) {
            Expect.same("host[" + i + "]", i == 0 || i > count ? -1 : i + 2, host.getAtIndex(JAVA_INT, i));
        }
        array.write(1, inner);
        Expect.elements("array", array, i -> (int) (i >= 1 && i <= count ? i + 2 : i));
    }

    @Case(name = "part-beyond")
    @Verifies(Rules.READ_BOUNDS)
    void aTransferBeyondTheArrayIsRefused(Compute compute, @Sweep({-1, 9, Long.MAX_VALUE}) long first) {
        Array<Integer> array = compute.fill(7, 10);
        MemorySegment two = MemorySegment.ofArray(new int[2]);
        Expect.refused("read", Problem.INVALID, () -> array.read(first, two));
        Expect.refused("write", Problem.INVALID, () -> array.write(first, two));
        Expect.refused("a write of 7 bytes", Problem.INVALID, () -> array.write(0, two.asSlice(0, 7)));
        Expect.elements("array", array, _ -> 7);
    }

    @Case(name = "long")
    @Verifies(Rules.ARRAY_LONG)
    void anArrayHasMoreElementsThanAnIntCounts(Compute compute) {
        long edge = 1L << 31;
        Array<Byte> bytes;
        try {
            bytes = compute.array(byte.class, edge + 5);
        } catch (ComputeException e) {
            throw e.error().equals(Problem.NO_MEMORY) ? Ending.unsupported(e.detail()) : e;
        }
        Expect.same("length", edge + 5, bytes.length());
        bytes.write(0, MemorySegment.ofArray(new byte[8]));
        bytes.write(edge - 3, MemorySegment.ofArray(new byte[8]));
        compute.parallelFor(Range.between(edge - 2, edge + 3), ProbesKernels.mark(bytes, (byte) 9));
        bytes.write(edge + 4, MemorySegment.ofArray(new byte[] {4}));
        byte[] end = new byte[8];
        bytes.read(edge - 3, MemorySegment.ofArray(end));
        Expect.same("the last elements", "[0, 9, 9, 9, 9, 9, 0, 4]", Arrays.toString(end));
        bytes.read(0, MemorySegment.ofArray(end));
        Expect.same("the first elements", Arrays.toString(new byte[8]), Arrays.toString(end));
    }

    @Case(name = "bad-size")
    @Verifies(Rules.ARRAY_SIZE)
    void aSizeThatNoArrayHasIsRefused(Compute compute) {
        Expect.refused("-1 elements", Problem.INVALID, () -> compute.array(int.class, -1));
        Expect.refused("-2 by -2", Problem.INVALID, () -> compute.zeros(int.class, -2, -2));
        Expect.refused("0 by -1", Problem.INVALID, () -> compute.ones(int.class, 0, -1));
        Expect.refused("no extent", Problem.INVALID, () -> compute.array(int.class));
        Expect.refused("7 extents", Problem.INVALID, () -> compute.array(int.class, 1, 1, 1, 1, 1, 1, 1));
        Expect.refused("strings", Problem.INVALID, () -> compute.fill("text", 1));
        Expect.refused("2^32 by 2^32", Problem.TOO_BIG, () -> compute.array(byte.class, 1L << 32, 1L << 32));
        Expect.refused("2^61 longs", Problem.TOO_BIG, () -> compute.array(long.class, 1L << 61));
        Expect.usable(compute);
    }

    @Case(name = "bad-count")
    @Verifies(Rules.ARRAY_COUNT)
    void valuesMustFillTheShape(Compute compute, @Sweep({0, 5, 7}) int values) {
        Expect.refused("2 by 3", Problem.INVALID, () -> compute.array(new int[values], 2, 3));
    }

    @Case(name = "no-memory")
    @Verifies(Rules.ARRAY_MEMORY)
    void anArrayBeyondTheMemoryIsRefused(Compute compute) {
        for (long bytes : new long[] {compute.info().arrayBytes() + 1, 1L << 60}) {
            Expect.refused(bytes + " bytes", Problem.NO_MEMORY, () -> compute.array(byte.class, bytes));
        }
        Expect.usable(compute);
    }

    @Case(name = "native-pointer")
    @Verifies(Rules.NATIVE_POINTER_ELEMENTS)
    void anotherLibraryReadsTheElements(Compute compute) {
        Array<Integer> array = compute.array(new int[] {3, 1, 4});
        Array<Integer> other = compute.array(new int[] {2, 7, 1});
        OtherLibrary library =
                new OtherLibrary(compute.backend(), compute.createStream().nativePointer());
        Expect.same("the first array", "[3, 1, 4]", Arrays.toString(library.read(array.nativePointer(), 3)));
        Expect.same("the second array", "[2, 7, 1]", Arrays.toString(library.read(other.nativePointer(), 3)));
    }

    @Case(name = "closed")
    @Verifies(Rules.CLOSE_ARRAY)
    void aClosedArrayIsRefused(Compute compute) {
        Array<Integer> array = compute.zeros(int.class, 3);
        array.close();
        Expect.refused("to_host", Problem.CLOSED, () -> array.toHost(int[].class));
        Expect.refused("similar", Problem.CLOSED, array::similar);
        Expect.refused("native_pointer", Problem.CLOSED, array::nativePointer);
        Expect.refused("parallel_for", Problem.CLOSED, () -> compute.parallelFor(3, ProbesKernels.count(array)));
        Expect.refused("parallel_reduce", Problem.CLOSED, () -> compute.parallelReduce(array));
        array.close();
        Expect.usable(compute);
    }

    private static void expect(Array<?> array, Class<?> type, Shape shape, LongFunction<?> value) {
        Expect.same("type", type, array.type());
        Expect.same("extents", shape.list(), array.extents());
        Expect.same("length", (long) shape.length(), array.length());
        Expect.elements("array", array, value);
    }
}
