package dev.accord.internal.gate.change;

import static dev.accord.internal.gate.change.Hurt.*;

import dev.accord.internal.model.Keyword;
import java.util.List;

/** The kinds of change, with whom each hurts and the safe way. Their ids are stable, and docs/changes.md has a line for each. */
public enum ChangeKind {
    API_ADDED,
    API_REMOVED("Deprecate it for a release first.", SOURCE, BINARY),
    FUNCTION_ADDED,
    FUNCTION_REMOVED("Keep it, marked deprecated, beside what replaces it.", SOURCE, BINARY),
    FUNCTION_SIDE_CHANGED("Add a function for the other side, and keep this one.", SOURCE, BINARY),
    PARAMETERS_CHANGED("Add a function with the new signature, and keep this one.", SOURCE, BINARY),
    PARAMETER_RENAMED,
    NULLABILITY_CHANGED("Tie the change to a version or a capability that the caller asks for.", BINARY, OLD_PROVIDER),
    RESULT_CHANGED("Add a function with the new result, and keep this one.", SOURCE, BINARY),
    CAPABILITY_REQUIRED("Let the function work as before for callers that do not ask for the capability.", BINARY),
    CAPABILITY_DROPPED("Keep the capability, so that a provider can say that it lacks the function.", OLD_PROVIDER),
    BEHAVIOUR_CHANGED(
            "Keep the old behaviour, and offer the new one under a flag or in a new function.", BINARY, OLD_PROVIDER),
    THREADING_CHANGED("Add a threading model, and leave the old ones as they are.", BINARY, OLD_PROVIDER),
    SPACE_CHANGED("Add a function for the other memory space.", BINARY),
    BODY_CHANGED(
            "Keep what the old body did: programs that are already built have their own copy of it.", SOURCE, BINARY),
    WRAPPER_REROUTED("Let the wrapper make the same call as before, and add another for the new one.", SOURCE),
    TYPE_ADDED,
    TYPE_REMOVED("Keep it, marked deprecated; a typedef can stand for a new name.", SOURCE),
    TYPE_CHANGED("Add a type, and keep this one.", SOURCE, BINARY),
    STRUCT_GROWN("Use reserved room, pass the struct's size, or add a larger struct with a new function.", BINARY),
    LAYOUT_CHANGED("Keep each field in its place, and add new ones at the end.", BINARY),
    FIELD_ADDED("Add it at the end, and read it only where a size, a version or a flag says that it is there.", BINARY),
    FIELD_REMOVED("Keep it, marked deprecated.", SOURCE, BINARY),
    FIELD_RENAMED("Put both names in an anonymous union.", SOURCE),
    FIELD_CHANGED("Keep the field, and add another at the end.", SOURCE, BINARY),
    VALUE_ADDED("Give it a value of its own, or define it as the other name."),
    VALUE_REMOVED("Keep it, marked deprecated, and give its value to nothing else.", SOURCE),
    VALUE_CHANGED("Keep the value; give new names the values that are free.", BINARY),
    BIT_SHARED(
            "Take a free bit. If the two are never in one word, give each word's flags a prefix of their own.", BINARY),
    VALUE_REUSED("Take a value that never had a meaning.", BINARY),
    RETIREMENT_CHANGED("Keep it retired while programs that use it may exist.", BINARY),
    ROLE_CHANGED("Add a capability with the new role.", BINARY),
    RELATION_CHANGED("Add a member with the new relations.", BINARY, OLD_PROVIDER),
    PROFILE_ADDED,
    PROFILE_REMOVED("Keep it, marked deprecated.", SOURCE),
    PROFILE_CHANGED("Add a profile, and leave this one as it is.", BINARY, OLD_PROVIDER),
    SLOT_ADDED("Add it at the end, and have its wrapper check the table's size first.", BINARY, OLD_PROVIDER),
    SLOT_UNGUARDED(
            "Have the wrapper check that the table's size reaches past the slot, and that the slot is set.",
            OLD_PROVIDER),
    SLOT_REMOVED("Keep its place, and let providers answer that it is not supported.", SOURCE, BINARY),
    SLOT_MOVED("Keep each slot in its place, and add new ones at the end.", BINARY, OLD_PROVIDER),
    DEFINITION_ADDED,
    DEFINITION_REMOVED("Keep it, marked deprecated.", SOURCE),
    DEFINITION_CHANGED("Keep its meaning, and give the new one a new name.", SOURCE, BINARY),
    HEADER_CHANGED("Keep the old header, and let it include the one that now has the declaration.", SOURCE),
    HEADER_BROKEN(
            "Include what the header uses, avoid the keywords of C++, and keep prototypes inside extern \"C\".",
            SOURCE),
    SETTING_CHANGED("Keep the old setting beside the new one.", SOURCE, BINARY),
    NOTE_CHANGED,
    DEPRECATED,
    HISTORY_CHANGED("Leave the history of released versions as it is.", SOURCE),
    SINCE_WRONG("Mark what is new with `since` and the new version.", OLD_PROVIDER),
    REMOVED_UNANNOUNCED("Mark it `deprecated` in one version, and `removed` in a later one.", SOURCE),
    PROPOSAL_CHANGED("Deprecate it if programs already use it.", SOURCE),
    RULE_ADDED(
            "Make it a `should`, or tie it to a version or a capability that the caller asks for.",
            BINARY,
            OLD_PROVIDER),
    RULE_REMOVED("Keep the promise for callers of the versions that made it.", BINARY, OLD_PROVIDER),
    RULE_STRENGTH_CHANGED("Keep the rule, and add another for a new version or capability.", BINARY, OLD_PROVIDER),
    RULE_CHANGED("Keep the rule, and add another for a new version or capability.", BINARY, OLD_PROVIDER),
    RULE_REWORDED("See that it means the same, or else give it a new id.", BINARY, OLD_PROVIDER),
    RULE_ID_REUSED("Give the rule an id that was never used, since waivers and results refer to the old one.", SOURCE),
    HELPER_OUT_OF_RANGE("Use only what all of the helper's versions have, or narrow them with `since`.", OLD_PROVIDER),
    JAVA_CHANGED("Add a function, and keep this one as it is.", SOURCE, BINARY),
    DRIFT("Correct the spec or the headers; `omit` names what a spec leaves out on purpose.", SOURCE, BINARY);

    private final String advice;

    @SuppressWarnings("ImmutableEnumChecker") // It is made by List.of.
    private final List<Hurt> hurts;

    ChangeKind() {
        this("");
    }

    ChangeKind(String advice, Hurt... hurts) {
        this.advice = advice;
        this.hurts = hurts.length == 0 ? List.of(BINARY) : List.of(hurts);
    }

    public String id() {
        return Keyword.of(this).replace('_', '-');
    }

    public String advice() {
        return advice;
    }

    List<Hurt> hurts() {
        return hurts;
    }
}
