package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.results.Verdict;

/** A worker died or hung while it loaded the provider. */
final class LoadFailure extends Exception {
    private static final long serialVersionUID = 1;

    final Verdict verdict;
    final String output;

    LoadFailure(Verdict verdict, String message, String output) {
        super(message);
        this.verdict = verdict;
        this.output = output;
    }
}
