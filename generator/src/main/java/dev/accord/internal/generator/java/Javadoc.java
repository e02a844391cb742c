package dev.accord.internal.generator.java;

import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Element;
import java.util.List;

/** Turns doc text into the lines of a Javadoc comment, in which it can only ever be text. */
final class Javadoc {
    private Javadoc() {}

    static List<String> of(Element element) {
        return lines(element.doc());
    }

    /** Each line follows a {@code *}, so it starts with a space unless it is empty. */
    static List<String> lines(String doc) {
        return escape(DocLink.replace(doc, link -> "`" + link.target() + "`"))
                .replaceAll("`([^`\n]+)`", "<code>$1</code>")
                .replaceAll("\n\n+", "\n\n<p>")
                .lines()
                .map(line -> line.isEmpty() ? "" : " " + line)
                .toList();
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("\\", "&#92;")
                .replace("*/", "*&#47;");
    }
}
