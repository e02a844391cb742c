package dev.accord.internal.conformance.compute;

import dev.accord.compute.Array;
import dev.accord.compute.Compute;
import dev.accord.compute.LaunchSpec;
import dev.accord.compute.Operator;
import dev.accord.compute.Rules;
import dev.accord.compute.Stream;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.kernel.KernelValue;
import dev.accord.kernel.Range;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

@Rig
@Group("compute/reduce")
final class ReduceCases {
    @Case(name = "shapes")
    @Verifies(Rules.REDUCE_VALUE)
    void eachIndexContributesOnce(Compute compute, @Sweep Shape shape) {
        long[] values = new SplittableRandom(1).longs(shape.length()).toArray();
        Array<Long> array = compute.array(values, shape.extents());
        Expect.same("the sum", LongStream.of(values).sum(), compute.parallelReduce(shape.range(), shape.read(array)));
        Expect.same(
                "the sum by count",
                LongStream.of(values).sum(),
                compute.parallelReduce(values.length, ProbesKernels.readLongs(array)));
    }

    @Case(name = "steps")
    @Verifies(Rules.REDUCE_VALUE)
    void aRangeWithStepsContributesItsOwnIndices(Compute compute, @Sweep({3, -7}) int step) {
        Array<Long> array =
                compute.array(LongStream.range(0, 5000).map(i -> i * i).toArray());
        Range range = step > 0 ? Range.between(2, 5000, step) : Range.between(4998, 0, step);
        long expected = LongStream.range(0, range.size())
                .map(k -> (step > 0 ? 2 : 4998) + k * step)
                .map(i -> i * i)
                .sum();
        Expect.same("the sum", expected, compute.parallelReduce(range, ProbesKernels.readLongs(array)));
    }

    @Case(name = "operators", always = "type=float,op=min,count=0")
    @Verifies(Rules.REDUCE_IDENTITY)
    void eachOperatorStartsFromItsIdentity(
            Compute compute,
            @Sweep(
                            names = {"int", "long", "float", "double"},
                            crossed = true)
                    Numeric type,
            @Sweep Operator op,
            @Sweep({0, 1, 10_007}) int count) {
        Expect.same(
                op.toString(),
                type.reduce(op, count),
                compute.parallelReduce(Range.of(count), op, type.read(type.terms(compute, op, count))));
    }

    @Case(name = "init", always = "type=long,op=sum,count=10")
    @Verifies(Rules.REDUCE_INIT)
    void theInitialValueCountsOnce(
            Compute compute,
            @Sweep(names = {"int", "long", "float", "double"}) Numeric type,
            @Sweep Operator op,
            @Sweep({10, 10_007}) int count,
            @Sweep({-500, 5, 500}) int init) {
        KernelValue<Object> body = type.read(type.terms(compute, op, count));
        Expect.same(
                op.toString(),
                type.reduce(op, init, count),
                compute.parallelReduce(Range.of(count), op, type.of(init), body));
    }

    @Case(name = "empty")
    @Verifies(Rules.REDUCE_EMPTY)
    void anEmptyReductionGivesTheInitialValue(
            Compute compute, @Sweep Operator op, @Sweep(names = {"empty", "hollow"}) Shape shape) {
        Array<Long> array = compute.array(long.class, shape.extents());
        Expect.same("over a range", 5L, compute.parallelReduce(shape.range(), op, 5L, shape.read(array)));
        Expect.same("over an array", 5L, compute.parallelReduce(op, 5L, array));
    }

    @Case(name = "nan")
    @Verifies(Rules.REDUCE_NAN)
    void minAndMaxAreJavas(
            Compute compute,
            @Sweep(names = {"float", "double"}) Numeric type,
            @Sweep(names = {"min", "max"}) Operator op,
            @Sweep({0, 517, 1030}) int at) {
        Array<Object> withNan = type.array(compute, 1031, i -> type.real(i == at ? Double.NaN : (double) i));
        Expect.same(
                "with a NaN", type.real(Double.NaN), compute.parallelReduce(Range.of(1031), op, type.read(withNan)));
        double winner = op.equals(Operator.MIN) ? -0.0 : 0.0;
        Array<Object> zeros = type.array(compute, 1031, i -> type.real(i == at ? winner : -winner));
        Expect.same("of zeros", type.real(winner), compute.parallelReduce(Range.of(1031), op, type.read(zeros)));
    }

    @Case(name = "into")
    @Verifies(Rules.REDUCE_INTO)
    void aResultIsLeftInAnArray(
            Compute compute,
            @Sweep(names = {"int", "long", "float", "double"}) Numeric type,
            @Sweep Operator op,
            @Sweep({0, 1, 10_007}) int count,
            @Sweep boolean sync) {
        KernelValue<Object> body = type.read(type.terms(compute, op, count));
        List<Array<Object>> results = List.of(compute.fill(type.of(99), 2), compute.fill(type.of(99), 2));
        Stream stream = compute.createStream();
        LaunchSpec spec = LaunchSpec.builder().stream(stream).sync(sync).build();
        compute.parallelReduce(spec, Range.of(count), op, type.of(3), body, results.get(0));
        compute.parallelReduce(spec, Range.of(count), op, type.of(3), body, results.get(1));
        compute.parallelReduce(spec, Range.of(count), op, null, body, results.get(1));
        if (!sync) {
            stream.synchronize();
        }
        Expect.elements("from 3", results.get(0), i -> i == 0 ? type.reduce(op, 3, count) : type.of(99));
        Expect.elements("again, from the identity", results.get(1), i -> i == 0 ? type.reduce(op, count) : type.of(99));
    }

    @Case(name = "array")
    @Verifies(Rules.REDUCE_ARRAY)
    void anArrayIsReducedInItsOwnType(
            Compute compute, @Sweep Numeric type, @Sweep Operator op, @Sweep({0, 1, 3, 10_007}) int count) {
        Array<Object> array = type.terms(compute, op, count);
        Expect.same(op.toString(), type.reduce(op, count), compute.parallelReduce(op, array));
        Expect.same("from 3", type.reduce(op, 3, count), compute.parallelReduce(op, type.of(3), array));
        Expect.same(
                "the sum",
                type.reduce(Operator.SUM, count),
                compute.parallelReduce(type.terms(compute, Operator.SUM, count)));
        Array<Object> result = compute.fill(type.of(99), 1);
        compute.parallelReduce(LaunchSpec.builder().sync(false).build(), op, null, array, result);
        Expect.elements("into an array", result, _ -> type.reduce(op, count));
    }
}
