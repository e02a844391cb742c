package dev.accord.internal.site.markup;

import dev.accord.internal.generator.Templates;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes nodes with the macros of man(7). It needs no preprocessor, so tables become tagged paragraphs. */
public final class RoffWriter {
    private static final Pattern SPACE = Pattern.compile("\\s+");

    private final StringBuilder out = new StringBuilder();

    private RoffWriter() {}

    public static Templates.Verbatim write(List<Node> nodes) {
        RoffWriter writer = new RoffWriter();
        writer.blocks(nodes, ".PP");
        return new Templates.Verbatim(writer.out.toString().stripTrailing());
    }

    /** Text for the rest of a line, or for a macro's argument. */
    public static String escape(String text) {
        return verbatim(SPACE.matcher(text).replaceAll(" "));
    }

    private static String verbatim(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints()
                .forEach(c -> escaped.append(
                        switch (c) {
                            case '\\' -> "\\e";
                            case '-' -> "\\-";
                            case '"' -> "\\(dq";
                            case '\'' -> "\\(aq";
                            case '`' -> "\\(ga";
                            case '^' -> "\\(ha";
                            case '~' -> "\\(ti";
                            default ->
                                c > '~'
                                        ? String.format(Locale.ROOT, "\\[u%04X]", c)
                                        : c < ' ' ? " " : Character.toString(c);
                        }));
        return escaped.toString();
    }

    /** The first paragraph starts with the given macro, if any. */
    private void blocks(List<Node> nodes, String first) {
        String start = first;
        for (Node block : Blocks.of(nodes)) {
            block(block, start);
            start = ".PP";
        }
    }

    private void block(Node node, String start) {
        switch (node) {
            case Node.Listing it -> {
                request(start);
                request(".in +4n");
                request(".EX");
                it.text().lines().forEach(line -> line(verbatim(line)));
                request(".EE");
                request(".in");
            }
            case Node.Tag it -> element(it, start);
            // A terminal has no pictures. What they show is in the tables beside them.
            case Node.Picture _, Node.Text _ -> {}
        }
    }

    private void element(Node.Tag tag, String start) {
        switch (tag.name()) {
            case "h2" -> request(".SH \"" + escape(tag.text().toUpperCase(Locale.ROOT)) + "\"");
            case "h3", "h4", "h5", "h6" -> request(".SS \"" + inline(tag.children(), "B") + "\"");
            case "p", "summary" -> {
                request(start);
                running(tag.children(), tag.hasClass("title") ? "B" : "R");
            }
            case "table" -> element(Blocks.asTerms(tag), start);
            case "ul", "ol" -> {
                int number = 0;
                for (Node.Tag item : Blocks.parts(tag)) {
                    number++;
                    request(tag.name().equals("ul") ? ".IP \\(bu 4n" : ".IP " + number + ". 4n");
                    indented(item, "");
                }
            }
            case "dl" -> terms(tag);
            default -> blocks(tag.children(), start);
        }
    }

    private void terms(Node.Tag list) {
        String start = "";
        for (Node.Tag part : Blocks.parts(list)) {
            if (part.name().equals("dt")) {
                request(".TP 4n");
                line("\\fB" + escape(part.text().strip()) + "\\fR");
                start = "";
            } else {
                indented(part, start);
                start = ".br";
            }
        }
    }

    /** An item's first paragraph goes on from its tag, and the rest keeps its indentation. */
    private void indented(Node.Tag item, String start) {
        List<Node> blocks = Blocks.of(item.children());
        int lead = !blocks.isEmpty()
                        && blocks.getFirst() instanceof Node.Tag it
                        && it.name().equals("p")
                ? 1
                : 0;
        blocks(blocks.subList(0, lead), start);
        if (blocks.size() > lead) {
            request(".RS 4n");
            blocks(blocks.subList(lead, blocks.size()), ".PP");
            request(".RE");
        }
    }

    private void running(List<Node> nodes, String font) {
        line(inFont(font, "R", inline(nodes, font).strip()));
    }

    private static String inline(List<Node> nodes, String font) {
        StringBuilder text = new StringBuilder();
        for (Node node : nodes) {
            text.append(
                    !(node instanceof Node.Tag it)
                            ? escape(node.text())
                            : switch (it.name()) {
                                case "code", "strong" -> inFont("B", font, inline(it.children(), "B"));
                                case "em" -> inFont("I", font, inline(it.children(), "I"));
                                case "sup" -> "\\(ha" + inline(it.children(), font);
                                case "br" -> " ";
                                case "span" ->
                                    it.hasClass("badge")
                                            ? "[" + inline(it.children(), font) + "]"
                                            : inline(it.children(), font);
                                case "a" ->
                                    inline(it.children(), font)
                                            + (it.get("href").startsWith("http")
                                                            && !it.get("href").equals(it.text())
                                                    ? " <" + escape(it.get("href")) + ">"
                                                    : "");
                                default -> inline(it.children(), font);
                            });
        }
        return text.toString();
    }

    private static String inFont(String font, String outer, String text) {
        return font.equals(outer) ? text : "\\f" + font + text + "\\f" + outer;
    }

    private void request(String request) {
        if (!request.isEmpty()) {
            out.append(request).append('\n');
        }
    }

    /** A line that starts with a dot would be a request. */
    private void line(String text) {
        out.append(text.isEmpty() || text.startsWith(".") ? "\\&" : "")
                .append(text)
                .append('\n');
    }
}
