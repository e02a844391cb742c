package dev.accord.internal.generator.c;

import dev.accord.internal.generator.Templates;
import java.util.ArrayList;
import java.util.List;

/** The templates of this package, most of which take one of three shapes. */
final class CText {
    private static final Templates TEMPLATES = new Templates(CText.class, "c.stg");

    private record Pair(String name, String value) {}

    private record Block(String head, List<String> lines) {}

    private record Commented(String comment, String code) {}

    private CText() {}

    static String render(String template, Record view) {
        return TEMPLATES.render(template, view);
    }

    static String line(String template, String name) {
        return line(template, name, "");
    }

    static String line(String template, String name, String value) {
        return render(template, new Pair(name, value));
    }

    static String block(String template, String head, List<String> lines) {
        return render(template, new Block(head, lines));
    }

    static String list(String template, List<String> lines) {
        return block(template, "", lines);
    }

    static String commented(String comment, String code) {
        return comment.isEmpty() || code.isEmpty() ? comment + code : render("commented", new Commented(comment, code));
    }

    /** A head and its parenthesized list, filled into lines that are aligned after the parenthesis. */
    static String parenthesized(String head, List<String> parts) {
        String indent = " ".repeat(head.length() > 60 ? 4 : head.length() + 1);
        List<String> lines = new ArrayList<>();
        String line = head + "(";
        for (int i = 0; i < parts.size(); i++) {
            String part = parts.get(i) + (i + 1 < parts.size() ? "," : "");
            if (i > 0 && line.length() + part.length() > 98) {
                lines.add(line);
                line = indent + part;
            } else {
                line += (i > 0 ? " " : "") + part;
            }
        }
        lines.add(line + ")");
        return String.join("\n", lines);
    }
}
