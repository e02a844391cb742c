package dev.accord.internal.conformance.worker;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.internal.conformance.record.Recorder;
import dev.accord.internal.conformance.script.Helpers;
import dev.accord.internal.conformance.script.ScriptRunner;
import dev.accord.internal.conformance.world.Belongings;
import dev.accord.internal.conformance.world.Disposal;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Seat;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.generator.derive.DerivedCase;
import dev.accord.internal.model.Api;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Verdict;
import dev.accord.kernel.Device;
import dev.accord.runtime.ApiException;
import dev.accord.runtime.NotSupportedException;
import java.util.Optional;

/** One rank of one case after another, each from its first call to its tear-down. Pooled fixtures stay with it. */
public final class RankRun {
    private final Api api;
    private final Recorder recorder;
    private final World world;

    public RankRun(Api api, Opened provider, Device device) {
        Belongings belongings = new Belongings(api, provider.invoker());
        this.api = api;
        this.recorder = new Recorder(api, belongings);
        this.world = new World(
                recorder,
                belongings,
                new Helpers(api, provider.aim().apply(recorder)),
                new World.Accelerator(device, provider.deviceLibrary()));
    }

    /**
     * Runs a case up to its tear-down.
     *
     * @param direct whether to spare a written case JUnit's engine, which takes longer than most cases do
     */
    public Message.Finished run(CaseEntry entry, Seat seat, Recorder.Sink sink, boolean direct) {
        recorder.begin(sink);
        world.begin(seat);
        Optional<Throwable> thrown;
        try {
            thrown = body(entry, direct);
            if (thrown.isEmpty() && entry.ranks() > 1) {
                // Another rank may still need this one's progress.
                world.barrier();
            }
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            thrown = Optional.of(e);
        }
        Message.Finished finished = thrown.map(this::judge).orElse(finished(Verdict.PASS, ""));
        recorder.flush();
        return finished;
    }

    /** Releases what the case opened, and then its memory. */
    public void tearDown(Disposal disposal) {
        recorder.add(new Step.TearDown());
        world.end(disposal);
        recorder.flush();
    }

    private Optional<Throwable> body(CaseEntry entry, boolean direct) {
        if (entry.written() != null) {
            return WrittenCases.run(world, entry.written(), direct);
        }
        ScriptRunner.run(world, DerivedCase.find(api, entry.id()), world::releaseHandles);
        return Optional.empty();
    }

    private Message.Finished judge(Throwable thrown) {
        String message = String.valueOf(thrown.getMessage());
        return switch (thrown) {
            case Ending ending -> finished(ending.verdict(), message);
            case NotSupportedException _ -> finished(Verdict.UNSUPPORTED, message);
            case AssertionError _ -> finished(Verdict.FAIL, message);
            case ApiException _ -> finished(Verdict.FAIL, world.refusal());
            default -> {
                thrown.printStackTrace();
                yield finished(Verdict.BLOCKED, "the case could not go on: " + thrown);
            }
        };
    }

    private Message.Finished finished(Verdict verdict, String detail) {
        return new Message.Finished(world.rank(), verdict, detail);
    }
}
