package dev.accord.junit;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.accord.internal.conformance.catalog.Depth;
import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.conformance.provider.PackagedSpecs;
import dev.accord.internal.conformance.supervisor.Launch;
import dev.accord.internal.conformance.supervisor.Manner;
import dev.accord.internal.conformance.supervisor.RunRequest;
import dev.accord.internal.conformance.supervisor.Shard;
import dev.accord.internal.conformance.supervisor.Supervisor;
import dev.accord.internal.conformance.supervisor.Target;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.TempFolder;
import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Json;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.results.Verdict;
import dev.accord.internal.results.Waivers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;

/**
 * {@code accord conform} as JUnit tests, one for each case. The provider runs in workers that have the tests' class
 * path, so a crash or a hang costs one case.
 *
 * {@snippet :
 * @TestFactory
 * Stream<DynamicTest> conforms() {
 *     return Suite.on("java:target/classes").select("fabric/msg").tests();
 * }
 * }
 */
public final class Suite {
    private final String provider;
    private final List<Path> specs = new ArrayList<>();
    private final List<String> selected = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private @Nullable String api;
    private String device = Target.DEFAULT_DEVICE;
    private double timeScale = 1;
    private @Nullable Path waivers;
    private @Nullable Path out;

    private Suite(String provider) {
        this.provider = provider;
    }

    /** The suite for a provider, named as for {@code --provider}. */
    public static Suite on(String provider) {
        return new Suite(provider);
    }

    /** Adds spec files or folders, which take the place of the shipped specs. */
    public Suite specs(Path... paths) {
        specs.addAll(List.of(paths));
        return this;
    }

    /** As {@code --api}. */
    public Suite api(String nameAndVersion) {
        api = nameAndVersion;
        return this;
    }

    /** As {@code --select}. */
    public Suite select(String... patterns) {
        selected.addAll(List.of(patterns));
        return this;
    }

    /** As {@code --skip}. */
    public Suite skip(String... patterns) {
        skipped.addAll(List.of(patterns));
        return this;
    }

    /** As {@code --device}. */
    public Suite device(String name) {
        device = name;
        return this;
    }

    /** As {@code --timeout-scale}. */
    public Suite timeoutScale(double factor) {
        timeScale = factor;
        return this;
    }

    /** As {@code --waivers}. */
    public Suite waivers(Path file) {
        waivers = file;
        return this;
    }

    /** Also writes {@code results.json} into a folder, for {@code accord site --results}. */
    public Suite out(Path folder) {
        out = folder;
        return this;
    }

    /**
     * Runs the cases, and gives their outcomes. A finding fails its test, and an unsupported or waived case is aborted.
     * If no case passes or has a finding, one more test fails to say so.
     *
     * @throws IllegalArgumentException if an option is wrong, or nothing is selected
     * @throws dev.accord.runtime.UnavailableException if this machine lacks the provider or the device
     */
    public Stream<DynamicTest> tests() {
        Results results = run();
        Stream<DynamicTest> cases = results.cases().stream().map(it -> dynamicTest(it.id(), () -> report(results, it)));
        if (results.conforms() || results.cases().stream().anyMatch(results::isHeldAgainst)) {
            return cases;
        }
        String why = results.notRun() > 0
                ? "The run stopped before its end."
                : "No case passed, so the run shows nothing about conformance.";
        return Stream.concat(cases, Stream.of(dynamicTest("the run as a whole", () -> fail(why))));
    }

    private Results run() {
        try (TempFolder copies = new TempFolder("accord-spec")) {
            Path folder = copies.path();
            if (specs.isEmpty()) {
                PackagedSpecs.copyTo(folder);
            }
            Results results = new Supervisor(
                            request(folder), waivers == null ? Waivers.NONE : Waivers.read(waivers), null)
                    .run(_ -> {});
            if (out != null) {
                new OutputFolder(out, "report").write(Map.of(ResultsFile.NAME, Json.pretty(results)));
            }
            return results;
        } catch (BadInputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private RunRequest request(Path shipped) {
        return new RunRequest(
                specs.isEmpty() ? List.of(shipped) : List.copyOf(specs),
                specs.isEmpty(),
                api,
                new Target(provider, null, null, List.of(), device, null),
                new Selection(List.copyOf(selected), Depth.PAIRS, List.copyOf(skipped)),
                Shard.WHOLE,
                new Manner(Manner.DEFAULT_SEED, timeScale, false, false, false),
                Launch.DEFAULT);
    }

    /** Surefire shows a dynamic test by its number, so the message has the id. */
    private static void report(Results results, CaseResult result) {
        String text = result.verdict().id() + " " + result.id() + ": " + result.message();
        if (result.verdict().isFinding()) {
            fail(text
                    + result.rules().stream()
                            .map(id ->
                                    "\n  rule   " + id + " " + results.rules().get(id))
                            .collect(joining())
                    + (result.output() == null || result.output().isBlank() ? "" : "\n" + result.output()));
        } else if (result.verdict() == Verdict.UNSUPPORTED || result.verdict() == Verdict.WAIVED) {
            abort(text);
        } else if (result.verdict() == Verdict.WARN) {
            System.err.println(text);
        }
    }
}
