package dev.accord.internal.diagnostic;

import java.util.Locale;

/** The kinds of diagnostic. Their ids are stable, and docs/diagnostics.md has a line for each. */
public enum Code {
    USAGE,
    UNREADABLE,
    UNWRITABLE,
    MISSING,
    ENCODING,
    LIMIT,
    SYNTAX,
    IMPORT,
    API_HEADER,
    DUPLICATE_NAME,
    UNKNOWN_NAME,
    TYPE_MISMATCH,
    OUT_OF_RANGE,
    BAD_PARAMETER,
    BAD_CLAUSE,
    BAD_RULE,
    CYCLE,
    KERNEL,
    NO_C_FORM,
    HEADER,
    REVISION,
    SHARED_BIT(true),
    RETIRED_BIT(true),
    UNREACHABLE_STATE(true),
    UNRELEASABLE_HANDLE(true),
    DEAD_RULE(true),
    CONTRADICTORY_RULES(true),
    HOST_ONLY_TYPE(true),
    SILENT_TIMEOUT(true),
    UNGUARDED_SLOT(true),
    UNAVAILABLE_USE(true),
    DEAD_LINK(true),
    UNUSED_ACKNOWLEDGEMENT(true),
    UNUSED_MODULE(true);

    private final boolean warning;

    Code() {
        this(false);
    }

    Code(boolean warning) {
        this.warning = warning;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isWarning() {
        return warning;
    }
}
