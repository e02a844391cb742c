package dev.accord.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Verdict;
import java.io.PrintWriter;
import java.util.Locale;

/** A run, as a terminal shows it: what to do about each finding, and then the counts. */
record Summary(Results results) {
    private static final int PROVIDER_COLUMN = 56;

    void print(PrintWriter out) {
        String provider = (results.provider().name() + " " + results.provider().version()).strip();
        for (CaseResult result : results.cases()) {
            if (result.verdict().isFinding() || result.verdict() == Verdict.WARN) {
                String head = result.verdict().id().toUpperCase(Locale.ROOT) + " " + result.id();
                out.println(head + " ".repeat(Math.max(2, PROVIDER_COLUMN - head.length())) + provider);
                result.rules()
                        .forEach(id -> out.println(
                                "  rule   " + id + " " + results.rules().get(id)));
                out.println("  found  " + result.message());
                out.println("  rerun  " + results.rerun(result));
                out.println();
            }
        }
        String counts = results.counts().entrySet().stream()
                .map(it -> it.getValue() + " " + it.getKey().id())
                .collect(joining(", "));
        out.println(provider + " on " + results.device() + ": "
                + Subcommand.count(results.cases().size(), "case") + ": " + counts);
        if (!results.counts().containsKey(Verdict.PASS)) {
            out.println("No case passed, so the run shows nothing about conformance.");
        }
    }
}
