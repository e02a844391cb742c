package dev.accord.internal.gate.change;

import dev.accord.internal.diagnostic.Span;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the changes to one symbol. */
public record Report(List<Change> changes, String symbol, Span span) {
    public void add(ChangeKind kind, Severity severity, String message) {
        changes.add(new Change(kind, severity, symbol, message, span));
    }

    /** For a change that hurts others than its kind usually does. */
    public void add(ChangeKind kind, Severity severity, String message, Hurt first, Hurt... others) {
        changes.add(new Change(
                kind,
                severity,
                symbol,
                message,
                span,
                Stream.concat(Stream.of(first), Stream.of(others)).toList()));
    }

    /** Reports a difference between two descriptions of one thing, if there is any. */
    public void compare(ChangeKind kind, Severity severity, String subject, Object was, Object is) {
        if (!was.equals(is)) {
            add(kind, severity, subject + " was " + was + ", and is now " + is);
        }
    }

    /** Reports the traits that only one side has. */
    public void traits(ChangeKind kind, Stream<Trait> before, Stream<Trait> after) {
        Set<Trait> was = before.collect(Collectors.toCollection(LinkedHashSet::new));
        Set<Trait> is = after.collect(Collectors.toCollection(LinkedHashSet::new));
        was.stream().filter(it -> !is.contains(it)).forEach(it -> add(kind, it.lost(), "it no longer " + it.text()));
        is.stream().filter(it -> !was.contains(it)).forEach(it -> add(kind, it.gained(), "it now " + it.text()));
    }
}
