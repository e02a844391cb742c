package dev.accord.internal.diagnostic;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** One thing wrong with the input. Every command reports bad input through this type. */
public record Diagnostic(
        Code code,
        String message,
        @Nullable Span span,
        @Nullable String hint) {
    private static final int SHOWN = 200;

    public static final Comparator<Diagnostic> BY_PLACE = Comparator.comparing(
            Diagnostic::span,
            Comparator.nullsFirst(
                    Comparator.comparing((Span span) -> span.file().path())
                            .thenComparingInt(Span::line)
                            .thenComparingInt(Span::column)));

    public static Diagnostic of(Code code, String message) {
        return new Diagnostic(code, message, null, null);
    }

    public static Diagnostic at(Span span, Code code, String message) {
        return new Diagnostic(code, message, span, null);
    }

    public Diagnostic withHint(@Nullable String text) {
        return new Diagnostic(code, message, span, text);
    }

    public boolean isError() {
        return !code.isWarning();
    }

    public String severity() {
        return isError() ? "error" : "warning";
    }

    /** The message as a terminal shows it, ending in a line break. */
    public String render() {
        String head = severity() + "[" + code.id() + "]: " + message + "\n";
        if (span == null) {
            return hint == null ? head : head + "  " + hint + "\n";
        }
        String number = Integer.toString(span.line());
        String gutter = " ".repeat(number.length());
        // One space for a tab keeps the carets under their column.
        // A generated line may be megabytes long, so only the part around the place is shown.
        int skipped = span.column() > SHOWN ? span.column() - SHOWN / 2 : 0;
        String line = new Span(span.file(), span.line(), skipped + 1, SHOWN)
                .text()
                .replace('\t', ' ')
                .stripTrailing();
        String carets = " ".repeat(span.column() - 1 - skipped) + "^".repeat(Math.clamp(span.length(), 1, SHOWN));
        return head + gutter + "--> " + span + "\n" + number + " | " + line + "\n" + gutter + " | " + carets
                + (hint == null ? "" : " " + hint) + "\n";
    }
}
