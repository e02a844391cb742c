package dev.accord.internal.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What became of a case. */
public enum Verdict {
    FAIL(true, "broke a rule"),
    CRASH(true, "ended its process, or threw what the API does not"),
    HANG(true, "did not return from a call"),
    FLAKY(true, "failed once, and passed when it was run again"),
    BLOCKED(true, "did not get as far as the step under test"),
    UNEXPECTED_PASS(true, "passed although it is waived"),
    WARN(false, "did not follow a recommendation"),
    WAIVED(false, "failed as a waiver expects"),
    OBSERVED(false, "recorded an answer to an open question"),
    UNSUPPORTED(false, "needs something that the provider does not offer"),
    PASS(false, "obeyed its rules");

    private final boolean finding;
    private final String meaning;

    Verdict(boolean finding, String meaning) {
        this.finding = finding;
        this.meaning = meaning;
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether it makes the run exit with 1. */
    public boolean isFinding() {
        return finding;
    }

    public String meaning() {
        return meaning;
    }
}
