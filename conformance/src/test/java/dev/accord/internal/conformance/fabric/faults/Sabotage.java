package dev.accord.internal.conformance.fabric.faults;

import dev.accord.fabric.CqTaggedEntry;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** The kinds of thing that a provider can do wrong. Each takes the names of functions as a regular expression. */
record Sabotage(Invoker sound) {
    static final Reply DONE = Reply.failure(0);
    static final String CQ_READS = "cq_s?read(from)?";

    /** Longer than any case waits for something that need not happen at once. */
    private static final long DELAY_NANOS = 120_000_000;

    /** Stands in for a function. */
    interface Body {
        Reply run(String function, Arguments arguments);
    }

    Reply call(String function, Arguments arguments) {
        return sound.invoke(function, arguments.values());
    }

    Sabotage instead(String functions, Body body) {
        java.util.regex.Pattern chosen = java.util.regex.Pattern.compile(functions);
        return new Sabotage((name, values) ->
                chosen.matcher(name).matches() ? body.run(name, new Arguments(values)) : sound.invoke(name, values));
    }

    Sabotage before(String functions, UnaryOperator<Arguments> change) {
        return instead(functions, (name, arguments) -> call(name, change.apply(arguments)));
    }

    Sabotage after(String functions, UnaryOperator<Reply> change) {
        return instead(functions, (name, arguments) -> change.apply(call(name, arguments)));
    }

    Sabotage argument(String functions, String name, LongUnaryOperator change) {
        return before(functions, it -> it.with(name, change.applyAsLong(it.number(name))));
    }

    Sabotage ignores(String functions, OpFlags flags) {
        return argument(functions, "flags", it -> it & ~flags.value());
    }

    Sabotage forgetsContext(String functions) {
        return before(functions, it -> it.with("context", Value.NULL));
    }

    Sabotage reverses(String functions, String array) {
        return before(
                functions,
                it -> it.with(array, new Value.Items(it.get(array).asItems().reversed())));
    }

    Sabotage mistakes(String function, String other) {
        return instead(function, (_, arguments) -> call(other, arguments));
    }

    /** Answers with a code, and does nothing. */
    Sabotage skips(String functions, Errno code, Predicate<Arguments> when) {
        return instead(
                functions,
                (name, arguments) -> when.test(arguments) ? Reply.failure(code.value()) : call(name, arguments));
    }

    Sabotage drops(String functions, Predicate<Arguments> when) {
        return skips(functions, Errno.SUCCESS, when);
    }

    Sabotage answers(String functions, Errno right, Errno wrong) {
        return after(
                functions, it -> it.code() == right.value() ? new Reply(wrong.value(), it.result(), it.outputs()) : it);
    }

    /** Does a transfer, and says that it did not. */
    Sabotage disowns(String functions, int nth) {
        Predicate<Arguments> chosen = every(nth);
        return instead(functions, (name, arguments) -> {
            Reply reply = call(name, arguments);
            return chosen.test(arguments) ? Reply.failure(Errno.EAGAIN.value()) : reply;
        });
    }

    static <T> Predicate<T> every(int nth) {
        AtomicInteger seen = new AtomicInteger();
        return _ -> seen.incrementAndGet() % nth == 0;
    }

    Sabotage result(String functions, LongUnaryOperator change) {
        return after(
                functions,
                it -> it.code() != 0
                        ? it
                        : new Reply(
                                0, new Value.Int(change.applyAsLong(it.result().asLong())), it.outputs()));
    }

    Sabotage output(String functions, String name, UnaryOperator<Value> change) {
        return after(
                functions,
                it -> it.code() != 0
                        ? it
                        : new Reply(
                                0,
                                it.result(),
                                new Arguments(it.outputs())
                                        .with(name, change.apply(it.output(name)))
                                        .values()));
    }

    /** Changes a field of every failed entry. */
    Sabotage failures(String field, UnaryOperator<Value> change) {
        return output(
                "cq_readerr",
                "buf",
                it -> it.asStruct().with(field, change.apply(it.asStruct().field(field))));
    }

