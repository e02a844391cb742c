package dev.accord.internal.conformance.explore;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.explore.sequence.Blame;
import dev.accord.internal.conformance.explore.sequence.Dialect;
import dev.accord.internal.conformance.explore.sequence.Sequence;
import dev.accord.internal.model.Api;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Explores one API on one provider. */
final class Search {
    /** So many in a row that cannot run mean that none can. */
    private static final int MOST_IN_VAIN = 5000;
    /** How often a sequence is run for a difference that does not show each time. */
    private static final int REPEATS = 3;
    /** The same, where a run that shows it neither waits in vain nor costs a worker. */
    private static final int CHEAP_REPEATS = 8;

    private final Api api;
    private final Dialect dialect;
    private final Subject provider;
    private final Yardstick reference;
    private final Tally tally;
    private final List<Set<String>> unsupported = new ArrayList<>();
    /** The shrunk sequences of the differences so far, not closed. */
    private final List<Sequence> known = new ArrayList<>();

    private BooleanSupplier hasTime = () -> true;

    Search(Api api, Dialect dialect, Subject provider, Yardstick reference, Tally tally) {
        this.api = api;
        this.dialect = dialect;
        this.provider = provider;
        this.reference = reference;
        this.tally = tally;
    }

    static String id(String api, long seed) {
        return api + "/explore/sequence:seed=" + seed;
    }

    /** Goes through the sequences of one seed after another. */
    void run(long firstSeed, Budget budget) {
        long start = System.nanoTime();
        Duration time = budget.time();
        hasTime = () -> !provider.isStopped() && (time == null || System.nanoTime() - start < time.toNanos());
        int inVain = 0;
        for (long seed = firstSeed;
                hasTime.getAsBoolean() && tally.ran() < budget.sequences() && inVain < MOST_IN_VAIN;
                seed++) {
            inVain = explore(seed) ? 0 : inVain + 1;
        }
    }

    /** Says whether the sequence of a seed could be run. */
    boolean explore(long seed) {
        Sequence drawn = dialect.draw(seed);
        if (unsupported.stream().anyMatch(drawn.setup()::containsAll)) {
            tally.lack();
            return false;
        }
        Sequence closed = dialect.closed(drawn);
        if (known.stream().anyMatch(closed::covers)) {
            tally.skip();
            return false;
        }
        CaseResult result = run(seed, closed, false, false);
        if (provider.isStopped()) {
            return false;
        }
        if (result.verdict() == Verdict.UNSUPPORTED) {
            if (run(seed, drawn.with(List.of()), false, false).verdict() == Verdict.UNSUPPORTED) {
                unsupported.add(drawn.setup());
            }
            tally.lack();
            return false;
        }
        reference.confirm(entry(seed, closed));
        if (result.verdict().isFinding()) {
            tally.differ(examine(seed, drawn, result));
        } else {
            tally.agree(closed, result);
        }
        return true;
    }

    private Difference examine(long seed, Sequence drawn, CaseResult first) {
        Sequence whole = dialect.closed(drawn);
        // A wait that has run out in full need not do so for each of the many shorter sequences.
        Predicate<Sequence> showsOnce = it -> isLike(first, run(seed, it, true, false));
        boolean cheap = first.verdict() == Verdict.FAIL && !gaveUp(first);
        int most = cheap ? CHEAP_REPEATS : REPEATS;
        boolean steady = IntStream.range(0, cheap ? REPEATS : 1).allMatch(_ -> showsOnce.test(whole));
        Predicate<Sequence> shows =
                it -> IntStream.range(0, steady ? 1 : most).anyMatch(_ -> hasTime.getAsBoolean() && showsOnce.test(it));
        Sequence plain = steady || shows.test(whole) ? new Shrinker(dialect, drawn, shows, hasTime).shrink() : drawn;
        boolean unfinished = !hasTime.getAsBoolean();
        Sequence shrunk = dialect.closed(plain);
        reference.confirm(entry(seed, shrunk));
        // Sending each step changes the timing, so a race may show only in the runs that send none.
        Optional<CaseResult> again = IntStream.range(0, cheap ? 2 * most : most)
                .mapToObj(i -> run(seed, shrunk, false, i % 2 == 0))
                .filter(it -> it.verdict() == first.verdict() && !provider.isStopped())
                .findFirst();
        if (again.isEmpty()) {
            return new Difference(flaky(first), whole, whole.moves().size(), false);
        }
        known.add(plain);
        return new Difference(again.get(), shrunk, whole.moves().size(), unfinished);
    }

    private static CaseResult flaky(CaseResult first) {
        return first.with(Verdict.FLAKY, first.verdict().id() + " at first, then not: " + first.message());
    }

    /** The rule of a wrong byte changes as moves go, but a wait that is merely too short must not pass for it. */
    private static boolean isLike(CaseResult first, CaseResult other) {
        return other.verdict() == first.verdict() && gaveUp(other) == gaveUp(first);
    }

    private static boolean gaveUp(CaseResult result) {
        return result.message().contains("gave up waiting");
    }

    private CaseResult run(long seed, Sequence sequence, boolean hurried, boolean traced) {
        return Blame.assigned(provider.run(entry(seed, sequence), hurried, traced));
    }

    private CaseEntry entry(long seed, Sequence sequence) {
        return new CaseEntry(
                id(api.name(), seed),
                List.of(),
                List.of(),
                Sequence.RANKS,
                sequence.setup().contains(Sequence.PROCESSES),
                false,
                new CaseEntry.Written(dialect.performer().getName(), "perform", sequence.parameters(), true, false));
    }
}
