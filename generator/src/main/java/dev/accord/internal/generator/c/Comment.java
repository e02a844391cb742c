package dev.accord.internal.generator.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Doc text as the lines of a C comment, in which it can only ever be text. */
record Comment(List<String> lines, boolean isShort) {
    private static final int WIDTH = 96;

    /** Paragraphs that are empty are left out, and so is a comment with none. */
    static String of(List<String> paragraphs) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : paragraphs) {
            if (!paragraph.isBlank()) {
                if (!lines.isEmpty()) {
                    lines.add("");
                }
                escape(paragraph).lines().forEach(line -> lines.add(line.isBlank() ? "" : " " + line.stripTrailing()));
            }
        }
        return lines.isEmpty() ? "" : CText.render("comment", new Comment(lines, lines.size() == 1));
    }

    /** Fills lines with the words of a text, and indents all but the first. */
    static String wrap(String text, String indent) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.strip().split("\\s+", -1)) {
            if (!line.isEmpty() && line.length() + word.length() >= WIDTH) {
                lines.add(line);
                line = indent + word;
            } else {
                line = line.isEmpty() ? word : line + " " + word;
            }
        }
        lines.add(line);
        return String.join("\n", lines);
    }

    /**
     * Breaks up what a compiler reads even in a comment: its delimiters, trigraphs, and a backslash that joins two
     * lines. Compilers also warn of control characters, and of those that change the direction of text.
     */
    private static String escape(String text) {
        return Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]")
                .matcher(text)
                .replaceAll(it ->
                        String.format(Locale.ROOT, "<U+%04X>", (int) it.group().charAt(0)))
                .replaceAll("(?<=\\*)(?=/)|(?<=/)(?=\\*)|(?<=\\?)(?=\\?[=/'()!<>-])", " ")
                .replaceAll("(?m)\\\\[ \\t]*$", "<backslash>");
    }
}
