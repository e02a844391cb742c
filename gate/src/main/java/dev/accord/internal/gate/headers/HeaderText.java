package dev.accord.internal.gate.headers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.gate.clang.Cursor;
import dev.accord.internal.gate.clang.Position;
import dev.accord.internal.gate.surface.Place;
import dev.accord.internal.grammar.SpecFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A header's text, by libclang's byte offsets. */
final class HeaderText {
    private static final Pattern LITERAL_OR_COMMENT = Pattern.compile(
            "\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'|/\\*.*?\\*/|//[^\\n]*", Pattern.DOTALL);
    private static final Pattern GUARD = Pattern.compile(
            "\\A\\W*?(?:#\\s*pragma.*\\s*)?#\\s*if\\s*(?:ndef\\s+|!\\s*defined\\s*\\(?\\s*)(\\w+)\\s*\\)?\\s*#\\s*define\\s+\\1\\b[ \\t]*(?:1|\\1)?[ \\t]*\\n");

    private final String name;
    private final byte[] bytes;
    private final SourceFile source;
    private final String guard;

    HeaderText(String name, Path file, String shown) {
        this.name = name;
        try {
            bytes = Files.readAllBytes(file);
        } catch (IOException e) {
            throw BadInputException.unreadable(Path.of(shown), e);
        }
        source = new SourceFile(shown, SpecFiles.normalize(new String(bytes, UTF_8)));
        Matcher found = GUARD.matcher(withoutComments(source.text()));
        guard = found.find() ? found.group(1) : "";
    }

    /** As a program includes it. */
    String name() {
        return name;
    }

    SourceFile source() {
        return source;
    }

    int size() {
        return bytes.length;
    }

    boolean isGuardedBy(String macro) {
        return guard.equals(macro);
    }

    Span span(Position at, int length) {
        return new Span(source, Math.max(1, at.line()), at.columnIn(bytes), length);
    }

    Place place(Cursor cursor) {
        return new Place(span(cursor.position(), cursor.name().length()), name, cursor.isDeprecated());
    }

    /** The text between two offsets, with its comments. A zero byte is a space, as it is to clang. */
    String raw(int from, int to) {
        return from < to && to <= bytes.length
                ? new String(bytes, from, to - from, UTF_8)
                        .replace("\r\n", "\n")
                        .replace('\r', '\n')
                        .replace('\0', ' ')
                : "";
    }

    /** A node's text, with no comments and no continued lines. */
    String code(Cursor cursor) {
        return withoutComments(
                raw(cursor.start().offset(), cursor.end().offset()).replaceAll("\\\\[ \\t]*\\n", ""));
    }

    private static String withoutComments(String text) {
        return LITERAL_OR_COMMENT
                .matcher(text)
                .replaceAll(it -> it.group().startsWith("/") ? " " : Matcher.quoteReplacement(it.group()));
    }
}
