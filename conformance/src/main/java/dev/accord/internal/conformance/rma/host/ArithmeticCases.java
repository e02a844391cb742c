package dev.accord.internal.conformance.rma.host;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.internal.conformance.rma.Flavour;
import dev.accord.internal.conformance.rma.Job;
import dev.accord.internal.conformance.rma.Ranks;
import dev.accord.internal.conformance.rma.Sync;
import dev.accord.internal.conformance.rma.Window;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Image;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.rma.Questions;
import dev.accord.internal.results.Payload;
import dev.accord.rma.Datatype;
import dev.accord.rma.Op;
import dev.accord.rma.RmaApi;
import dev.accord.rma.Rules;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;

/** Every operation with every datatype that allows it. Each rank works on the next one's window. */
@Group("rma/arithmetic")
@ExtendWith(Ranks.class)
final class ArithmeticCases {
    static boolean reduces(Basic type, Operation op) {
        return op.allows(type) && op != Operation.NO_OP && op != Operation.MAXLOC && op != Operation.MINLOC;
    }

    /** Pairs are swept on few flavours, since a library that dies of them takes long to restart. */
    static boolean updates(Basic type, Operation op, Flavour flavour) {
        boolean swept = !isPair(type)
                || flavour == Flavour.ALLOCATE
                || (flavour == Flavour.CREATE && (op == Operation.REPLACE || type == Basic.TWO_INT));
        return op.allows(type) && op != Operation.NO_OP && swept;
    }

    static boolean allowed(Basic type, Operation op) {
        return op.allows(type);
    }

    static boolean isPair(Basic type) {
        return type.kind == Basic.Kind.PAIR;
    }

    static boolean isUnsigned(Basic type) {
        return type.kind == Basic.Kind.UNSIGNED;
    }

    @Case(name = "accumulate", ranks = 2, where = "reduces", always = "type=unsigned_short,op=min")
    @Verifies(Rules.ACCUMULATE_RESULT)
    void anAccumulateGivesTheOperationsResult(
            Job job,
            @Sweep Basic type,
            @Sweep Operation op,
            @Sweep Flavour flavour,
            @Sweep(names = {"fence", "lock_all"}) Sync sync) {
        accumulate(job, type, op, flavour, sync);
    }

    @Case(name = "location", ranks = 2, where = "isPair")
    @Verifies(Rules.ACCUMULATE_LOCATION)
    void aTieKeepsTheLowerIndex(
            Job job,
            @Sweep Basic type,
            @Sweep(names = {"maxloc", "minloc"}) Operation op,
            @Sweep(names = {"create", "allocate"}) Flavour flavour) {
        accumulate(job, type, op, flavour, Sync.FENCE);
    }

    @Case(name = "get-accumulate", ranks = 2, where = "updates")
    @Verifies(Rules.GET_ACCUMULATE_RESULT)
    void aGetAccumulateGivesTheOldElementsToo(
            Job job,
            @Sweep Basic type,
            @Sweep Operation op,
            @Sweep Flavour flavour,
            @Sweep(names = {"fence", "lock_all"}) Sync sync) {
        Column column = new Column(type, togetherAndAlone(type, op));
        Window window = job.window(flavour, column.size());
        Buffer origin = column.allocate(job.world(), "origin", Sample::origin);
        Buffer result = column.allocate(job.world(), "result");
        Datatype datatype = type.in(job.mpi());
        Op operation = op.in(job.mpi());
        window.epoch(
                sync,
                () -> column.store(window.memory(), Sample::target),
                target -> inCalls((first, count) -> job.mpi()
                        .getAccumulate(
                                column.at(origin, first),
                                count,
                                datatype,
                                column.at(result, first),
                                count,
                                datatype,
                                target,
                                window.at(target, column.offset(first)),
                                count,
                                datatype,
                                operation,
                                window.win())),
                () -> {
                    column.check(result, "the result buffer", Sample::target);
                    column.checkResults(window.memory(), op);
                    column.check(origin, "the origin's buffer", Sample::origin);
                });
    }