    /** Changes every successful entry, which must have the longest format. */
    Sabotage entries(java.util.function.Function<CqTaggedEntry, CqTaggedEntry.Builder> change) {
        return instead(CQ_READS, (name, arguments) -> {
            Reply reply = call(name, arguments);
            MemorySegment entries = arguments.get("buf").asMemory();
            LongStream.range(0, reply.code() == 0 ? reply.result().asLong() : 0)
                    .forEach(i ->
                            change.apply(CqTaggedEntry.read(entries, i)).build().write(entries, i));
            return reply;
        });
    }

    Sabotage entriesGain(OpFlags flags) {
        return entries(it -> it.toBuilder().flags(it.flags().with(flags)));
    }

    Sabotage entriesLose(OpFlags flags) {
        return entries(it -> it.toBuilder().flags(it.flags().without(flags)));
    }

    /** Loses the last entry of some reads. */
    Sabotage losesEntries(Predicate<Reply> when) {
        return after(
                "cq_read",
                it -> it.code() != 0 || it.result().asLong() == 0 || !when.test(it)
                        ? it
                        : it.result().asLong() == 1
                                ? Reply.failure(Errno.EAGAIN.value())
                                : read(it.result().asLong() - 1));
    }

    /** Reports a failed transfer as a success of its whole length. */
    Sabotage hidesFailures() {
        return instead("cq_read", (name, arguments) -> {
            Reply reply = call(name, arguments);
            if (reply.code() != Errno.EAVAIL.value() || arguments.number("count") == 0) {
                return reply;
            }
            Value.Struct failure =
                    call("cq_readerr", arguments.only("cq")).output("buf").asStruct();
            return entry(
                    arguments,
                    CqTaggedEntry.builder()
                            .opContext(failure.field("op_context").asMemory())
                            .len(failure.field("len").asLong()
                                    + failure.field("olen").asLong()));
        });
    }

    /** Accepts a transfer, and does it only a while later, from its buffers as they then are. */
    Sabotage delays(String functions, Predicate<Arguments> when) {
        record Held(long due, String function, Arguments arguments) {}
        Queue<Held> held = new ConcurrentLinkedQueue<>();
        return instead("cq_read|cntr_read", (name, arguments) -> {
                    for (Held it : List.copyOf(held)) {
                        if (System.nanoTime() - it.due() > 0 && held.remove(it)) {
                            call(it.function(), it.arguments());
                        }
                    }
                    return call(name, arguments);
                })
                .instead(
                        functions,
                        (name, arguments) -> when.test(arguments)
                                        && held.add(new Held(System.nanoTime() + DELAY_NANOS, name, arguments))
                                ? DONE
                                : call(name, arguments));
    }

    Sabotage delays(String functions) {
        return delays(functions, _ -> true);
    }

    /** As {@link #delays}, but the thread that posted finds a completion at once. */
    Sabotage completesEarly(String functions) {
        Map<Thread, MemorySegment> owed = new ConcurrentHashMap<>();
        Sabotage late = delays(functions);
        return late.instead("cq_read", (name, arguments) -> {
                    MemorySegment context = arguments.number("count") == 0 ? null : owed.remove(Thread.currentThread());
                    return context == null
                            ? late.call(name, arguments)
                            : entry(arguments, CqTaggedEntry.builder().opContext(context));
                })
                .before(functions, it -> {
                    owed.put(Thread.currentThread(), it.get("context").asMemory());
                    return it;
                });
    }

    /** Lets every other call be overtaken by the next. */
    Sabotage reorders(String functions) {
        Predicate<Arguments> second = every(2);
        return delays(functions, second.negate());
    }

    static Reply read(long entries) {
        return new Reply(0, new Value.Int(entries), Map.of());
    }

    private static Reply entry(Arguments read, CqTaggedEntry.Builder entry) {
        entry.build().write(read.get("buf").asMemory(), 0);
        return read(1);
    }
}
