package dev.accord.internal.gate;

import dev.accord.internal.model.Keyword;

/** The kinds of change. Their ids are stable, and docs/gate.md has a line for each. */
public enum ChangeKind {
    API_ADDED,
    API_REMOVED,
    FUNCTION_ADDED,
    FUNCTION_REMOVED,
    FUNCTION_SIDE_CHANGED,
    PARAMETERS_CHANGED,
    PARAMETER_RENAMED,
    NULLABILITY_CHANGED,
    RESULT_CHANGED,
    CAPABILITY_REQUIRED,
    CAPABILITY_DROPPED,
    BEHAVIOUR_CHANGED,
    TYPE_ADDED,
    TYPE_REMOVED,
    TYPE_CHANGED,
    FIELD_ADDED,
    FIELD_REMOVED,
    FIELD_CHANGED,
    VALUE_ADDED,
    VALUE_REMOVED,
    VALUE_CHANGED,
    BIT_SHARED,
    ROLE_CHANGED,
    RULE_ADDED,
    RULE_REMOVED,
    RULE_STRENGTH_CHANGED,
    RULE_CHANGED,
    RULE_REWORDED;

    public String id() {
        return Keyword.of(this).replace('_', '-');
    }
}
