package dev.accord.internal.conformance.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.internal.conformance.worker.LocalRanks;
import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.results.Condition;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorldTest {
    private static final Api API =
            Specs.of(List.of(new SourceFile("box.accord", """
            api box {}
            errors Error: i32 { OK = 0 BAD = 1 }
            handle Box
            host fn open(box: out Box) -> status
            host fn touch() -> status
            host fn close(box: Box) -> status { releases box }
            host fn put(box: Box, inside: Box) -> status { binds box to inside }
            """))).checked().getFirst();

    private static Consumer<World> body = _ -> {};

    private final AtomicInteger opened = new AtomicInteger();
    private final Set<Value> live = ConcurrentHashMap.newKeySet();
    private final Map<Value, Value> holders = new ConcurrentHashMap<>();
    private Runnable onTouch = () -> {};
    private final Device device = Reference.device("jvm");
    private final LocalRanks ranks =
            new LocalRanks(API, new Opened("", this::provide, UnaryOperator.identity(), Optional.empty()), device, 3);

    /** Nested, so that only the runner finds it. */
    static final class Script {
        @Case(name = "script")
        void run(World world) {
            body.accept(world);
        }
    }

    @Test
    void aCleanFixtureServesTheNextCaseAndWhatACaseMakesDoesNot() {
        for (int i = 0; i < 4; i++) {
            assertThat(run(false, world -> {
                        assertThat(live).contains(pooled(world, "a", true));
                        open(world);
                    }))
                    .isEqualTo("pass ");
        }
        assertThat(opened).hasValue(3 + 4 * 3);
        assertThat(live).hasSize(3);
    }

    @Test
    void aFreshCaseNeitherTakesFromThePoolNorAddsToIt() {
        run(false, world -> pooled(world, "a", true));
        run(true, world -> pooled(world, "a", true));
        assertThat(opened).hasValue(6);
        assertThat(live).hasSize(3);
    }

    @Test
    void aFindingDropsTheFixture() {
        assertThat(run(false, world -> {
                    pooled(world, "a", true);
                    world.on(2, () -> {
                        throw new AssertionError("no");
                    });
                }))
                .isEqualTo("fail no");
        assertThat(live).isEmpty();
    }

    @Test
    void whenOneRankLeavesItUncleanAllMakeANewOne() {
        run(false, world -> pooled(world, "a", world.rank() != 1));
        assertThat(live).hasSize(2);
        run(false, world -> pooled(world, "a", true));
        assertThat(opened).hasValue(6);
        assertThat(live).hasSize(3);
    }

    @Test
    void aFixtureThatACaseClosedIsNotUsedAgain() {
        run(false, world -> world.invoker().invoke("close", Map.of("box", pooled(world, "a", true))));
        assertThat(run(false, world -> assertThat(live).contains(pooled(world, "a", true))))
                .isEqualTo("pass ");
    }

    @Test
    void whatAnOlderHandleHoldsIsReleasedAfterIt() {
        run(true, world -> {
            Value older = open(world);
            world.invoker().invoke("put", Map.of("box", open(world), "inside", older));
        });
        assertThat(holders).hasSize(3);
        assertThat(live).isEmpty();
    }

    @Test
    void anUnsupportedFixtureIsTriedOnce() {
        AtomicInteger tries = new AtomicInteger();
        for (int i = 0; i < 5; i++) {
            assertThat(run(
                            false,
                            world -> world.pooled(
                                    "a",
                                    () -> {
                                        tries.incrementAndGet();
                                        throw Ending.unsupported("no boxes");
                                    },
                                    _ -> true)))
                    .isEqualTo("unsupported no boxes");
        }
        assertThat(tries).hasValueBetween(1, 3);
    }

    @Test
    void thePoolIsBounded() {
        IntStream.range(0, 12).forEach(i -> run(false, world -> pooled(world, "key " + i, true)));
        assertThat(live).hasSize(3 * 3);
    }

    @Test
    void freeThreadsAreInTheProviderAtOnce() {
        Phaser all = new Phaser(4);
        onTouch = all::arriveAndAwaitAdvance;
        assertThat(run(true, world -> world.on(0, () -> world.inParallel(4, Sharing.FREE, _ -> touch(world)))))
                .isEqualTo("pass ");
        assertThat(all.getPhase()).isEqualTo(1);
    }

    @Test
    void serializedThreadsNeverAre() {
        AtomicInteger inside = new AtomicInteger();
        onTouch = () -> {
            assertThat(inside.incrementAndGet()).isEqualTo(1);
            LockSupport.parkNanos(20_000_000);
            inside.decrementAndGet();
        };
        assertThat(run(true, world -> world.on(0, () -> world.inParallel(4, Sharing.SERIALIZED, _ -> touch(world)))))
                .isEqualTo("pass ");
    }

    @Test
    void theFirstThreadToFailEndsTheOthersAndGivesTheVerdict() {
        assertThat(run(
                        true,
                        world -> world.inParallel(2, Sharing.APART, thread -> {
                            if (thread == 1) {
                                throw new AssertionError("thread 1");
                            }
                            world.poll(
                                    "ever",
                                    Duration.ofHours(1),
                                    () -> world.attempt(() -> touch(world)).is(Condition.Relation.EQUAL, 1));
                        })))
                .isEqualTo("fail thread 1");
    }

    private String run(boolean fresh, Consumer<World> script) {
        body = script;
        Message.Finished finished = ranks.run(
                new CaseEntry(
                        "box/" + opened,
                        List.of(),
                        List.of(),
                        3,
                        false,
                        false,
                        new CaseEntry.Written(Script.class.getName(), "run", Map.of(), fresh, false)),
                1,
                fresh);
        return finished.verdict().id() + " " + finished.detail();
    }

    private static Value pooled(World world, String key, boolean clean) {
        return world.pooled(key, () -> open(world), _ -> clean);
    }

    private static Value open(World world) {
        return world.invoker().invoke("open", Map.of()).output("box");
    }

    private static void touch(World world) {
        world.invoker().invoke("touch", Map.of());
    }

    private Reply provide(String function, Map<String, Value> arguments) {
        switch (function) {
            case "open" -> {
                Value box = new Value.Handle("Box", opened.incrementAndGet());
                live.add(box);
                return new Reply(0, Value.NULL, Map.of("box", box));
            }
            case "put" -> holders.put(arguments.get("box"), arguments.get("inside"));
            case "close" -> {
                if (live.contains(holders.getOrDefault(arguments.get("box"), Value.NULL))) {
                    return Reply.failure(1);
                }
                assertThat(live.remove(arguments.get("box"))).isTrue();
            }
            default -> onTouch.run();
        }
        return Reply.failure(0);
    }
}
