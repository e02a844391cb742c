package dev.accord.internal.site;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.generator.Templates;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Verdict;
import java.util.ArrayList;
import java.util.List;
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

    private record ReportView(
            String title,
            Templates.Verbatim style,
            boolean conforms,
            String conclusion,
            List<String> environment,
            List<Count> counts,
            List<CaseView> findings,
            List<CaseView> cases) {}

    private Report() {}

    public static String html(Results results) {
        List<CaseView> cases = IntStream.range(0, results.cases().size())
                .mapToObj(i -> view(results, results.cases().get(i), i))
                .toList();
        List<CaseView> findings =
                cases.stream().filter(it -> !it.anchor().isEmpty()).toList();
        String conclusion = results.conforms()
                ? "No findings in " + cases.size() + " cases."
                : findings.isEmpty()
                        ? "No case passed."
                        : "Findings in " + findings.size() + " of " + cases.size() + " cases.";
        List<String> environment = Stream.of(
                        results.provider().library(),
                        "device " + results.device()
                                + (results.deviceDescription() == null ? "" : " (" + results.deviceDescription() + ")"),
                        "seed " + results.seed())
                .filter(Objects::nonNull)
                .toList();
        return Html.TEMPLATES.render(
                "report",
                new ReportView(
                        (results.provider().name() + " " + results.provider().version()).strip(),
                        new Templates.Verbatim(Html.STYLE),
                        results.conforms(),
                        conclusion,
                        environment,
                        results.counts().entrySet().stream()
                                .map(it -> new Count(
                                        view(it.getKey()),
                                        it.getValue(),
                                        it.getKey().meaning()))
                                .toList(),
                        findings,
                        cases));
    }

    private static CaseView view(Results results, CaseResult result, int index) {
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
        return new CaseView(
                result.id(),
                result.verdict().isFinding() ? "case-" + index : "",
                view(result.verdict()),
                result.message(),
                result.rules().stream()
                        .map(id ->
                                new Titled(id, Objects.toString(results.rules().get(id), "")))
                        .toList(),
                results.rerun(result),
                evidence);
    }

    private static VerdictView view(Verdict verdict) {
        return new VerdictView(verdict.id(), verdict.isFinding() ? "finding" : verdict.id());
    }
}
