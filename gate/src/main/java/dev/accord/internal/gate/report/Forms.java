package dev.accord.internal.gate.report;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.generator.Templates;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A judgement as text, as Markdown and as GitHub's annotations. */
public final class Forms {
    private record Item(
            String label,
            String kind,
            String symbol,
            String message,
            String file,
            int line,
            String hurts,
            String advice,
            String waiver) {
        static Item of(Judgement.Finding finding) {
            Change change = finding.change();
            Waiver waiver = finding.waiver();
            return new Item(
                    finding.label(),
                    change.kind().id(),
                    change.symbol(),
                    change.message(),
                    change.span().file().path(),
                    change.span().line(),
                    finding.hurts(),
                    waiver == null ? change.advice() : "",
                    waiver == null ? "" : waiver.reason() + (waiver.link() == null ? "" : " (" + waiver.link() + ")"));
        }

        static Item of(Waiver unused) {
            return new Item(
                    "warning",
                    "unused-waiver",
                    "",
                    unused.unused(),
                    unused.span().file().path(),
                    unused.span().line(),
                    "",
                    "",
                    "");
        }
    }

    private record Entry(Templates.Verbatim symbol, Templates.Verbatim place, Templates.Verbatim advice, Item item) {}

    private record Section(String title, List<Entry> entries) {}

    private record Page(String summary, List<Section> sections) {}

    private Forms() {}

    private static List<Item> items(Judgement judgement) {
        return Stream.concat(
                        judgement.findings().stream().map(Item::of),
                        judgement.unused().stream().map(Item::of))
                .toList();
    }

    /** Without templates, whose loading would take longer than a small comparison does. */
    public static String text(Judgement judgement) {
        StringBuilder text = new StringBuilder();
        for (Item it : items(judgement)) {
            text.append(it.label() + "[" + it.kind() + "]: " + (it.symbol().isEmpty() ? "" : it.symbol() + ": ")
                    + it.message() + "\n  --> " + it.file() + ":" + it.line() + "\n");
            text.append(detail("hurts  ", it.hurts()))
                    .append(detail("fix    ", it.advice()))
                    .append(detail("reason ", it.waiver()));
        }
        return text + judgement.summary() + "\n";
    }

    private static String detail(String label, String text) {
        return text.isEmpty() ? "" : "  " + label + text + "\n";
    }

    public static String markdown(Judgement judgement) {
        List<Item> items = items(judgement);
        List<Section> sections = Stream.of(
                        List.of("breaking", "Breaking"),
                        List.of("waived", "Approved"),
                        List.of("risky", "To review"),
                        List.of("warning", "Unused waivers"),
                        List.of("compatible", "Compatible"))
                .map(it -> new Section(
                        it.getLast(),
                        items.stream()
                                .filter(item -> item.label().equals(it.getFirst()))
                                .map(item -> new Entry(
                                        code(item.symbol().isEmpty() ? item.kind() : item.symbol()),
                                        code(item.file() + ":" + item.line()),
                                        // Accord's own text, whose backticks are meant.
                                        new Templates.Verbatim(item.advice()),
                                        item))
                                .toList()))
                .filter(it -> !it.entries().isEmpty())
                .toList();
        return new Templates(
                        Forms.class,
                        "markdown.stg",
                        it -> it.replaceAll("\\s+", " ")
                                .replaceAll(
                                        "[\\\\`*\\[\\]<>|~$]|&(?=#?\\w+;)|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])",
                                        "\\\\$0"))
                .render("page", new Page(judgement.summary(), sections));
    }

    private static Templates.Verbatim code(String text) {
        return new Templates.Verbatim("`" + text.replaceAll("[`\\r\\n]", "'") + "`");
    }

    /** Workflow commands. GitHub shows few of each level, so the compatible changes are only counted. */
    public static String github(Judgement judgement) {
        return items(judgement).stream()
                        .filter(it -> !it.label().equals("compatible"))
                        .map(it -> {
                            String level = it.label().equals("breaking")
                                    ? "error"
                                    : it.label().equals("waived") ? "notice" : "warning";
                            String body = Stream.of(
                                            (it.symbol().isEmpty() ? "" : it.symbol() + ": ") + it.message(),
                                            it.hurts().isEmpty() ? "" : "Hurts " + it.hurts() + ".",
                                            it.advice(),
                                            it.waiver())
                                    .filter(part -> !part.isEmpty())
                                    .collect(joining("\n"));
                            return "::" + level + " file=" + property(relative(it.file())) + ",line=" + it.line()
                                    + ",title=" + property(it.label() + " " + it.kind()) + "::" + data(body) + "\n";
                        })
                        .collect(joining())
                + judgement.summary() + "\n";
    }

    private static String relative(String file) {
        Path here = Path.of("").toAbsolutePath();
        Path path = here.resolve(file).normalize();
        return path.startsWith(here) ? here.relativize(path).toString() : file;
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
