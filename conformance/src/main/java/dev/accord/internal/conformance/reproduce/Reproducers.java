package dev.accord.internal.conformance.reproduce;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.model.Api;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Cause;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** The reproducers in a run's folder. */
public final class Reproducers {
    private static final String FOLDER = "reproducers";

    /**
     * Where one lies in a run's folder.
     *
     * @param folder relative to the run's
     */
    public record Place(Path run, String folder) {}

    private Reproducers() {}

    /** Gives nothing if the folder is elsewhere, or the results are not a report's own. */
    public static Optional<Place> placeIn(Path results, Path folder) {
        try {
            Path file = (Files.isDirectory(results) ? results.resolve(ResultsFile.NAME) : results).toRealPath();
            Path run = Objects.requireNonNull(file.getParent());
            Path real = folder.toRealPath();
            return file.endsWith(ResultsFile.NAME)
                            && Files.exists(run.resolve("index.html"))
                            && real.startsWith(run)
                            && !real.equals(run)
                    ? Optional.of(new Place(run, run.relativize(real).toString()))
                    : Optional.empty();
        } catch (IOException e) {
            throw BadInputException.unreadable(results, e);
        }
    }

    /**
     * Writes and tries one for each cause, and gives results that link to them.
     *
     * @param told gets a line about each
     */
    public static Results writeAll(Results results, List<Api> apis, Path run, Consumer<String> told) {
        Map<String, String> folders = new HashMap<>();
        List<CaseResult> findings = results.cases().stream()
                .filter(it -> it.verdict() == Verdict.WARN
                        || (it.verdict().isFinding() && it.verdict() != Verdict.UNEXPECTED_PASS))
                .toList();
        for (Cause cause : Cause.of(findings)) {
            // A report shows a cause by its first case.
            CaseResult shown = cause.cases().stream()
                    .min(Comparator.comparing(it -> it.trace() == null))
                    .orElseThrow();
            String folder = FOLDER + "/" + name(shown.id());
            try {
                Reproducer.Proof proof =
                        Reproducer.of(results, shown.id(), apis).prove(run.resolve(folder));
                folders.put(shown.id(), folder);
                told.accept(run.resolve(folder) + ": " + proof.sentence());
            } catch (BadInputException e) {
                told.accept(shown.id() + " has no reproducer: "
                        + e.diagnostics().getFirst().message());
            }
        }
        return linked(results, folders);
    }

    /** The results, with each of some cases naming its reproducer's folder. */
    public static Results linked(Results results, Map<String, String> folders) {
        return results.withCases(results.cases().stream()
                .map(it -> folders.containsKey(it.id()) ? it.withReproducer(folders.get(it.id())) : it)
                .toList());
    }

    /** One that is safe in a path and in a link. The number stands for the parameters. */
    public static String name(String id) {
        return id.split(":", 2)[0].replaceAll("[^A-Za-z0-9]+", "-")
                + String.format(Locale.ROOT, "-%08x", id.hashCode());
    }
}
