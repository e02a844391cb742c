package dev.accord.internal.conformance.world;

import dev.accord.internal.conformance.record.Recorder;
import dev.accord.internal.conformance.record.Symbols;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Verdict;
import dev.accord.runtime.ApiException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One rank's fixtures that outlive a case, and the release of all that a case or a fixture holds. */
final class FixturePool {
    /** An idle endpoint can hold a hundred megabytes, and touching new memory costs more than making one again. */
    private static final int LIMIT = 3;

    /**
     * A fixture.
     *
     * @param batch the same in the ranks that made theirs together
     */
    private record Entry(
            Object key, String batch, Object fixture, BooleanSupplier isClean, Holdings holdings, Symbols symbols) {}

    private final Recorder recorder;
    private final Belongings belongings;
    private final Deque<Entry> idle = new ArrayDeque<>();
    /** Why the provider cannot make a fixture, by its key. */
    private final Map<Object, String> unsupported = new HashMap<>();

    private final List<Entry> used = new ArrayList<>();

    /** The case's own, and after them those of a fixture that is being made or could not be. */
    private final List<Holdings> open = new ArrayList<>();

    /** Kept reachable, since the provider may still use their memory. */
    private final List<Holdings> abandoned = new ArrayList<>();

    private boolean making;

    FixturePool(Recorder recorder, Belongings belongings) {
        this.recorder = recorder;
        this.belongings = belongings;
    }

    void beginCase() {
        enter();
    }

    /** Where what is made now belongs. */
    Holdings current() {
        return open.getLast();
    }

    /** The calls that drive progress for all that the case uses. */
    void forEachProgress(Consumer<Runnable> action) {
        used.forEach(it -> it.holdings().progress.forEach(action));
        open.forEach(it -> it.progress.forEach(action));
    }

    /**
     * Gives a fixture from the pool if every rank has its part of the same one, and otherwise a new one.
     *
     * @param exchange gives each rank's answer
     */
    @SuppressWarnings("unchecked")
    <T> T take(
            Object key,
            Seat seat,
            java.util.function.Function<String, List<String>> exchange,
            Supplier<T> make,
            Predicate<T> isClean) {
        if (seat.fresh() || making) {
            return make.get();
        }
        String lacking = unsupported.get(key);
        if (lacking != null) {
            throw Ending.unsupported(lacking);
        }
        Entry found =
                idle.stream().filter(it -> it.key().equals(key)).findFirst().orElse(null);
        boolean agreed =
                Set.copyOf(exchange.apply(found == null ? "" : found.batch())).size() == 1;
        if (found != null) {
            idle.removeIf(it -> it.holdings().equals(found.holdings()));
            if (agreed) {
                used.add(found);
                recorder.add(new Step.Reuse(key.toString()));
                recorder.symbols().addAll(found.symbols());
                return (T) found.fixture();
            }
            recorder.unrecorded(() -> release(List.of(found.holdings())));
        }
        Holdings holdings = enter();
        T fixture;
        making = true;
        try {
            fixture = make.get();
        } catch (Ending ending) {
            if (ending.verdict() == Verdict.UNSUPPORTED) {
                unsupported.put(key, String.valueOf(ending.getMessage()));
            }
            throw ending;
        } finally {
            making = false;
        }
        open.remove(holdings);
        belongings.assignTo(current());
        used.add(new Entry(
                key,
                seat.seed() + "/" + used.size(),
                fixture,
                () -> isClean.test(fixture),
                holdings,
                recorder.symbols().copy()));
        return fixture;
    }

    /** Releases what the case has made so far, and lets it go on. */
    void releaseCasesHandles() {
        open.forEach(it -> it.progress.clear());
        var _ = belongings.release(recorder, open);
    }

    void endCase(Disposal disposal) {
        List<Holdings> ending = new ArrayList<>(open);
        if (disposal == Disposal.KEEP_FIXTURES
                && !used.isEmpty()
                && used.stream().allMatch(this::isClean)
                && belongings.release(recorder, open)) {
            used.reversed().forEach(idle::addFirst);
        } else {
            used.forEach(it -> ending.add(it.holdings()));
        }
        if (disposal == Disposal.ABANDON) {
            abandoned.addAll(ending);
            ending.clear();
        }
        while (idle.size() > LIMIT) {
            ending.add(idle.removeLast().holdings());
        }
        used.clear();
        open.clear();
        release(ending);
    }

    private boolean isClean(Entry entry) {
        AtomicBoolean clean = new AtomicBoolean();
        try {
            recorder.unrecorded(() -> clean.set(
                    belongings.isWhole(entry.holdings()) && entry.isClean().getAsBoolean()));
        } catch (ApiException | Ending | AssertionError _) {
            // What cannot even be examined is not used again.
        }
        return clean.get();
    }

    private Holdings enter() {
        open.add(new Holdings());
        belongings.assignTo(current());
        return current();
    }

    private void release(List<Holdings> ending) {
        var _ = belongings.release(recorder, ending);
        ending.forEach(it -> it.arena.close());
    }
}
