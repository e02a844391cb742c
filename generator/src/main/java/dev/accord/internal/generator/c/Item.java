package dev.accord.internal.generator.c;

import dev.accord.internal.model.Declaration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One top-level piece of a header.
 *
 * @param names what it declares: identifiers, and tags with their keyword
 * @param complete tags whose members it uses, though its text may show only pointers to them
 */
record Item(Declaration owner, String text, List<String> names, List<String> complete) {
    private static final Pattern INERT = Pattern.compile("/\\*.*?\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"", Pattern.DOTALL);
    private static final Pattern NAME =
            Pattern.compile("(?<![\\w.]|->)((?:(?:struct|union|enum) )?[A-Za-z_]\\w*)( *\\*)?");

    /** A name in the text. */
    record Mention(String name, boolean byPointer) {
        /** Whether a forward declaration is enough. */
        boolean isShallow() {
            return byPointer && (name.startsWith("struct ") || name.startsWith("union "));
        }
    }

    Item(Declaration owner, String text, String... names) {
        this(owner, text, List.of(names), List.of());
    }

    /** Dependencies are read from the text, since a spec's own C has no others. */
    List<Mention> mentions() {
        return Stream.concat(mentions(text), complete.stream().map(tag -> new Mention(tag, false)))
                .toList();
    }

    static Stream<Mention> mentions(String code) {
        return NAME.matcher(INERT.matcher(code).replaceAll(" "))
                .results()
                .map(it -> new Mention(it.group(1), it.group(2) != null));
    }
}
