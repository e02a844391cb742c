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
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.rma.Questions;
import dev.accord.internal.results.Payload;
import dev.accord.rma.Datatype;
import dev.accord.rma.Mode;
import dev.accord.rma.RmaApi;
import dev.accord.rma.Rules;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.extension.ExtendWith;

/** Who may be in a passive epoch at once. */
@Group("rma/lock")
@ExtendWith(Ranks.class)
final class LockCases {
    private static final int HALF = 24;

    /** A call that a target may sit in. */
    enum Blocked {
        BARRIER,
        ALLGATHER,
        /** Of another window. */
        FENCE
    }

    static boolean conflict(Sync holder, Sync waiter) {
        return holder != waiter;
    }

    static boolean oneIsExclusive(Sync holder, Sync waiter) {
        return holder == Sync.EXCLUSIVE || waiter == Sync.EXCLUSIVE;
    }

    @Case(name = "exclusive", ranks = 2, where = "oneIsExclusive")
    @Verifies(Rules.WIN_LOCK_EXCLUSIVE)
    void aLockKeepsOutOneThatConflicts(
            Job job,
            @Sweep(names = {"exclusive", "shared"}) Sync holder,
            @Sweep(names = {"exclusive", "shared"}) Sync waiter,
            @Sweep({0, 1}) int target,
            @Sweep Flavour flavour) {
        contend(job, flavour, holder, waiter, target, false);
    }

    @Case(name = "third-party", ranks = 3)
    @Verifies(Rules.WIN_LOCK_EXCLUSIVE)
    void twoOriginsKeepEachOtherOut(Job job, @Sweep Flavour flavour) {
        contend(job, flavour, Sync.EXCLUSIVE, Sync.EXCLUSIVE, 2, false);
    }

    @Case(name = "all", ranks = 2, where = "conflict")
    @Verifies(Rules.WIN_LOCK_ALL_SHARED)
    void lockingAllConflictsWithAnExclusiveLock(
            Job job,
            @Sweep(names = {"exclusive", "lock_all"}) Sync holder,
            @Sweep(names = {"exclusive", "lock_all"}) Sync waiter,
            @Sweep({0, 1}) int target,
            @Sweep Flavour flavour) {
        contend(job, flavour, holder, waiter, target, false);
    }

    @Case(name = "own", ranks = 2)
    @Verifies(Rules.WIN_LOCK_OWN)
    void aLockGuardsTheOwnersLoadsAndStores(Job job, @Sweep({0, 1}) int target, @Sweep Flavour flavour) {
        contend(job, flavour, Sync.EXCLUSIVE, Sync.SHARED, target, true);
    }

    @Case(name = "shared", ranks = 2)
    @Observes(Questions.WIN_LOCK_SHARED)
    void twoSharedLocksMayBeHeldAtOnce(Job job, @Sweep(names = {"create", "allocate"}) Flavour flavour) {
        Traffic traffic = Traffic.in(job, flavour, Move.GET, 8);
        Window window = traffic.window();
        Signal through = new Signal(job, 1);
        job.world().on(1, job::barrier);
        window.lock(Sync.SHARED, 1);
        traffic.issue(1);
        job.mpi().winFlush(1, window.win());
        if (job.rank() == 0) {
            job.barrier();
            boolean together = through.poll(World.PATIENCE.dividedBy(5)).held();
            job.world().observeAtEnd(together ? "both are held at once" : "the second waits for the first");
        } else {
            through.raise();
        }
        window.unlock(Sync.SHARED, 1);
    }

    @Case(name = "several", ranks = 2)
    @Verifies(Rules.WIN_LOCK_SEVERAL)
    void eachTargetHasItsOwnEpoch(
            Job job,
            @Sweep Flavour flavour,
            @Sweep({0, 1}) int last,
            @Sweep(names = {"exclusive", "shared"}) Sync sync) {
        Window window = job.window(flavour, 64);
        Traffic early = new Traffic(window, Move.PUT, "data", 3, 40);
        Traffic late = new Traffic(window, Move.PUT, "data", 3, 40);
        window.prepare(early::fillWindow);
        if (job.rank() == 0) {
            window.lock(sync, 0);
            window.lock(sync, 1);
            early.issue(1 - last);
            window.unlock(sync, 1 - last);
            early.endAtOrigin();
            late.issue(last);
            window.unlock(sync, last);
        }
        window.inspect(() -> late.checkWindow(0));
    }

    @Case(name = "progress", ranks = 2)
    @Verifies(Rules.WIN_LOCK_PROGRESS)
    void anEpochEndsWhileItsTargetIsBlocked(Job job, @Sweep Blocked in, @Sweep Flavour flavour) {
        Traffic traffic = Traffic.in(job, flavour, Move.GET_ACCUMULATE, 70_001);
        Window window = traffic.window();
        Window other = job.window(Flavour.CREATE, 64);
        window.prepare(traffic::fillWindow);
        if (job.rank() == 0) {
            job.world().settle(World.SETTLING.dividedBy(6));
            window.lock(Sync.EXCLUSIVE, 1);
            traffic.issue(1);
            window.unlock(Sync.EXCLUSIVE, 1);
            traffic.endAtOrigin();
        }
        switch (in) {
            case BARRIER -> job.barrier();
            case ALLGATHER -> job.gather("all", job.world().allocate("own", 8));
            case FENCE -> job.mpi().winFence(Mode.NONE, other.win());
        }
        window.inspect(() -> traffic.checkWindow(job.rank() - 1));
    }

    /**
     * Rank 0 writes two halves under one lock, and tells rank 1 when the first is done. Rank 1 must find both.
     *
     * @param plainly whether a rank that is the target loads and stores, and issues no operation
     */
    private static void contend(Job job, Flavour flavour, Sync holder, Sync waiter, int target, boolean plainly) {
        World world = job.world();
        RmaApi mpi = job.mpi();
        Window window = job.window(flavour, 2 * HALF);
        Payload data = world.payload("data", 2 * HALF);
        Buffer own = world.allocate("own", 2 * HALF);
        Datatype bytes = mpi.byte_();
        boolean direct = plainly && job.rank() == target;
        window.prepare(() -> window.memory().fill(world.payload("before", 2 * HALF)));
        if (job.rank() == 0) {
            own.fill(data);
            IntConsumer write = at -> {
                if (direct) {
                    window.memory().slice(at, HALF).fill(data.part(at, HALF));
                } else {
                    mpi.put(
                            own.memory().asSlice(at),
                            HALF,
                            bytes,
                            target,
                            window.at(target, at),
                            HALF,
                            bytes,
                            window.win());
                    mpi.winFlush(target, window.win());
                }
            };
            window.lock(holder, target);
            write.accept(0);
            job.barrier();
            world.settle(World.SETTLING.dividedBy(3));
            write.accept(HALF);
            window.unlock(holder, target);
            return;
        }
        job.barrier();
        if (job.rank() == 1) {
            Consumer<Buffer> check = found -> world.check(
                    () -> BufferAssert.assertThat(found.slice(0, 2 * HALF), "what the other lock's holder wrote")
                            .holds(data));
            window.lock(waiter, target);
            if (direct) {
                check.accept(window.memory());
                window.unlock(waiter, target);
            } else {
                mpi.get(own.memory(), 2 * HALF, bytes, target, window.at(target, 0), 2 * HALF, bytes, window.win());
                window.unlock(waiter, target);
                check.accept(own);
            }
        }
    }
}