    @Case(name = "long", ranks = 2)
    @Verifies(Rules.GET_ACCUMULATE_RESULT)
    void aLongArrayIsFetchedWhole(
            Job job,
            @Sweep({1000, 20_000, 70_001}) int count,
            @Sweep(names = {"int", "uint64_t"}) Basic type,
            @Sweep(names = {"replace", "bxor", "no_op"}) Operation op,
            @Sweep(crossed = true) Flavour flavour) {
        World world = job.world();
        long size = (long) count * type.extent;
        Window window = job.window(flavour, size);
        Payload before = world.payload("before", size);
        Payload sent = world.payload("sent", size);
        Buffer origin = world.allocate("origin", size);
        Buffer result = world.allocate("result", size);
        // An exclusive or with zeros changes nothing.
        if (op == Operation.REPLACE) {
            origin.fill(sent);
        }
        Datatype datatype = type.in(job.mpi());
        window.epoch(
                Sync.FENCE,
                () -> window.memory().fill(before),
                target -> job.mpi()
                        .getAccumulate(
                                origin.memory(),
                                count,
                                datatype,
                                result.memory(),
                                count,
                                datatype,
                                target,
                                window.at(target, 0),
                                count,
                                datatype,
                                op.in(job.mpi()),
                                window.win()),
                () -> {
                    BufferAssert.assertThat(result, "the result buffer").holds(before);
                    BufferAssert.assertThat(window.memory().slice(0, size), "the window")
                            .holds(op == Operation.REPLACE ? sent : before);
                });
    }

    @Case(name = "no-op", ranks = 2)
    @Verifies(Rules.GET_ACCUMULATE_NO_OP)
    void noOpReadsAndIgnoresTheOrigin(
            Job job,
            @Sweep Basic type,
            @Sweep(names = {"create", "allocate"}) Flavour flavour,
            @Sweep boolean unrelated) {
        Column column = new Column(type, togetherAndAlone(type, Operation.NO_OP));
        Window window = job.window(flavour, column.size());
        Buffer result = column.allocate(job.world(), "result");
        Datatype datatype = type.in(job.mpi());
        Datatype ignored = unrelated ? job.mpi().byte_() : datatype;
        Op read = job.mpi().noOp();
        window.epoch(
                Sync.LOCK_ALL,
                () -> column.store(window.memory(), Sample::target),
                target -> inCalls((first, count) -> job.mpi()
                        .getAccumulate(
                                null,
                                unrelated ? 0 : count,
                                ignored,
                                column.at(result, first),
                                count,
                                datatype,
                                target,
                                window.at(target, column.offset(first)),
                                count,
                                datatype,
                                read,
                                window.win())),
                () -> {
                    column.check(result, "the result buffer", Sample::target);
                    column.check(window.memory(), "the window", Sample::target);
                });
    }

    @Case(name = "fetch-and-op", ranks = 2, where = "allowed")
    @Verifies(Rules.FETCH_AND_OP_RESULT)
    void aFetchAndOpGivesTheOldElement(
            Job job,
            @Sweep Basic type,
            @Sweep Operation op,
            @Sweep Flavour flavour,
            @Sweep(names = {"fence", "lock_all"}) Sync sync) {
        Column column = new Column(type, Sample.of(type, op).subList(0, 2 * Sample.FEW));
        Window window = job.window(flavour, column.size());
        Buffer origin = column.allocate(job.world(), "origin", Sample::origin);
        Buffer result = column.allocate(job.world(), "result");
        Datatype datatype = type.in(job.mpi());
        Op operation = op.in(job.mpi());
        window.epoch(
                sync,
                () -> column.store(window.memory(), Sample::target),
                target -> {
                    for (int i = 0; i < column.samples().size(); i++) {
                        job.mpi()
                                .fetchAndOp(
                                        column.at(origin, i),
                                        column.at(result, i),
                                        datatype,
                                        target,
                                        window.at(target, column.offset(i)),
                                        operation,
                                        window.win());
                    }
                },
                () -> {
                    column.check(result, "the result buffer", Sample::target);
                    column.checkResults(window.memory(), op);
                });
    }

