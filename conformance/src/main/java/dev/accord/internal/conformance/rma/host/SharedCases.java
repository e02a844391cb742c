package dev.accord.internal.conformance.rma.host;

import dev.accord.internal.conformance.rma.Flavour;
import dev.accord.internal.conformance.rma.Job;
import dev.accord.internal.conformance.rma.Ranks;
import dev.accord.internal.conformance.rma.Sync;
import dev.accord.internal.conformance.rma.Window;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.rma.Questions;
import dev.accord.internal.results.Payload;
import dev.accord.rma.Rules;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtendWith;

/** Loads and stores to other ranks' memory. */
@Group("rma/shared")
@ExtendWith(Ranks.class)
final class SharedCases {
    /** How much memory each of three ranks has. */
    enum Sizes {
        EQUAL(64, 64, 64),
        ODD(13, 4097, 6),
        FIRST_EMPTY(0, 40, 24),
        MIDDLE_EMPTY(24, 0, 40),
        ALL_EMPTY(0, 0, 0);

        private final int first;
        private final int second;
        private final int third;

        Sizes(int first, int second, int third) {
            this.first = first;
            this.second = second;
            this.third = third;
        }

        long of(int rank) {
            return rank == 0 ? first : rank == 1 ? second : third;
        }
    }

    @Case(name = "query", ranks = 3)
    @Verifies(Rules.WIN_SHARED_QUERY_SEGMENT)
    void eachRanksMemoryCanBeFound(Job job, @Sweep Sizes sizes, @Sweep boolean apart) {
        Window window = filled(job, Flavour.SHARED, sizes, apart);
        window.locally(() ->
                IntStream.range(0, job.size()).forEach(rank -> checkQuery(window, rank, rank, sizes.of(rank), apart)));
    }

    @Case(name = "proc-null", ranks = 3)
    @Verifies(Rules.WIN_SHARED_QUERY_PROC_NULL)
    void noRankStandsForTheFirstWithMemory(
            Job job, @Sweep(names = {"odd", "first_empty", "all_empty"}) Sizes sizes, @Sweep boolean apart) {
        Window window = filled(job, Flavour.SHARED, sizes, apart);
        int first = sizes.of(0) == 0 ? 1 : 0;
        window.locally(() -> checkQuery(window, job.mpi().procNull(), first, sizes.of(first), apart));
    }

    @Case(name = "padding", ranks = 2)
    @Observes(Questions.WIN_SHARED_QUERY_PADDING)
    void aSegmentMayBeLargerThanWasAsked(Job job) {
        long size = filled(job, Flavour.SHARED, Sizes.ODD, true)
                .win()
                .winSharedQuery(0)
                .size();
        job.world().observeAtEnd("for " + Sizes.ODD.of(0) + " bytes it gives " + size);
    }

    @Case(name = "other-flavours", ranks = 3)
    @Verifies(Rules.WIN_SHARED_QUERY_OTHER_FLAVORS)
    void anotherFlavourGivesTheMemoryOrNone(
            Job job,
            @Sweep(names = {"create", "allocate"}) Flavour flavour,
            @Sweep(names = {"equal", "odd"}) Sizes sizes) {
        job.requireVersion(4, 1);
        Window window = filled(job, flavour, sizes, false);
        window.locally(() -> {
            for (int rank = 0; rank < job.size(); rank++) {
                if (window.win().winSharedQuery(rank).size() != 0) {
                    checkQuery(window, rank, rank, sizes.of(rank), true);
                }
            }
        });
    }

    @Case(name = "contiguous", ranks = 3)
    @Verifies(Rules.WIN_ALLOCATE_SHARED_CONTIGUOUS)
    void eachRanksMemoryFollowsTheLast(
            Job job, @Sweep(names = {"equal", "odd", "first_empty", "middle_empty"}) Sizes sizes) {
        Window window = filled(job, Flavour.SHARED, sizes, false);
        List<Integer> ranks = IntStream.range(0, job.size())
                .filter(it -> sizes.of(it) > 0)
                .boxed()
                .toList();
        Buffer all = segment(
                window, ranks.getFirst(), ranks.stream().mapToLong(sizes::of).sum());
        job.world().check(() -> {
            long before = 0;
            for (int rank : ranks) {
                window.win().winSharedQuery(rank);
                ObservedAssert.assertThat(job.world().recorder().output("baseptr"))
                        .pointsTo(all.slice(before, 0));
                before += sizes.of(rank);
            }
        });
    }

    @Case(name = "stores", ranks = 2)
    @Verifies(Rules.WIN_SYNC_SHARED)
    void aStoreShowsAfterASyncOnEachSide(Job job, @Sweep boolean apart) {
        World world = job.world();
        Window window = filled(job, Flavour.SHARED, Sizes.EQUAL, apart);
        window.requireUnified();
        Buffer other = segment(window, job.peer(1), 64);
        window.lock(Sync.LOCK_ALL, 0);
        for (int round = 0; round < 3; round++) {
            other.fill(world.payload(round + " to " + job.peer(1), 64));
            meet(window);
            Payload expected = world.payload(round + " to " + job.rank(), 64);
            world.check(() -> BufferAssert.assertThat(window.memory(), "what the other rank stored")
                    .holds(expected));
            meet(window);
        }
        window.unlock(Sync.LOCK_ALL, 0);
    }

    /** Each rank has a unit of its own, and has filled its memory. */
    private static Window filled(Job job, Flavour flavour, Sizes sizes, boolean apart) {
        Window window = job.world()
                .setUp(() -> new Window(
                        job,
                        new Window.Plan(
                                flavour,
                                sizes.of(job.rank()),
                                job.rank() + 2,
                                apart ? Map.of("alloc_shared_noncontig", "true") : Map.of())));
        window.lock(Sync.LOCK_ALL, 0);
        window.memory()
                .fill(job.world().payload("rank " + job.rank(), window.memory().size()));
        meet(window);
        window.unlock(Sync.LOCK_ALL, 0);
        return window;
    }

    private static void meet(Window window) {
        window.win().winSync();
        window.job().barrier();
        window.win().winSync();
    }

    private static Buffer segment(Window window, int rank, long size) {
        return window.job()
                .world()
                .adopt("baseptr", window.win().winSharedQuery(rank).baseptr(), size);
    }

    private static void checkQuery(Window window, int asked, int rank, long size, boolean mayBePadded) {
        World world = window.job().world();
        Buffer memory = segment(window, asked, size);
        world.check(() -> {
            ObservedAssert given = ObservedAssert.assertThat(world.recorder().output("size"));
            var _ = mayBePadded && size > 0 ? given.isAtLeast(size) : given.is(size);
            if (size > 0) {
                ObservedAssert.assertThat(world.recorder().output("disp_unit")).is(rank + 2);
                ObservedAssert.assertThat(world.recorder().output("baseptr")).isNot(0);
                BufferAssert.assertThat(memory, "the memory of rank " + rank)
                        .holds(world.payload("rank " + rank, size));
            }
        });
    }
}
