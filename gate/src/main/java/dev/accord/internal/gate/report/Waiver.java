package dev.accord.internal.gate.report;

import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.diagnostic.Suggestion;
import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.results.Glob;
import dev.accord.internal.results.WaiverTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Approves intended changes.
 *
 * @param symbol a glob
 * @param kind null for any
 */
public record Waiver(
        String symbol,
        @Nullable ChangeKind kind,
        String reason,
        @Nullable String link,
        Span span) {
    public static List<Waiver> read(Path file) {
        return WaiverTable.read(file, Set.of("symbol", "kind", "reason", "link")).stream()
                .map(it -> new Waiver(
                        it.text("symbol"),
                        it.optional("kind").map(id -> kind(id, it)).orElse(null),
                        it.text("reason"),
                        it.optional("link").orElse(null),
                        it.span()))
                .toList();
    }

    private static ChangeKind kind(String id, WaiverTable table) {
        return Stream.of(ChangeKind.values())
                .filter(it -> it.id().equals(id))
                .findFirst()
                .orElseThrow(() -> table.error(
                        "kind",
                        "there is no kind of change " + id,
                        Suggestion.didYouMean(
                                id,
                                Stream.of(ChangeKind.values())
                                        .map(ChangeKind::id)
                                        .toList())));
    }

    boolean covers(Change change) {
        return change.severity() != Severity.COMPATIBLE
                && (kind == null || kind == change.kind())
                && Glob.matches(symbol, change.symbol());
    }

    /** What is said of it when it covers nothing. */
    public String unused() {
        return "the waiver for " + symbol + (kind == null ? "" : " (" + kind.id() + ")")
                + " matches no breaking or risky change";
    }
}