    @Case(name = "elementwise", ranks = 2, where = "isUnsigned")
    @Verifies(Rules.ACCUMULATE_ELEMENTWISE)
    void equalOperandsGiveEqualResults(Job job, @Sweep Basic type, @Sweep(names = {"sum", "prod"}) Operation op) {
        overflow(job, type, op, (column, window) -> {
            // Whatever the result is that does not fit, it is that of the element which had a call to itself.
            long alone = column.offset(Sample.MANY);
            Bytes bytes = new Bytes(type);
            Image element =
                    new Image(window.memory().slice(alone, type.extent).memory().toArray(JAVA_BYTE));
            Image all = Image.repeating(element, Sample.MANY);
            all.check(
                    window.memory().slice(Column.GUARD, all.size()),
                    "the window",
                    at -> Optional.of(
                            ", element %s of many: expected %s, as for the same operands in a call of their own, was %s"
                                    .formatted(
                                            Integer.toString(at / type.extent),
                                            bytes.describe(window.memory(), alone),
                                            bytes.describe(window.memory(), column.offset(at / type.extent)))));
        });
    }

    @Case(name = "overflow", ranks = 2)
    @Observes(Questions.ACCUMULATE_OVERFLOW)
    void anUnsignedResultMayWrapAround(
            Job job, @Sweep(names = {"uint8_t", "uint64_t"}) Basic type, @Sweep(names = {"sum", "prod"}) Operation op) {
        overflow(job, type, op, (column, window) -> {
            BigInteger wrapped = column.samples()
                    .getFirst()
                    .result()
                    .first()
                    .toBigInteger()
                    .mod(BigInteger.ONE.shiftLeft(8 * type.extent));
            String actual = new Bytes(type).describe(window.memory(), column.offset(Sample.MANY));
            job.world()
                    .observeAtEnd(
                            actual.equals(wrapped.toString())
                                    ? "it wraps around"
                                    : "it gives " + actual + ", not " + wrapped);
        });
    }

    private static void overflow(Job job, Basic type, Operation op, BiConsumer<Column, Window> check) {
        Element large = Element.of(BigInteger.valueOf(201).shiftLeft(8 * type.extent - 8));
        Element other = op == Operation.SUM ? large : Element.of(3);
        Column column = new Column(
                type, Collections.nCopies(Sample.MANY + Sample.FEW, new Sample(large, other, op.apply(large, other))));
        Window window = job.window(Flavour.CREATE, column.size());
        accumulate(window, column, op, Sync.FENCE, () -> check.accept(column, window));
    }

    private static void accumulate(Job job, Basic type, Operation op, Flavour flavour, Sync sync) {
        Column column = new Column(type, togetherAndAlone(type, op));
        Window window = job.window(flavour, column.size());
        accumulate(window, column, op, sync, () -> column.checkResults(window.memory(), op));
    }

    private static void accumulate(Window window, Column column, Operation op, Sync sync, Runnable checks) {
        RmaApi mpi = window.job().mpi();
        Buffer origin = column.allocate(window.job().world(), "origin", Sample::origin);
        Datatype datatype = column.type().in(mpi);
        Op operation = op.in(mpi);
        window.epoch(
                sync,
                () -> column.store(window.memory(), Sample::target),
                target -> inCalls((first, count) -> mpi.accumulate(
                        column.at(origin, first),
                        count,
                        datatype,
                        target,
                        window.at(target, column.offset(first)),
                        count,
                        datatype,
                        operation,
                        window.win())),
                checks);
    }

    /** A library may give one element to the hardware and an array to a loop, so a case has both. */
    private static List<Sample> togetherAndAlone(Basic type, Operation op) {
        List<Sample> samples = Sample.of(type, op);
        return Stream.concat(samples.stream(), samples.stream().limit(Sample.FEW))
                .toList();
    }

    private static void inCalls(BiConsumer<Integer, Integer> call) {
        call.accept(0, Sample.MANY);
        IntStream.range(0, Sample.FEW).forEach(i -> call.accept(Sample.MANY + i, 1));
    }
}
