package dev.accord.internal.gate;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.gate.abi.Drift;
import dev.accord.internal.gate.abi.SurfaceDiff;
import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.headers.HeaderReader;
import dev.accord.internal.gate.input.Operands;
import dev.accord.internal.gate.input.Version;
import dev.accord.internal.gate.specs.SpecDiff;
import dev.accord.internal.gate.surface.SpecSurface;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Versions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Lists what changed between two versions of an API. */
public final class Gate {
    private Gate() {}

    /** The changes between what two operands name, the most severe first. */
    public static List<Change> diff(String before, String after, Operands operands) {
        CompletableFuture<Version> old = CompletableFuture.supplyAsync(
                () -> operands.read(before, after),
                task -> Thread.ofPlatform().stackSize(16 << 20).start(task));
        Version current;
        try {
            current = operands.read(after, before);
        } finally {
            // The old side's error comes first, and its files must not be removed under it.
            if (old.handle((_, failure) -> failure).join() instanceof CompletionException it) {
                rethrow(it);
            }
        }
        return diff(old.join(), current).stream()
                .map(it -> new Change(
                        it.kind(),
                        it.severity(),
                        it.symbol(),
                        it.message(),
                        operands.inCheckout(it.span()),
                        it.hurts()))
                .toList();
    }

    private static void rethrow(CompletionException failure) {
        throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    }

    static List<Change> diff(Version before, Version after) {
        return unsorted(before, after).stream()
                .distinct()
                .sorted(Comparator.comparing(Change::severity))
                .toList();
    }

    private static List<Change> unsorted(Version before, Version after) {
        Optional<Surface> was = exact(before);
        Optional<Surface> is = exact(after);
        if (was.isPresent() && is.isPresent()) {
            return surfaces(before, was.get(), after, is.get());
        }
        if (before instanceof Version.Written old
                && after instanceof Version.Written current
                && was.isEmpty()
                && is.isEmpty()) {
            return SpecDiff.diff(old.apis(), current.apis());
        }
        Surface headers = was.or(() -> is).orElseThrow();
        List<Api> apis = ((Version.Written) (was.isPresent() ? after : before)).apis();
        Api api = Versions.newest(described(apis, headers));
        HeaderReader.refuseUnreadable(headers, header -> Drift.omits(api, header));
        return Drift.diff(api, headers, was.isEmpty());
    }

    private static List<Change> surfaces(Version before, Surface was, Version after, Surface is) {
        Map<String, String> successors = was.successorsIn(is);
        // A header that compiles on one side only is a change, and so is a new one that breaks an old one.
        HeaderReader.refuseUnreadable(
                is,
                header -> successors.entrySet().stream()
                        .anyMatch(it -> !was.isUnreadable(it.getKey())
                                && (it.getValue().equals(header)
                                        || (!successors.containsValue(header)
                                                && is.reachOf(it.getValue()).contains(header)))));
        HeaderReader.refuseUnreadable(was, successors::containsKey);
        if (!machine(before).equals(machine(after))) {
            throw BadInputException.usage(
                    "one side has the layouts of " + machine(before) + ", and the other those of " + machine(after),
                    "import the headers again on this machine");
        }
        List<Change> changes = new ArrayList<>(SurfaceDiff.diff(was, is));
        if (before instanceof Version.Written old && after instanceof Version.Written current) {
            changes.addAll(SpecDiff.beyondSurface(
                    Versions.newest(old.apis().getFirst()),
                    Versions.newest(current.apis().getFirst())));
        }
        return changes;
    }

    /** The surface of headers, or of their import. */
    private static Optional<Surface> exact(Version version) {
        return switch (version) {
            case Version.Headers(HeaderReader.Reading reading) -> Optional.of(reading.surface());
            case Version.Written(List<Api> apis) ->
                apis.size() == 1 && apis.getFirst().settings().isImported()
                        ? Optional.of(new SpecSurface(Versions.newest(apis.getFirst())).surface())
                        : Optional.empty();
        };
    }

    private static String machine(Version version) {
        String platform = switch (version) {
            case Version.Headers it -> it.reading().platform();
            case Version.Written it ->
                String.valueOf(it.apis().getFirst().settings().platform());
        };
        return platform.split("-", 2)[0];
    }

    /** Of several APIs, the one whose first header is among these. */
    private static Api described(List<Api> apis, Surface headers) {
        List<Api> inC = apis.stream().filter(it -> !it.settings().javaOnly()).toList();
        List<Api> found = inC.size() == 1
                ? inC
                : inC.stream()
                        .filter(api -> headers.headers().keySet().stream()
                                .anyMatch(it -> ("/" + api.settings().headers().getFirst()).endsWith("/" + it)
                                        || it.endsWith(
                                                "/" + api.settings().headers().getFirst())))
                        .toList();
        if (found.size() != 1) {
            throw BadInputException.usage(
                    "it is not clear which API the headers are of",
                    "give the folder of one API that has a C form, or API@VERSION");
        }
        return found.getFirst();
    }
}
