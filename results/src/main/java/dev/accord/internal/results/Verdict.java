package dev.accord.internal.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What became of a case. */
public enum Verdict {
    FAIL(true, "The provider broke a rule."),
    CRASH(true, "The process ended, or a Java provider threw what the API does not."),
    HANG(true, "A call did not return."),
    FLAKY(true, "The case failed, and then did not on fresh fixtures."),
    BLOCKED(true, "A step before the one under test failed."),
    UNEXPECTED_PASS(true, "The case passed although it is waived."),
    WARN(false, "The provider did not follow a recommendation."),
    WAIVED(false, "The case failed, as a waiver expects."),
    OBSERVED(false, "The case recorded an answer to an open question."),
    UNSUPPORTED(false, "The case needs something that the provider does not offer."),
    PASS(false, "The provider obeyed the rule.");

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
