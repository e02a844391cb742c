package dev.accord.internal.conformance.ccl;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.ccl.DataType;
import dev.accord.ccl.RedOp;
import dev.accord.ccl.Rules;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Image;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.ccl.Questions;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the collectives give, on 1 to 8 ranks. The counts of 32-bit elements lie around 64 KiB and 256 KiB, where the
 * reference changes its algorithm and begins to cut arrays into pieces.
 */
@Group("ccl/collective")
final class CollectiveCases {
    static boolean isReal(DataType type) {
        return new Scalars(type).isReal();
    }

    static boolean isRank(int size, int root) {
        return root < size;
    }

    @Case(name = "reductions", ranks = 3, always = "type=uint64,op=max")
    @Verifies(Rules.ALL_REDUCE_RESULT)
    void everyTypeHasEveryReduction(
            World world,
            @Sweep DataType type,
            @Sweep(names = {"sum", "prod", "max", "min"}) RedOp op,
            @Sweep({503, 70_001}) long count,
            @Sweep(names = {"apart", "in_place"}) Trial.Buffers buffers) {
        Trial.run(Team.of(world), new Trial.Plan(Collective.ALL_REDUCE, type, op, count, 0, buffers, "data"));
    }

    @Case(name = "reduce-types", ranks = 3, as = Placement.THREADS, always = "type=int8,op=max")
    @Verifies(Rules.REDUCE_RESULT)
    void theRootsReductionKnowsEveryType(World world, @Sweep DataType type, @Sweep(names = {"sum", "max"}) RedOp op) {
        rooted(Team.of(world), new Trial.Plan(Collective.REDUCE, type, op, 103, 2, Trial.Buffers.IN_PLACE, "data"));
    }

    @Case(name = "all-reduce", ranks = 8, as = Placement.THREADS)
    @Verifies(Rules.ALL_REDUCE_SIZES)
    void anyCountOnAnyNumberOfRanks(
            World world,
            @Sweep({1, 2, 3, 4, 5, 6, 7, 8}) int size,
            @Sweep({0, 1, 7, 1021, 16_383, 16_384, 16_385, 65_537}) long count,
            @Sweep Trial.Buffers buffers) {
        Team.ofFirst(
                world,
                size,
                team -> Trial.run(
                        team,
                        new Trial.Plan(Collective.ALL_REDUCE, DataType.INT32, RedOp.SUM, count, 0, buffers, "data")));
    }

    @Case(name = "long", ranks = 2)
    @Verifies(Rules.ALL_REDUCE_SIZES)
    void aLongArrayIsWhole(
            World world,
            @Sweep({131_071, 131_072, 131_073, 600_011}) long count,
            @Sweep(names = {"apart", "in_place"}) Trial.Buffers buffers,
            @Sweep boolean host) {
        Trial.run(
                host ? Team.at(Site.host(world)) : Team.of(world),
                new Trial.Plan(Collective.ALL_REDUCE, DataType.FLOAT32, RedOp.SUM, count, 0, buffers, "data"));
    }

    @Case(name = "average", ranks = 8, as = Placement.THREADS)
    @Verifies(Rules.ALL_REDUCE_AVERAGE)
    void anAverageIsDividedOnce(
            World world,
            @Sweep({1, 3, 8}) int size,
            @Sweep DataType type,
            @Sweep({13, 70_001}) long count,
            @Sweep(names = {"all_reduce", "reduce", "reduce_scatter"}) Collective collective) {
        long each = count / collective.sent(size);
        Team.ofFirst(world, size, team -> Trial.run(team, Trial.Plan.of(collective, type, RedOp.AVG, each)));
    }

    @Case(name = "equal", ranks = 3, where = "isReal")
    @Verifies(Rules.ALL_REDUCE_EQUAL)
    void everyRankGetsTheSameBits(World world, @Sweep DataType type, @Sweep({251, 40_009}) long count) {
        Buffer own = bits(Team.of(world), type, count);
        Buffer first = world.shareBytes("first", 0, () -> own);
        world.check(() -> new Image(first.memory().toArray(JAVA_BYTE)).check(own, "the result, beside rank 0's"));
    }

    @Case(name = "repeatable", ranks = 3)
    @Verifies(Rules.ALL_REDUCE_REPEATABLE)
    void theOrderOfArrivalChangesNoBit(World world, @Sweep({251, 40_009}) long count) {
        Team team = Team.of(world);
        Image first = new Image(bits(team, DataType.FLOAT32, count).memory().toArray(JAVA_BYTE));
        for (int late = 0; late < team.size(); late++) {
            world.on(late, () -> world.settle(World.SETTLING.dividedBy(6)));
            Buffer again = bits(team, DataType.FLOAT32, count);
            world.check(() -> first.check(again, "the result, beside the first run's"));
        }
    }

    @Case(name = "overflow", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.ALL_REDUCE_OVERFLOW)
    void aSumMayWrapAround(World world) {
        Team team = Team.of(world);
        Guarded both = new Guarded(team.site(), "both", new Scalars(DataType.UINT8), 1, false).store(0, 1, _ -> 200);
        Collective.ALL_REDUCE.issue(
                team, new Collective.Arguments(both.at(0), both.at(0), 1, DataType.UINT8, RedOp.SUM, 0));
        team.site().synchronize();
        world.observeAtEnd(
                "200 and 200 give " + Byte.toUnsignedInt(both.load().memory().get(JAVA_BYTE, 0)) + " in 8 bits");
    }

