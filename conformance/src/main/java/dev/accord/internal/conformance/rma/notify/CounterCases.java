package dev.accord.internal.conformance.rma.notify;

import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.rma.Flavour;
import dev.accord.internal.conformance.rma.Job;
import dev.accord.internal.conformance.rma.Ranks;
import dev.accord.internal.conformance.rma.Window;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.rma.Questions;
import dev.accord.internal.results.Condition;
import dev.accord.rma.Attribute;
import dev.accord.rma.Rules;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtendWith;

/** The calls that set up, read and reset counters. */
@Group("rma/notify")
@ExtendWith(Ranks.class)
final class CounterCases {
    /** The most counters that a case sets, however many a library suggests. */
    private static final int MOST = 1 << 16;

    @Case(name = "zeroes", ranks = 2)
    @Verifies(Rules.WIN_SET_NUM_NOTIFY_ZEROES)
    void settingTheNumberZeroesAll(Job job, @Sweep Flavour flavour, @Sweep({2, Counters.NUMBER, 100}) int number) {
        Counters counters = Counters.in(job, flavour, 1);
        counters.inEpoch(() -> IntStream.range(0, Counters.NUMBER).forEach(it -> counters.raise(job.peer(1), it, 1)));
        counters.expect(1, 1, 1, 1);
        job.barrier();
        counters.setNumber(number);
        counters.expect(new long[number]);
        // Those that were dropped do not come back with their values.
        job.barrier();
        counters.setNumber(Counters.NUMBER);
        counters.expect(new long[Counters.NUMBER]);
    }

    @Case(name = "bounds", ranks = 2)
    @Verifies(Rules.WIN_SET_NUM_NOTIFY_BOUNDS)
    void theSuggestedNumberWorks(Job job, @Sweep Flavour flavour) {
        Counters counters = Counters.in(job, flavour, 1);
        Window window = counters.window();
        Observed suggested = window.attribute(Attribute.NOTIFICATION_NUM_SB, "i32");
        Observed limit = window.attribute(Attribute.NOTIFICATION_NUM_UB, "i32");
        Observed largest = window.attribute(Attribute.NOTIFICATION_VALUE_UB, "Count");
        job.world().check(() -> {
            ObservedAssert.assertThat(limit).isAtLeast(suggested.bits());
            ObservedAssert.assertThat(largest).isPositive();
        });
        int number = Math.clamp(Math.min(suggested.bits(), limit.bits()), 1, MOST);
        counters.setNumber(number);
        int last = (int) counters.numberAt(job.peer(1)).bits() - 1;
        counters.inEpoch(() -> counters.raise(job.peer(1), last, 1));
        counters.expect(counters.value(number - 1), 1);
    }

    @Case(name = "initial", ranks = 2)
    @Observes(Questions.WIN_GET_NUM_NOTIFY_INITIAL)
    void howManyCountersDoesANewWindowHave(Job job, @Sweep Flavour flavour) {
        Observed number = new Counters(job.window(flavour, 1)).numberAt(0);
        job.world().observeAtEnd("a new window has " + number.bits() + " counters");
    }

    @Case(name = "number", ranks = 2)
    @Verifies(Rules.WIN_GET_NUM_NOTIFY_NUMBER)
    void eachRankHasItsOwnNumber(Job job, @Sweep Flavour flavour) {
        Counters counters = Counters.in(job, flavour, 1);
        counters.setNumber(3 * job.rank());
        for (int target = 0; target < job.size(); target++) {
            counters.expect(counters.numberAt(target), 3L * target);
        }
    }

    @Case(name = "reads", ranks = 2)
    @Verifies(Rules.WIN_GET_NOTIFY_VALUE_READS)
    void readingChangesNothing(Job job, @Sweep Flavour flavour) {
        Counters counters = Counters.in(job, flavour, 1);
        counters.inEpoch(() -> counters.raise(job.peer(1), 1, 2 + job.rank()));
        long expected = 2L + job.peer(1);
        counters.expect(0, expected);
        counters.inEpoch(() -> counters.expect(0, expected));
        counters.expect(0, expected);
    }

    /** Rank 0 resets again and again while rank 1 notifies, and what it has taken must add up. */
    @Case(name = "reset", ranks = 2)
    @Verifies(Rules.WIN_RESET_NOTIFY_VALUE_ATOMIC)
    void noNotificationIsLostToAReset(Job job, @Sweep Flavour flavour) {
        int total = 100;
        Counters counters = Counters.in(job, flavour, 1);
        World world = job.world();
        AtomicLong taken = new AtomicLong();
        counters.inEpoch(() -> {
            world.on(1, () -> {
                for (int i = 0; i < total; i++) {
                    counters.raise(0, 1, 1);
                    job.mpi().winFlush(0, counters.window().win());
                }
            });
            world.on(
                    0,
                    () -> world.check(() -> {
                        while (taken.get() < total) {
                            world.await("the next notification", () -> {
                                Observed before = counters.reset(1);
                                taken.addAndGet(before.bits());
                                return before.is(Condition.Relation.AT_LEAST, 1);
                            });
                        }
                    }));
        });
        world.on(0, () -> counters.expect(counters.reset(1), total - taken.get()));
        counters.expect(counters.value(1), 0);
    }
}
