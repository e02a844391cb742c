package dev.accord.internal.results;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.diagnostic.Suggestion;
import dev.accord.internal.grammar.SpecFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** One {@code [[waiver]]} of a waiver file. Whatever is wrong with it is reported with its line. */
public final class WaiverTable {
    private static final long FORMAT = 1;
    private static final String WAIVER = "waiver";

    private final SourceFile file;
    private final TomlTable table;
    private final int line;

    private WaiverTable(SourceFile file, TomlTable table, int line) {
        this.file = file;
        this.table = table;
        this.line = line;
    }

    /**
     * Reads a file whose waivers may have these keys.
     *
     * @throws BadInputException if it is not such a file, or has a format that this release does not read
     */
    public static List<WaiverTable> read(Path path, Set<String> keys) {
        SourceFile file = SpecFiles.read(path);
        TomlParseResult toml = parse(file.text()).orElseThrow(() -> unparsable(file));
        if (toml.hasErrors()) {
            TomlPosition at = toml.errors().getFirst().position();
            throw new BadInputException(Diagnostic.at(
                    new Span(file, at.line(), at.column(), 1),
                    Code.SYNTAX,
                    "this is not TOML: " + toml.errors().getFirst().getMessage()));
        }
        WaiverTable top = new WaiverTable(file, toml, 1);
        if (!(toml.get("format") instanceof Long format)) {
            throw top.error(
                    "format",
                    toml.contains("format")
                            ? "format must be a whole number, with no quotes"
                            : "the file does not say which format it has",
                    "start it with: format = " + FORMAT);
        }
        if (format != FORMAT) {
            throw top.error(
                    "format",
                    "this release reads format " + FORMAT + ", not " + format,
                    format > FORMAT ? "upgrade Accord" : null);
        }
        top.allowOnly(Set.of("format", WAIVER));
        if (!toml.contains(WAIVER)) {
            return List.of();
        }
        if (!(toml.get(WAIVER) instanceof TomlArray tables)
                || !tables.toList().stream().allMatch(TomlTable.class::isInstance)) {
            throw top.error(WAIVER, "waivers are an array of tables", "start each with [[waiver]]");
        }
        List<WaiverTable> waivers = IntStream.range(0, tables.size())
                .mapToObj(i -> new WaiverTable(
                        file, tables.getTable(i), tables.inputPositionOf(i).line()))
                .toList();
        waivers.forEach(it -> it.allowOnly(keys));
        return waivers;
    }

    /** tomlj throws, with no place, for some bad escapes and dates, and for deep nesting. */
    private static Optional<TomlParseResult> parse(String text) {
        try {
            return Optional.of(Toml.parse(text));
        } catch (RuntimeException | AssertionError | StackOverflowError _) {
            return Optional.empty();
        }
    }

    /** Finds the line by halving: the text before it can be parsed, and the text with it cannot. */
    private static BadInputException unparsable(SourceFile file) {
        List<String> lines = file.text().lines().toList();
        int good = 0;
        int bad = lines.size();
        while (bad - good > 1) {
            int middle = (good + bad) >>> 1;
            if (parse(String.join("\n", lines.subList(0, middle))).isPresent()) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        return new BadInputException(
                Diagnostic.at(new Span(file, bad, 1, file.line(bad).length()), Code.SYNTAX, "this is not TOML"));
    }

    /** A text that must be there, and not blank. */
    public String text(String key) {
        return optional(key).orElseThrow(() -> error(key, "the waiver has no " + key, "add: " + key + " = \"...\""));
    }

    public Optional<String> optional(String key) {
        return switch (table.get(key)) {
            case null -> Optional.empty();
            case String text when plain(text).isEmpty() -> throw error(key, key + " is empty", null);
            case String text -> Optional.of(plain(text));
            default -> throw error(key, key + " must be a text in quotes", null);
        };
    }

    /** Text that was copied from a web page may have no-break spaces, which nobody can see. */
    private static String plain(String text) {
        return text.replace('\u00a0', ' ').strip();
    }

    /** False when it is absent. */
    public boolean flag(String key) {
        return switch (table.get(key)) {
            case null -> false;
            case Boolean flag -> flag;
            default -> throw error(key, key + " must be true or false, with no quotes", null);
        };
    }

    /** The line on which it starts. */
    public Span span() {
        return span(line);
    }

    /** An error at a key's line, or at the table's if the key is absent. */
    public BadInputException error(String key, String message, @Nullable String hint) {
        TomlPosition at = table.inputPositionOf(List.of(key));
        return new BadInputException(Diagnostic.at(span(at == null ? line : at.line()), Code.USAGE, message)
                .withHint(hint));
    }

    private Span span(int number) {
        String text = file.line(number);
        return new Span(
                file,
                number,
                text.length() - text.stripLeading().length() + 1,
                text.strip().length());
    }

    private void allowOnly(Set<String> keys) {
        for (String key : table.keySet()) {
            if (!keys.contains(key)) {
                throw error(
                        key,
                        "there is no key " + key + " here",
                        Objects.requireNonNullElse(
                                Suggestion.didYouMean(key, keys),
                                "the keys are " + String.join(", ", new TreeSet<>(keys))));
            }
        }
    }
}
