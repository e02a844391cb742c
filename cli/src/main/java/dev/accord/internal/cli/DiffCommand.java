package dev.accord.internal.cli;

import dev.accord.internal.gate.Gate;
import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.Hurt;
import dev.accord.internal.gate.input.Operands;
import dev.accord.internal.gate.report.Forms;
import dev.accord.internal.gate.report.Judgement;
import dev.accord.internal.gate.report.Waiver;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.results.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = "Lists the changes between two versions of an API, and fails on one that breaks programs.")
final class DiffCommand extends Subcommand {
    private static final String OPERAND = "A spec, a C header, a folder of either, git:REV[:PATH] or API@VERSION.";

    enum Style {
        TEXT,
        JSON,
        SARIF,
        MARKDOWN,
        GITHUB;

        @Override
        public String toString() {
            return Keyword.of(this);
        }
    }

    private record Entry(
            String kind,
            String severity,
            String symbol,
            String message,
            String file,
            int line,
            List<String> hurts,
            String advice,
            @Nullable String waived) {}

    private record Unused(String symbol, String message, String file, int line) {}

    private record Output(int format, String bump, List<Entry> changes, List<Unused> unusedWaivers) {}

    @Parameters(index = "0", paramLabel = "OLD", description = OPERAND)
    private String before = "";

    @Parameters(index = "1", paramLabel = "NEW", description = "Likewise.")
    private String after = "";

    @Mixin
    private COptions c = new COptions();

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Headers to leave out.")
    private List<String> excludes = new ArrayList<>();

    @Option(names = "--waivers", paramLabel = "FILE", description = "The changes that are approved, with reasons.")
    private @Nullable Path waivers;

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}")
    private Style format = Style.TEXT;

    DiffCommand() {}

    DiffCommand(String before, String after) {
        this.before = before;
        this.after = after;
    }

    @Override
    public Integer call() {
        List<Waiver> approved = waivers == null ? List.of() : Waiver.read(waivers);
        Judgement judgement;
        try (Operands operands = new Operands(Path.of(""), SpecCommand.shipped(), c.with(excludes))) {
            judgement = Judgement.of(Gate.diff(before, after, operands), approved);
        }
        out().print(
                        switch (format) {
                            case TEXT -> Forms.text(judgement);
                            case JSON -> Json.pretty(json(judgement));
                            case SARIF -> Json.pretty(Sarif.of(judgement));
                            case MARKDOWN -> Forms.markdown(judgement);
                            case GITHUB -> Forms.github(judgement);
                        });
        return Exit.findingsIf(judgement.fails());
    }

    private static Output json(Judgement judgement) {
        return new Output(
                1,
                Keyword.of(judgement.bump()),
                judgement.findings().stream().map(DiffCommand::entry).toList(),
                judgement.unused().stream()
                        .map(it -> new Unused(
                                it.symbol(),
                                it.unused(),
                                it.span().file().path(),
                                it.span().line()))
                        .toList());
    }

    private static Entry entry(Judgement.Finding finding) {
        Change it = finding.change();
        return new Entry(
                it.kind().id(),
                Keyword.of(it.severity()),
                it.symbol(),
                it.message(),
                it.span().file().path(),
                it.span().line(),
                it.hurts().stream().map(Hurt::id).toList(),
                it.advice(),
                finding.waiver() == null ? null : finding.waiver().reason());
    }
}
