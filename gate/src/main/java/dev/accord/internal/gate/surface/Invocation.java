package dev.accord.internal.gate.surface;

import dev.accord.internal.model.Clause;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A call in an inline function.
 *
 * @param table the struct whose slot is called, or null for a call of a function
 * @param arguments each a parameter's name, a number, or {@link #UNKNOWN}
 * @param guarded whether a check of the table's size comes first
 */
public record Invocation(@Nullable String table, String callee, List<String> arguments, boolean guarded) {
    public static final String UNKNOWN = "_";
    private static final Pattern FORM = Pattern.compile("(?:(.+)\\.)?([^.(]+)\\((.*)\\)");

    static Invocation of(Clause.Calls clause) {
        Matcher form = FORM.matcher(clause.text());
        return form.matches()
                ? new Invocation(
                        form.group(1),
                        form.group(2),
                        form.group(3).isEmpty()
                                ? List.of()
                                : List.of(form.group(3).split(", *", -1)),
                        clause.guarded())
                : new Invocation(null, clause.text(), List.of(), clause.guarded());
    }

    public String target() {
        return table == null ? callee : table + "." + callee;
    }

    @Override
    public String toString() {
        return target() + "(" + String.join(", ", arguments) + ")";
    }
}
