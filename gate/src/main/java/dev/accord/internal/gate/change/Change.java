package dev.accord.internal.gate.change;

import dev.accord.internal.diagnostic.Span;
import java.util.List;

/**
 * One difference between two versions of an API.
 *
 * @param symbol the C name where there is one, otherwise the id
 * @param span in the new version, or in the old one for what was removed
 * @param hurts empty if it is compatible
 */
public record Change(ChangeKind kind, Severity severity, String symbol, String message, Span span, List<Hurt> hurts) {
    public Change {
        hurts = severity == Severity.COMPATIBLE ? List.of() : List.copyOf(hurts);
    }

    /** A change that hurts those whom its kind usually does. */
    public Change(ChangeKind kind, Severity severity, String symbol, String message, Span span) {
        this(kind, severity, symbol, message, span, kind.hurts());
    }

    /** How to make the change safely; empty if it is safe. */
    public String advice() {
        return severity == Severity.COMPATIBLE ? "" : kind.advice();
    }
}
