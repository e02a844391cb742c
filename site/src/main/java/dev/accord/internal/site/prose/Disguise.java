package dev.accord.internal.site.prose;

import dev.accord.internal.model.DocLink;
import java.util.regex.Pattern;

/**
 * Hides characters from Asciidoctor. AsciiDoc has many ways to pass HTML through, and each needs a less-than sign, so it
 * gets none that could open a tag. The underscores of a doc link are hidden too, lest they be taken for emphasis.
 */
final class Disguise {
    static final String LESS_THAN = "\uE000";
    private static final String UNDERSCORE = "\uE001";

    private static final Pattern FENCE = Pattern.compile("-{4,}|\\.{4,}|```.*");
    private static final Pattern REFERENCE = Pattern.compile("<<(\\w[\\w.#/-]*)(?:, *([^<>\\]]*))?>>");
    private static final Pattern NOT_A_CALLOUT = Pattern.compile("<(?!(?:\\d+|\\.)>)");

    private Disguise() {}

    static String put(String source) {
        StringBuilder text = new StringBuilder();
        boolean verbatim = false;
        for (String line : source.lines().toList()) {
            verbatim ^= FENCE.matcher(line.stripTrailing()).matches();
            text.append(verbatim ? line : REFERENCE.matcher(line).replaceAll("xref:$1[$2]"))
                    .append('\n');
        }
        return DocLink.replace(
                NOT_A_CALLOUT.matcher(text).replaceAll(LESS_THAN),
                it -> it.toString().replace("_", UNDERSCORE));
    }

    static String remove(String text) {
        return text.replace(LESS_THAN, "<").replace(UNDERSCORE, "_");
    }
}
