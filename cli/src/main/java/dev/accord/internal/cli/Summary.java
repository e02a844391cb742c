package dev.accord.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.results.CasePattern;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Cause;
import dev.accord.internal.results.Comparison;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Verdict;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A run, as a terminal shows it: what to do about each cause of findings, and then the counts. */
record Summary(Results results) {
    private static final int PROVIDER_COLUMN = 56;
    private static final int LISTED = 3;

    void print(PrintWriter out) {
        Comparison baseline = results.baseline();
        Cause.of(results.cases().stream()
                        .filter(it -> results.isHeldAgainst(it)
                                || (baseline == null
                                        ? it.verdict() == Verdict.WARN
                                        : it.verdict() == Verdict.UNEXPECTED_PASS))
                        .toList())
                .forEach(cause -> print(cause, out));
        if (baseline != null) {
            list(
                    "ABSENT ",
                    baseline.worse().stream().filter(it -> it.now() == null).toList(),
                    out);
            list("BETTER ", baseline.better(), out);
        }
        String counts = results.counts().entrySet().stream()
                .map(it -> it.getValue() + " " + it.getKey().id())
                .collect(joining(", "));
        out.println(results.provider().title() + " on " + results.device() + ": "
                + Subcommand.count(results.cases().size(), "case") + (counts.isEmpty() ? "" : ": " + counts));
        if (results.notRun() > 0) {
            out.println("The run stopped with " + Subcommand.count(results.notRun(), "case") + " not run.");
        }
        if (baseline != null) {
            out.println("Against " + baseline.file() + " (" + baseline.provider() + "): "
                    + baseline.worse().size() + " worse, " + baseline.better().size() + " better.");
        } else if (!results.counts().containsKey(Verdict.PASS)) {
            out.println("No case passed, so the run shows nothing about conformance.");
        }
    }

    private void print(Cause cause, PrintWriter out) {
        CaseResult result = cause.first();
        String head = result.verdict().id().toUpperCase(Locale.ROOT) + " " + result.id();
        out.println(head
                + " ".repeat(Math.max(2, PROVIDER_COLUMN - head.length()))
                + results.provider().title());
        result.rules()
                .forEach(id ->
                        out.println("  rule   " + id + " " + results.rules().get(id)));
        out.println("  found  " + result.message());
        Optional.ofNullable(results.baseline())
                .flatMap(it -> it.worsening(result.id()))
                .ifPresent(it -> out.println("  before "
                        + (it.before() == null
                                ? "not in the baseline"
                                : it.before().id())));
        if (!cause.others().isEmpty()) {
            Map<String, Long> families = cause.others().stream()
                    .collect(Collectors.groupingBy(
                            it -> CasePattern.family(it.id()), LinkedHashMap::new, Collectors.counting()));
            out.println("  also   " + Subcommand.count(cause.others().size(), "more case") + ", of "
                    + families.keySet().stream().limit(LISTED).collect(joining(", "))
                    + (families.size() > LISTED ? " and others" : ""));
        }
        out.println("  rerun  " + results.rerun(result));
        out.println();
    }

    private static void list(String label, List<Comparison.Change> changes, PrintWriter out) {
        changes.stream()
                .collect(Collectors.groupingBy(
                        it -> CasePattern.family(it.id()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(family -> out.println(label
                        + family.getFirst()
                        + (family.size() > 1 ? " (and " + (family.size() - 1) + " more of its family)" : "")));
    }
}
