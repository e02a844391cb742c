package dev.accord.internal.generator.c;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a C spelling of a type asks a header to declare.
 *
 * @param keyword {@code struct}, {@code union} or {@code enum}; empty for a typedef's name
 * @param name empty where the spelling is one of C's own types, and nothing is to be declared
 */
record Spelt(String keyword, String name, boolean pointer) {
    private static final Pattern FORM = Pattern.compile("(?:const )?(?:(struct|union|enum) +)?(\\w+) *(\\**)");
    private static final Pattern STANDARD = Pattern.compile(
            "void|char|short|int|long|float|double|signed|unsigned|bool|(u?int(8|16|32|64|ptr|max)|s?size|ptrdiff|off)_t");

    static Spelt of(String spelling) {
        Matcher form = FORM.matcher(spelling.strip());
        return !form.matches() || STANDARD.matcher(form.group(2)).matches()
                ? new Spelt("", "", spelling.endsWith("*"))
                : new Spelt(
                        Objects.requireNonNullElse(form.group(1), ""),
                        form.group(2),
                        !form.group(3).isEmpty());
    }

    /** The tag, with this keyword where the spelling has none. */
    String tag(String otherwise) {
        return (keyword.isEmpty() ? otherwise : keyword) + " " + name;
    }

    boolean isStandard() {
        return name.isEmpty();
    }

    boolean isTypedef() {
        return keyword.isEmpty() && !isStandard();
    }

    boolean isEnum() {
        return keyword.equals("enum") && !pointer;
    }
}
