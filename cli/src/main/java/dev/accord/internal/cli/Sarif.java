package dev.accord.internal.cli;

import dev.accord.internal.cli.SarifLog.Artifact;
import dev.accord.internal.cli.SarifLog.Descriptor;
import dev.accord.internal.cli.SarifLog.Driver;
import dev.accord.internal.cli.SarifLog.Location;
import dev.accord.internal.cli.SarifLog.Notification;
import dev.accord.internal.cli.SarifLog.PhysicalLocation;
import dev.accord.internal.cli.SarifLog.Region;
import dev.accord.internal.cli.SarifLog.Result;
import dev.accord.internal.cli.SarifLog.Run;
import dev.accord.internal.cli.SarifLog.Suppression;
import dev.accord.internal.cli.SarifLog.Text;
import dev.accord.internal.cli.SarifLog.Tool;
import dev.accord.internal.conformance.provider.Release;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.report.Judgement;
import dev.accord.internal.gate.report.Waiver;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Diagnostics or changes as a SARIF log, within what GitHub's code scanning requires and allows. */
final class Sarif {
    /** GitHub refuses a whole file that has more. */
    static final int MOST_RESULTS = 25_000;

    private static final List<String> LEVELS = List.of("error", "warning", "note");
    private static final String UNUSED_WAIVER = "unused-waiver";

    private final Map<String, Descriptor> rules = new LinkedHashMap<>();
    private final List<Result> results = new ArrayList<>();
    private final List<Notification> notifications = new ArrayList<>();

    private Sarif() {}

    static SarifLog of(List<Diagnostic> diagnostics) {
        Sarif sarif = new Sarif();
        diagnostics.forEach(sarif::add);
        return sarif.log();
    }

    static SarifLog of(Judgement judgement) {
        Sarif sarif = new Sarif();
        judgement.findings().forEach(sarif::add);
        judgement.unused().forEach(sarif::add);
        return sarif.log();
    }

    private void add(Diagnostic diagnostic) {
        String id = diagnostic.code().id();
        Text text = new Text(diagnostic.message() + (diagnostic.hint() == null ? "" : "; " + diagnostic.hint()));
        if (diagnostic.span() == null) {
            // A result must have a place.
            notifications.add(new Notification(diagnostic.severity(), text));
        } else {
            describe(id, "check", "See " + id + " in Accord's docs/diagnostics.md.");
            results.add(new Result(id, diagnostic.severity(), text, List.of(location(diagnostic.span())), null));
        }
    }

    private void add(Judgement.Finding finding) {
        Change change = finding.change();
        Waiver waiver = finding.waiver();
        String id = change.kind().id();
        describe(id, "diff", (change.kind().advice() + " See " + id + " in Accord's docs/changes.md.").strip());
        results.add(new Result(
                id,
                // Suppressions are not among the properties that GitHub reads.
                switch (waiver == null ? change.severity() : Severity.COMPATIBLE) {
                    case BREAKING -> "error";
                    case RISKY -> "warning";
                    case COMPATIBLE -> "note";
                },
                new Text(change.symbol() + ": " + change.message()
                        + (change.advice().isEmpty() ? "" : ". It hurts " + finding.hurts() + ". " + change.advice())),
                List.of(location(change.span())),
                waiver == null ? List.of() : List.of(new Suppression("external", waiver.reason()))));
    }

    private void add(Waiver unused) {
        describe(UNUSED_WAIVER, "diff", "Correct the waiver's symbol and kind, or remove it.");
        results.add(new Result(
                UNUSED_WAIVER, "warning", new Text(unused.unused()), List.of(location(unused.span())), List.of()));
    }

    private void describe(String id, String command, String help) {
        rules.computeIfAbsent(id, _ -> {
            String title = Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('-', ' ');
            return new Descriptor(
                    id, new Text(title), new Text(title + ", as accord " + command + " reports it."), new Text(help));
        });
    }

    private SarifLog log() {
        if (results.size() > MOST_RESULTS) {
            notifications.add(new Notification(
                    "warning",
                    new Text("Only the gravest " + MOST_RESULTS + " of " + results.size()
                            + " results are here; --format json has all.")));
            results.sort(Comparator.comparingInt(it -> LEVELS.indexOf(it.level())));
            results.subList(MOST_RESULTS, results.size()).clear();
        }
        return new SarifLog(
                "https://json.schemastore.org/sarif-2.1.0.json",
                "2.1.0",
                List.of(new Run(
                        new Tool(new Driver("accord", Release.version(), List.copyOf(rules.values()))),
                        List.of(new SarifLog.Invocation(
                                notifications.stream()
                                        .noneMatch(it -> it.level().equals("error")),
                                notifications)),
                        "unicodeCodePoints",
                        results)));
    }

    private static Location location(Span at) {
        // Hosts match a path that is relative to the checkout, so a file under the working folder gets one.
        URI file = Path.of(at.file().path()).toAbsolutePath().normalize().toUri();
        URI relative = Path.of("").toAbsolutePath().toUri().relativize(file);
        String uri = relative.isAbsolute()
                ? file.toASCIIString()
                : relative.toASCIIString().replace(":", "%3A");
        return new Location(new PhysicalLocation(
                new Artifact(uri),
                new Region(at.line(), at.column(), at.line(), at.column() + Math.max(1, at.length()))));
    }
}
