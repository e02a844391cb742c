package dev.accord.internal.conformance.rma.host;

import dev.accord.internal.conformance.rma.Flavour;
import dev.accord.internal.conformance.rma.Job;
import dev.accord.internal.conformance.rma.Ranks;
import dev.accord.internal.conformance.rma.Sync;
import dev.accord.internal.conformance.rma.Window;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import dev.accord.rma.LockType;
import dev.accord.rma.Mode;
import dev.accord.rma.RmaApi;
import dev.accord.rma.Rules;
import dev.accord.rma.Win;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtendWith;

/** Epochs in which the target takes part. */
@Group("rma/active")
@ExtendWith(Ranks.class)
final class ActiveCases {
    @Case(name = "fence", ranks = 2)
    @Verifies(Rules.WIN_FENCE_COMPLETES)
    void aFenceCompletesBothSides(Job job, @Sweep Move move, @Sweep Flavour flavour, @Sweep({8, 300_007}) long length) {
        Window window = job.window(flavour, length);
        List.of("first", "second").forEach(name -> new Traffic(window, move, name, 0, length).around(Sync.FENCE, 1));
    }

    @Case(name = "late-fence", ranks = 2)
    @Verifies(Rules.WIN_FENCE_WAITS)
    void anOperationWaitsForItsTargetsFence(Job job, @Sweep Flavour flavour, @Sweep boolean asserted) {
        Traffic traffic = Traffic.in(job, flavour, asserted ? Move.PUT : Move.GET_ACCUMULATE, 40);
        Win win = traffic.window().win();
        job.world().on(1, job.world()::settle);
        traffic.fillWindow();
        job.mpi().winFence(asserted ? Mode.NOPRECEDE : Mode.NONE, win);
        job.world().on(0, () -> traffic.issue(1));
        job.mpi().winFence(Mode.NONE, win);
        traffic.endAtOrigin();
        traffic.checkWindow(job.rank() - 1);
    }

    @Case(name = "assertions", ranks = 2)
    @Verifies(Rules.WIN_FENCE_ASSERTED)
    void aTrueAssertionChangesNoResult(
            Job job, @Sweep Sync sync, @Sweep Flavour flavour, @Sweep(names = {"put", "get"}) Move move) {
        RmaApi mpi = job.mpi();
        Traffic traffic = Traffic.in(job, flavour, move, 40);
        Window window = traffic.window();
        Win win = window.win();
        int peer = job.peer(1);
        Mode noPut = move.writes() ? Mode.NONE : Mode.NOPUT;
        switch (sync) {
            case FENCE -> {
                traffic.fillWindow();
                mpi.winFence(Mode.NOPRECEDE.with(noPut), win);
                traffic.issue(peer);
                mpi.winFence(Mode.NOSTORE.with(Mode.NOPUT, Mode.NOSUCCEED), win);
            }
            case POST -> {
                traffic.fillWindow();
                job.group(List.of(peer)).winPost(Mode.NOCHECK.with(noPut), win);
                job.barrier();
                job.group(List.of(peer)).winStart(Mode.NOCHECK, win);
                traffic.issue(peer);
                win.winComplete();
                win.winWait();
            }
            case EXCLUSIVE, SHARED, LOCK_ALL -> {
                window.prepare(traffic::fillWindow);
                if (sync == Sync.LOCK_ALL) {
                    mpi.winLockAll(Mode.NOCHECK, win);
                } else {
                    mpi.winLock(sync == Sync.SHARED ? LockType.SHARED : LockType.EXCLUSIVE, peer, Mode.NOCHECK, win);
                }
                traffic.issue(peer);
                window.unlock(sync, peer);
                window.inspect(() -> {});
                job.barrier();
            }
        }
        traffic.endAtOrigin();
        traffic.checkWindow(peer);
        if (!sync.isPassive()) {
            new Traffic(window, move, "afterwards", 3, 40).around(sync, 1);
        }
    }

    @Case(name = "unchecked-lock", ranks = 2)
    @Verifies(Rules.WIN_FENCE_ASSERTED)
    void aLockWithNoCheckIsReleased(Job job, @Sweep boolean all) {
        Traffic traffic = Traffic.in(job, Flavour.CREATE, Move.PUT, 40);
        Window window = traffic.window();
        if (all) {
            job.mpi().winLockAll(Mode.NOCHECK, window.win());
        } else {
            job.mpi().winLock(LockType.EXCLUSIVE, job.peer(1), Mode.NOCHECK, window.win());
        }
        window.unlock(all ? Sync.LOCK_ALL : Sync.EXCLUSIVE, job.peer(1));
        job.barrier();
        traffic.around(Sync.EXCLUSIVE, 1);
    }

    @Case(name = "sequence", ranks = 2, always = "first=fence,second=post")
    @Verifies(Rules.WIN_FENCE_THEN_OTHERS)
    void oneKindOfEpochCanFollowAnother(Job job, @Sweep Sync first, @Sweep Sync second, @Sweep Flavour flavour) {
        Window window = job.window(flavour, 64);
        new Traffic(window, Move.PUT, "first", 3, 40).around(first, 1);
        // No rank may lock a window that is still exposed.
        job.barrier();
        new Traffic(window, Move.GET_ACCUMULATE, "second", 5, 40).around(second, 1);
        job.barrier();
        new Traffic(window, Move.PUT, "third", 7, 40).around(first, 1);
    }

