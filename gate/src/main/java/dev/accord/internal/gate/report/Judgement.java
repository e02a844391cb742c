package dev.accord.internal.gate.report;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Hurt;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.model.Keyword;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the gate makes of some changes.
 *
 * @param unused the waivers that cover none
 */
public record Judgement(List<Finding> findings, List<Waiver> unused) {
    /** The part of a version's number that must rise. */
    public enum Bump {
        NONE,
        PATCH,
        MINOR,
        MAJOR
    }

    /** A change, with the waiver that approves it. */
    public record Finding(Change change, @Nullable Waiver waiver) {
        public boolean fails() {
            return waiver == null && change.severity() == Severity.BREAKING;
        }

        /** Its severity, unless it is waived. */
        public String label() {
            return waiver == null ? Keyword.of(change.severity()) : "waived";
        }

        public String hurts() {
            return change.hurts().stream().map(Hurt::who).collect(joining("; "));
        }
    }

    public static Judgement of(List<Change> changes, List<Waiver> waivers) {
        return new Judgement(
                changes.stream()
                        .map(change -> new Finding(
                                change,
                                waivers.stream()
                                        .filter(it -> it.covers(change))
                                        .findFirst()
                                        .orElse(null)))
                        .toList(),
                waivers.stream()
                        .filter(it -> changes.stream().noneMatch(it::covers))
                        .toList());
    }

    public boolean fails() {
        return findings.stream().anyMatch(Finding::fails);
    }

    /** A waiver lets a break pass, and it is still one. */
    public Bump bump() {
        return findings.stream()
                .map(Finding::change)
                .map(it -> switch (it.severity()) {
                    case BREAKING -> Bump.MAJOR;
                    case RISKY -> Bump.MINOR;
                    case COMPATIBLE ->
                        it.kind().id().endsWith("-added") || it.kind() == ChangeKind.DEPRECATED
                                ? Bump.MINOR
                                : Bump.PATCH;
                })
                .max(Comparator.naturalOrder())
                .orElse(Bump.NONE);
    }

    /** The counts and the bump, in a sentence. */
    public String summary() {
        if (findings.isEmpty()) {
            return "No changes.";
        }
        return Stream.of("breaking", "waived", "risky", "compatible")
                        .filter(it -> !it.equals("waived") || count(it) > 0)
                        .map(it -> count(it) + " " + it)
                        .collect(joining(", "))
                + ". This needs a " + Keyword.of(bump()) + " release.";
    }

    private long count(String label) {
        return findings.stream().filter(it -> it.label().equals(label)).count();
    }
}
