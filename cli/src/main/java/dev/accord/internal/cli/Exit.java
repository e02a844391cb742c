package dev.accord.internal.cli;

/** The exit statuses, which are a contract. */
final class Exit {
    static final int NOTHING_FOUND = 0;
    static final int FINDINGS = 1;
    static final int BAD_INPUT = 2;
    static final int MISSING = 3;

    /** A fault in Accord itself, which a CI job must not take for a finding. */
    static final int INTERNAL = 70;

    private Exit() {}

    static int findingsIf(boolean found) {
        return found ? FINDINGS : NOTHING_FOUND;
    }
}
