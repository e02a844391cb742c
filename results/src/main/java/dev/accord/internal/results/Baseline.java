package dev.accord.internal.results;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.accord.internal.diagnostic.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An earlier run, against which only what got worse counts. */
public final class Baseline {
    private final Path file;
    private final Results results;
    private final Map<String, Verdict> verdicts = new HashMap<>();

    public Baseline(Path file, Results results) {
        this.file = file;
        this.results = results;
        results.cases().forEach(it -> verdicts.put(it.id(), it.verdict()));
    }

    /**
     * Reads a results file, a report's folder, or what {@link #text} wrote.
     *
     * @throws BadInputException if it is none of those
     */
    public static Baseline read(Path file) {
        try {
            return new Baseline(file, ResultsFile.read(file));
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    /**
     * A results file with the verdicts alone, one to a line, for version control.
     *
     * @param earlier what was flaky there stays so, since one good run does not show that it is mended
     */
    public static String text(Results results, @Nullable Baseline earlier) {
        ObjectNode provider = Json.MAPPER
                .createObjectNode()
                .put("name", results.provider().name())
                .put("version", results.provider().version());
        return results.cases().stream()
                .map(it -> Json.MAPPER
                        .createObjectNode()
                        .put("id", it.id())
                        .put(
                                "verdict",
                                (earlier != null && earlier.verdicts.get(it.id()) == Verdict.FLAKY
                                                ? Verdict.FLAKY
                                                : it.verdict())
                                        .id())
                        .toString())
                .collect(joining(
                        ",\n",
                        "{\"format\":" + Results.FORMAT + ",\"provider\":" + provider + ",\"cases\":[\n",
                        "\n]}\n"));
    }

    public boolean isWorse(CaseResult result) {
        Verdict before = verdicts.get(result.id());
        if (before == null) {
            return result.verdict().isFinding();
        }
        return switch (result.verdict()) {
            case PASS, OBSERVED, WAIVED, UNEXPECTED_PASS -> false;
            case UNSUPPORTED -> before != Verdict.UNSUPPORTED;
            case WARN -> isGood(before);
            case FAIL, FLAKY, BLOCKED -> isGood(before) || before == Verdict.WARN || before == Verdict.UNSUPPORTED;
            case CRASH, HANG ->
                !Set.of(Verdict.CRASH, Verdict.HANG, Verdict.FLAKY, Verdict.WAIVED)
                        .contains(before);
        };
    }

    /**
     * Compares a run with it.
     *
     * @param isGone whether a case of the baseline was asked for, and the suite no longer has it
     */
    public Comparison compare(List<CaseResult> cases, Predicate<CaseResult> isGone) {
        Stream<Comparison.Change> gone = results.cases().stream()
                .filter(it -> it.verdict() != Verdict.UNSUPPORTED && isGone.test(it))
                .map(it -> new Comparison.Change(it.id(), it.verdict(), null));
        return new Comparison(
                file.toString(),
                results.provider().title(),
                Stream.concat(cases.stream().filter(this::isWorse).map(this::change), gone)
                        .toList(),
                cases.stream().filter(this::isBetter).map(this::change).toList());
    }

    private boolean isBetter(CaseResult result) {
        Verdict before = verdicts.get(result.id());
        return before != null && before != Verdict.FLAKY && !isGood(before) && isGood(result.verdict());
    }

    private Comparison.Change change(CaseResult result) {
        return new Comparison.Change(result.id(), verdicts.get(result.id()), result.verdict());
    }

    private static boolean isGood(Verdict verdict) {
        return verdict == Verdict.PASS || verdict == Verdict.OBSERVED || verdict == Verdict.UNEXPECTED_PASS;
    }
}