    @Case(name = "reduce", ranks = 8, as = Placement.THREADS, where = "isRank")
    @Verifies(Rules.REDUCE_RESULT)
    void onlyTheRootGetsAReduction(
            World world,
            @Sweep({1, 2, 5, 8}) int size,
            @Sweep({0, 1, 2, 3, 4, 5, 6, 7}) int root,
            @Sweep({0, 13, 16_385}) long count,
            @Sweep Trial.Buffers buffers) {
        Team.ofFirst(
                world,
                size,
                team -> rooted(
                        team,
                        new Trial.Plan(Collective.REDUCE, DataType.INT64, RedOp.MAX, count, root, buffers, "data")));
    }

    @Case(name = "broadcast", ranks = 8, as = Placement.THREADS, where = "isRank")
    @Verifies(Rules.BROADCAST_RESULT)
    void everyRankGetsTheRoots(
            World world,
            @Sweep({1, 2, 5, 8}) int size,
            @Sweep({0, 1, 2, 3, 4, 5, 6, 7}) int root,
            @Sweep({0, 13, 140_009}) long count,
            @Sweep Trial.Buffers buffers) {
        Team.ofFirst(
                world,
                size,
                team -> rooted(
                        team,
                        new Trial.Plan(
                                Collective.BROADCAST, DataType.BFLOAT16, RedOp.MAX, count, root, buffers, "data")));
    }

    @Case(name = "all-gather", ranks = 8, as = Placement.THREADS)
    @Verifies(Rules.ALL_GATHER_RESULT)
    void partsLieInTheOrderOfTheRanks(
            World world,
            @Sweep({1, 2, 3, 6, 8}) int size,
            @Sweep({0, 1, 13, 16_385}) long count,
            @Sweep Trial.Buffers buffers,
            @Sweep(names = {"uint8", "float32"}) DataType type) {
        Team.ofFirst(
                world,
                size,
                team -> Trial.run(
                        team, new Trial.Plan(Collective.ALL_GATHER, type, RedOp.MAX, count, 0, buffers, "data")));
    }

    @Case(name = "reduce-scatter", ranks = 8, as = Placement.THREADS)
    @Verifies(Rules.REDUCE_SCATTER_RESULT)
    void eachRankGetsItsPartOfAReduction(
            World world,
            @Sweep({1, 2, 3, 7, 8}) int size,
            @Sweep({0, 1, 13, 16_385}) long count,
            @Sweep Trial.Buffers buffers,
            @Sweep(names = {"sum", "min"}) RedOp op,
            @Sweep(names = {"float16", "uint32"}) DataType type) {
        Team.ofFirst(
                world,
                size,
                team -> Trial.run(
                        team, new Trial.Plan(Collective.REDUCE_SCATTER, type, op, count, 0, buffers, "data")));
    }

    @Case(name = "all-to-all", ranks = 8, as = Placement.THREADS)
    @Verifies(Rules.ALL_TO_ALL_RESULT)
    void eachRankHasAPartForEach(
            World world,
            @Sweep({1, 2, 3, 5, 8}) int size,
            @Sweep({0, 1, 13, 16_385}) long count,
            @Sweep(names = {"apart", "odd"}) Trial.Buffers buffers,
            @Sweep(names = {"int8", "float32"}) DataType type) {
        Team.ofFirst(
                world,
                size,
                team -> Trial.run(
                        team, new Trial.Plan(Collective.ALL_TO_ALL, type, RedOp.MAX, count, 0, buffers, "data")));
    }

    @Case(name = "sequence", ranks = 3)
    @Verifies(Rules.ALL_REDUCE_SIZES)
    void oneCollectiveFollowsAnother(World world, @Sweep({0, 37, 70_001}) long count) {
        Team team = Team.of(world);
        List<Trial> trials = Stream.of(Collective.values())
                .flatMap(it ->
                        Stream.of(Trial.Plan.of(it, it + " first").times(count), Trial.Plan.of(it, it + " second")))
                .map(it -> new Trial(team, it))
                .toList();
        trials.forEach(Trial::issue);
        trials.forEach(Trial::finish);
    }

    /** Unless it is in place, a rank other than the root has no buffer where it needs none, and has one where it is odd. */
    private static void rooted(Team team, Trial.Plan plan) {
        Trial trial = new Trial(team, plan);
        Collective.Arguments it = trial.arguments();
        boolean bare = plan.buffers() == Trial.Buffers.APART && team.rank() != plan.root();
        boolean reduces = plan.collective() == Collective.REDUCE;
        trial.issue(new Collective.Arguments(
                        bare && !reduces ? null : it.send(),
                        bare && reduces ? null : it.receive(),
                        it.count(),
                        it.type(),
                        it.op(),
                        it.root()))
                .finish();
    }

    private static Buffer bits(Team team, DataType type, long count) {
        Trial trial = new Trial(team, Trial.Plan.of(Collective.ALL_REDUCE, type, RedOp.SUM, count)).issue();
        team.site().synchronize();
        return trial.receive.load();
    }
}
