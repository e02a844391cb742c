package dev.accord.internal.site;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.generator.Templates;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Cause;
import dev.accord.internal.results.Comparison;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run as one self-contained page, which can be attached to a bug. */
public final class Report {
    private record VerdictView(String id, String style) {}

    private record Count(VerdictView verdict, long count, String meaning) {}

    private record Titled(String id, String text) {}

    private record CaseView(
            String id,
            String anchor,
            VerdictView verdict,
            String message,
            List<Titled> rules,
            String rerun,
            List<Titled> evidence) {}

    /** The cases of one cause. */
    private record CauseView(CaseView first, int more, List<String> others) {}

    private record ReportView(
            String title,
            Templates.Verbatim style,
            boolean conforms,
            String conclusion,
            List<String> environment,
            List<Count> counts,
            List<Comparison.Change> worse,
            List<Comparison.Change> better,
            List<CauseView> findings,
            List<CaseView> cases) {}

    private Report() {}

    public static String html(Results results) {
        List<Cause> causes = Cause.of(results.cases().stream()
                .filter(it -> it.verdict().isFinding() || it.verdict() == Verdict.WARN)
                .toList());
        Map<String, String> anchors = new HashMap<>();
        IntStream.range(0, causes.size())
                .forEach(i -> causes.get(i).cases().forEach(it -> anchors.put(it.id(), "cause-" + i)));
        List<CaseView> cases = results.cases().stream()
                .map(it -> view(results, it, anchors.getOrDefault(it.id(), ""), List.of()))
                .toList();
        List<CauseView> findings = causes.stream()
                .map(cause -> new CauseView(
                        view(
                                results,
                                cause.first(),
                                anchors.getOrDefault(cause.first().id(), ""),
                                evidence(cause.first())),
                        cause.others().size(),
                        cause.others().stream()
                                .map(it -> it.id() + ": " + it.message())
                                .toList()))
                .toList();
        Comparison baseline = results.baseline();
        List<String> environment = Stream.of(
                        results.provider().library(),
                        results.provider().plugIn(),
                        "device " + results.device()
                                + (results.deviceDescription() == null ? "" : " (" + results.deviceDescription() + ")"),
                        "seed " + results.seed())
                .filter(Objects::nonNull)
                .toList();
        return Html.TEMPLATES.render(
                "report",
                new ReportView(
                        results.provider().title(),
                        new Templates.Verbatim(Html.STYLE),
                        results.conforms(),
                        conclusion(results),
                        environment,
                        results.counts().entrySet().stream()
                                .map(it -> new Count(
                                        view(it.getKey()),
                                        it.getValue(),
                                        it.getKey().meaning()))
                                .toList(),
                        baseline == null ? List.of() : baseline.worse(),
                        baseline == null ? List.of() : baseline.better(),
                        findings,
                        cases));
    }

    private static String conclusion(Results results) {
        long findings =
                results.cases().stream().filter(it -> it.verdict().isFinding()).count();
        int all = results.cases().size();
        Comparison baseline = results.baseline();
        return (findings > 0
                        ? "Findings in " + findings + " of " + all + " cases."
                        : results.counts().containsKey(Verdict.PASS)
                                ? "No findings in " + all + " cases."
                                : "No case passed.")
                + (baseline == null
                        ? ""
                        : " Worse than in " + baseline.file() + ": "
                                + baseline.worse().size() + ".")
                + (results.notRun() == 0 ? "" : " The run is unfinished; cases not run: " + results.notRun() + ".");
    }

    private static List<Titled> evidence(CaseResult result) {
        List<Titled> evidence = new ArrayList<>();
        List<List<Step>> ranks =
                result.trace() == null ? List.of() : result.trace().ranks();
        for (List<Step> steps : ranks) {
            evidence.add(new Titled(
                    "What rank " + evidence.size() + " did",
                    steps.stream().map(Step::toString).collect(joining("\n"))));
        }
        if (result.output() != null) {
            evidence.add(new Titled("What the workers printed", result.output()));
        }
        return evidence;
    }

    private static CaseView view(Results results, CaseResult result, String anchor, List<Titled> evidence) {
        return new CaseView(
                result.id(),
                anchor,
                view(result.verdict()),
                result.message(),
                result.rules().stream()
                        .map(id ->
                                new Titled(id, Objects.toString(results.rules().get(id), "")))
                        .toList(),
                anchor.isEmpty() ? "" : results.rerun(result),
                evidence);
    }

    private static VerdictView view(Verdict verdict) {
        return new VerdictView(verdict.id(), verdict.isFinding() ? "finding" : verdict.id());
    }
}
