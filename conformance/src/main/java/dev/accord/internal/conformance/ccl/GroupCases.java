package dev.accord.internal.conformance.ccl;

import static java.util.Objects.requireNonNull;

import dev.accord.ccl.CclApi;
import dev.accord.ccl.DataType;
import dev.accord.ccl.Result;
import dev.accord.ccl.Rules;
import dev.accord.ccl.UniqueId;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sharing;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.ccl.Questions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;

/** Sends and receives, and calls that start together. */
@Group("ccl/group")
final class GroupCases {
    /** More than a library is likely to buffer, so a send waits for its receive. */
    private static final long LONG = 300_007;

    @Case(name = "send", ranks = 2)
    @Verifies(Rules.SEND_DATA)
    void aReceiveGetsWhatWasSent(
            World world,
            @Sweep({0, 1, 1021, 65_537, LONG}) long count,
            @Sweep(names = {"int8", "float16", "uint64"}) DataType type) {
        Team team = Team.of(world);
        Letter letter = new Letter(team, "data", type, count);
        if (team.rank() == 0) {
            letter.send(1);
            team.site().synchronize();
        } else {
            letter.receive(0);
            letter.finish(0);
        }
    }

    @Case(name = "order", ranks = 2)
    @Verifies(Rules.SEND_ORDER)
    void messagesKeepTheirOrder(World world, @Sweep boolean grouped, @Sweep({5, 70_001}) long count) {
        Team team = Team.of(world);
        List<Letter> letters = IntStream.range(0, 4)
                .mapToObj(i -> new Letter(team, "letter " + i, DataType.INT32, count))
                .toList();
        Runnable calls = () -> letters.forEach(team.rank() == 0 ? it -> it.send(1) : it -> it.receive(0));
        if (grouped) {
            team.group(calls);
        } else {
            calls.run();
        }
        team.site().synchronize();
        world.on(1, () -> letters.forEach(it -> it.finish(0)));
    }

    @Case(name = "ring", ranks = 3)
    @Verifies(Rules.GROUP_TOGETHER)
    void ranksExchangeInAnyOrder(World world, @Sweep boolean sendsFirst, @Sweep({3, LONG}) long count) {
        around(Team.of(world), 1, sendsFirst, count);
    }

    @Case(name = "self", ranks = 2)
    @Verifies(Rules.GROUP_SELF)
    void aRankCanSendToItself(World world, @Sweep boolean sendsFirst, @Sweep({0, 3, LONG}) long count) {
        around(Team.of(world), 0, sendsFirst, count);
    }

    @Case(name = "collects", ranks = 2)
    @Verifies(Rules.GROUP_COLLECTS)
    void aCallInAGroupWaitsForNoRank(World world, @Sweep(names = {"all_reduce", "all_to_all"}) Collective collective) {
        Team team = Team.at(Site.host(world));
        Trial trial = new Trial(team, Trial.Plan.of(collective, "data"));
        // Rank 1 makes its call only once rank 0's has returned.
        team.group(() -> {
            world.on(0, trial::issue);
            world.barrier();
            world.on(1, trial::issue);
        });
        trial.finish();
    }

    @Case(name = "collectives", ranks = 3)
    @Verifies(Rules.GROUP_COLLECTIVES)
    void aGroupHasSeveralCollectives(World world, @Sweep({37, 20_011}) long count) {
        Team first = Team.of(world);
        Team second = Team.of(world);
        List<Collective> all = List.of(Collective.values());
        List<Trial> trials = all.stream()
                .map(it -> new Trial(
                        all.indexOf(it) % 2 == 0 ? first : second,
                        Trial.Plan.of(it, it.name()).times(count)))
                .toList();
        first.group(() -> trials.forEach(Trial::issue));
        trials.forEach(Trial::finish);
    }

    @Case(name = "devices")
    @Verifies(Rules.GROUP_DEVICES)
    void oneThreadDrivesSeveralDevices(
            World world, @Sweep Collective collective, @Sweep({2, 3}) int size, @Sweep({37, 70_001}) long count) {
        List<Site> sites =
                IntStream.range(0, size).mapToObj(it -> Site.device(world, it)).toList();
        UniqueId id = Team.sharedId(world);
        Map<Integer, Team> teams = new ConcurrentSkipListMap<>();
        world.inParallel(size, Sharing.APART, rank -> teams.put(rank, Team.join(sites.get(rank), id, rank, size)));
        List<Trial> trials = teams.values().stream()
                .map(it -> new Trial(it, Trial.Plan.of(collective, "data").times(count)))
                .toList();
        requireNonNull(teams.get(0)).group(() -> trials.forEach(Trial::issue));
        trials.forEach(Trial::finish);
    }

    @Case(name = "unopened")
    @Verifies(Rules.GROUP_UNOPENED)
    void anEndNeedsAStart(World world) {
        CclApi ccl = Team.api(world);
        ccl.groupStart();
        ccl.groupEnd();
        ObservedAssert.assertThat(world.attempt(ccl::groupEnd)).is(Result.INVALID_USAGE.value());
    }

    @Case(name = "nested")
    @Observes(Questions.GROUP_NESTED)
    void aGroupMayBeInAnother(World world) {
        CclApi ccl = Team.api(world);
        ccl.groupStart();
        Observed inner = world.attempt(ccl::groupStart);
        world.attempt(ccl::groupEnd);
        throw Ending.observed("a second start gives " + inner + ", and a second end " + world.attempt(ccl::groupEnd));
    }

    private static void around(Team team, int step, boolean sendsFirst, long count) {
        int to = (team.rank() + step) % team.size();
        int from = Math.floorMod(team.rank() - step, team.size());
        Letter letter = new Letter(team, "data", DataType.INT32, count);
        List<Runnable> calls = List.of(() -> letter.send(to), () -> letter.receive(from));
        team.group(() -> (sendsFirst ? calls : calls.reversed()).forEach(Runnable::run));
        letter.finish(from);
    }
}