    @Case(name = "early-post", ranks = 2)
    @Verifies(Rules.WIN_POST_LOCAL)
    void aPostReturnsBeforeTheOriginStarts(Job job, @Sweep Flavour flavour) {
        Window window = job.window(flavour, 64);
        Signal posted = new Signal(job, 1);
        if (job.rank() == 1) {
            job.group(List.of(0)).winPost(Mode.NONE, window.win());
            posted.raise();
            window.win().winWait();
        } else {
            job.world().check(() -> posted.await("the target's post to return"));
            job.group(List.of(1)).winStart(Mode.NONE, window.win());
            window.win().winComplete();
        }
    }

    @Case(name = "late-post", ranks = 2)
    @Verifies(Rules.WIN_START_WAITS)
    void anOperationWaitsForItsTargetsPost(Job job, @Sweep Flavour flavour, @Sweep(names = {"put", "get"}) Move move) {
        Window window = job.window(flavour, 64);
        // The second start must not take the first post for its own.
        for (String name : List.of("first", "second")) {
            Traffic traffic = new Traffic(window, move, name, 3, 40);
            job.world().on(1, () -> job.world().settle(World.SETTLING.dividedBy(3)));
            window.epoch(Sync.POST, rank -> rank == 0 ? 1 : -1, traffic::fillWindow, traffic::issue, () -> {
                traffic.endAtOrigin();
                traffic.checkWindow(job.rank() - 1);
            });
        }
    }

    @Case(name = "empty", ranks = 2)
    @Verifies(Rules.WIN_START_EMPTY)
    void anEpochMayHaveNothingInIt(Job job, @Sweep Flavour flavour, @Sweep boolean noRanks) {
        Traffic traffic = Traffic.in(job, flavour, Move.PUT, 40);
        traffic.window()
                .epoch(
                        Sync.POST,
                        rank -> noRanks ? -1 : 1 - rank,
                        traffic::fillWindow,
                        _ -> {},
                        () -> traffic.checkWindow(-1));
        traffic.around(Sync.POST, 1);
    }

    @Case(name = "complete", ranks = 2)
    @Verifies(Rules.WIN_COMPLETE_LOCAL)
    void completingFreesTheOriginsBuffers(
            Job job, @Sweep Move move, @Sweep Flavour flavour, @Sweep({8, 300_007}) long length) {
        Traffic traffic = Traffic.in(job, flavour, move, length);
        Win win = traffic.window().win();
        traffic.fillWindow();
        job.group(List.of(job.peer(1))).winPost(Mode.NONE, win);
        job.group(List.of(job.peer(1))).winStart(Mode.NONE, win);
        traffic.issue(job.peer(1));
        win.winComplete();
        traffic.endAtOrigin();
        win.winWait();
        traffic.checkWindow(job.peer(1));
    }

    @Case(name = "wait", ranks = 3)
    @Verifies(Rules.WIN_WAIT_COMPLETES)
    void aWaitOutlastsTheSlowestOrigin(Job job, @Sweep Flavour flavour) {
        World world = job.world();
        Window window = job.window(flavour, 64);
        List<Traffic> parts =
                List.of(new Traffic(window, Move.PUT, "data", 0, 32), new Traffic(window, Move.PUT, "data", 32, 32));
        window.epoch(
                Sync.POST,
                rank -> rank == 2 ? -1 : 2,
                parts.getFirst()::fillWindow,
                target -> {
                    world.on(0, world::settle);
                    parts.get(job.rank()).issue(target);
                },
                () -> world.on(
                        2,
                        () -> IntStream.range(0, 2)
                                .forEach(i -> BufferAssert.assertThat(
                                                parts.get(i).stretch(), "what rank " + i + " wrote")
                                        .holds(parts.get(i).sent(i)))));
    }

    @Case(name = "test", ranks = 2)
    @Verifies(Rules.WIN_TEST_FLAG)
    void aTestSucceedsOnceTheOriginHasCompleted(Job job, @Sweep Flavour flavour) {
        World world = job.world();
        Traffic traffic = Traffic.in(job, flavour, Move.PUT, 70_001);
        Win win = traffic.window().win();
        traffic.fillWindow();
        if (job.rank() == 0) {
            job.barrier();
            job.group(List.of(1)).winStart(Mode.NONE, win);
            traffic.issue(1);
            win.winComplete();
            return;
        }
        job.group(List.of(0)).winPost(Mode.NONE, win);
        win.winTest();
        ObservedAssert.assertThat(world.recorder().output("flag").as("the flag, before the origin has started"))
                .is(0);
        job.barrier();
        world.await("the end of the epoch", () -> {
            win.winTest();
            return world.recorder().output("flag").is(Condition.Relation.UNEQUAL, 0);
        });
        traffic.checkWindow(0);
    }
}
