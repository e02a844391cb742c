package dev.accord.internal.gate.headers;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.gate.clang.Cursor;
import dev.accord.internal.gate.clang.Position;
import dev.accord.internal.gate.clang.Unit;
import dev.accord.internal.gate.surface.HeaderFacts;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.Header;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles each header of a tree alone, as C and as C++, and gathers what they declare. */
public final class HeaderReader {
    /** The file that includes a header. It is never on the disk. */
    static final String MAIN = "accord-includer.c";

    private static final List<String> C = List.of(
            "-x",
            "c",
            "-std=gnu11",
            "-ferror-limit=0",
            "-fparse-all-comments",
            "-Werror=implicit-function-declaration",
            "-Werror=implicit-int");
    // g++ lets the register keyword pass with a warning.
    private static final List<String> CXX = List.of("-x", "c++", "-std=gnu++17", "-Wno-register");
    private static final Pattern CALLED = Pattern.compile("(\\w+)\\s*\\(");

    /**
     * What a tree holds.
     *
     * @param platform the target whose layouts these are
     */
    public record Reading(Surface surface, String platform) {}

    private final HeaderTree tree;
    private final List<Symbol> symbols = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private final Map<String, Set<String>> includes = new HashMap<>();
    private final Map<String, Map<Header.Quality, HeaderFacts.Flaw>> flaws = new HashMap<>();
    private final Set<String> reached = new HashSet<>();
    private String platform = "";

    private HeaderReader(HeaderTree tree) {
        this.tree = tree;
    }

    public static Reading read(Path path, Path shown, Options options) {
        try (HeaderTree tree = new HeaderTree(path, shown, options)) {
            HeaderReader reader = new HeaderReader(tree);
            tree.entries().forEach(reader::read);
            return new Reading(new Surface(reader.facts(), reader.symbols, !Files.isDirectory(path)), reader.platform);
        }
    }

    /**
     * Refuses a surface that has a header of which nothing is known.
     *
     * @param excused the headers whose failure is a change to report
     */
    public static void refuseUnreadable(Surface surface, Predicate<String> excused) {
        List<Diagnostic> errors = surface.headers().values().stream()
                .limit(surface.isOneFile() ? 1 : Long.MAX_VALUE)
                .filter(it -> surface.isUnreadable(it.name()) && !excused.test(it.name()))
                .map(it -> {
                    HeaderFacts.Flaw flaw = requireNonNull(it.flaws().get(Header.Quality.STANDALONE));
                    return Diagnostic.at(flaw.span(), Code.HEADER, it.name() + " does not compile: " + flaw.message())
                            .withHint(
                                    "give it what it needs with -I or -D, or leave it out with --exclude " + it.name());
                })
                .toList();
        if (!errors.isEmpty()) {
            throw new BadInputException(errors);
        }
    }

    private List<HeaderFacts> facts() {
        return tree.texts().stream()
                .filter(it -> reached.contains(it.name()))
                .map(it -> {
                    Span top = new Span(it.source(), 1, 1, 1);
                    // Beside a single header, the others are only its parts.
                    Map<Header.Quality, HeaderFacts.Flaw> part =
                            Map.of(Header.Quality.STANDALONE, new HeaderFacts.Flaw(it.name(), "it was not tried", top));
                    return new HeaderFacts(
                            it.name(),
                            top,
                            List.copyOf(includes.getOrDefault(it.name(), Set.of())),
                            flaws.getOrDefault(it.name(), part));
                })
                .toList();
    }

    private void read(Path file) {
        HeaderText header = tree.text(file.toString()).orElseThrow();
        reached.add(header.name());
        Map<Header.Quality, HeaderFacts.Flaw> found = new EnumMap<>(Header.Quality.class);
        flaws.put(header.name(), found);
        List<String> asC = options(C, file);
        try (Unit unit = new Unit(MAIN, "", asC)) {
            platform = unit.target();
            List<Cursor> own = own(unit.declarations());
            own.stream().filter(it -> it.kind() == Cursor.Kind.INCLUDE).forEach(this::include);
            Optional<Unit.Message> error = unit.firstError();
            if (error.isPresent()) {
                found.put(Header.Quality.STANDALONE, flaw(header, error.get(), own));
                return;
            }
            gather(own, asC);
            try (Unit cxx = new Unit(MAIN, "", options(CXX, file))) {
                cxx.firstError()
                        .ifPresentOrElse(
                                it -> found.put(Header.Quality.CXX, flaw(header, it, own)),
                                () -> mangled(header, cxx, own)
                                        .ifPresent(it -> found.put(Header.Quality.C_LINKAGE, it)));
            }
        }
    }

    private List<String> options(List<String> language, Path header) {
        return Stream.of(language, tree.arguments(), List.of("-include", header.toString()))
                .flatMap(List::stream)
                .toList();
    }

    private List<Cursor> own(List<Cursor> cursors) {
        return cursors.stream()
                .filter(it -> it.kind() != Cursor.Kind.MACRO_USE
                        && tree.text(it.position().file()).isPresent())
                .toList();
    }

    private void include(Cursor directive) {
        tree.text(directive.includedFile()).ifPresent(it -> {
            reached.add(it.name());
            includes.computeIfAbsent(textOf(directive).name(), _ -> new LinkedHashSet<>())
                    .add(it.name());
        });
    }

    private HeaderText textOf(Cursor cursor) {
        return tree.text(cursor.position().file()).orElseThrow();
    }

    private void gather(List<Cursor> own, List<String> options) {
        Declarations declarations = new Declarations(tree, symbols);
        List<Macros.Written> macros = new ArrayList<>();
        for (Cursor cursor : own) {
            HeaderText text = textOf(cursor);
            if (!seen.add(text.name() + ":" + cursor.position().offset() + ":" + cursor.kind() + cursor.name())) {
                continue;
            }
            if (cursor.kind() != Cursor.Kind.MACRO) {
                declarations.add(cursor, text);
            } else if (!text.isGuardedBy(cursor.name())) {
                macros.add(Macros.Written.of(cursor, text));
            }
        }
        symbols.addAll(Macros.read(macros, options, symbols));
    }

    /** A function that C declares too, and that C++ would look for under another name. */
    private Optional<HeaderFacts.Flaw> mangled(HeaderText header, Unit cxx, List<Cursor> inC) {
        Set<String> functions = inC.stream()
                .filter(it -> it.kind() == Cursor.Kind.FUNCTION)
                .map(Cursor::name)
                .collect(toSet());
        return own(cxx.declarations().stream()
                        .filter(it -> it.kind() == Cursor.Kind.FUNCTION)
                        .toList())
                .stream()
                .filter(it -> textOf(it).equals(header)
                        && functions.contains(it.name())
                        && it.definition().kind() != Cursor.Kind.FUNCTION
                        && it.linkName().matches("_?_Z.*"))
                .findFirst()
                .map(it -> new HeaderFacts.Flaw(
                        it.name(),
                        it.name() + " is outside extern \"C\"",
                        header.place(it).span()));
    }

    private HeaderFacts.Flaw flaw(HeaderText header, Unit.Message error, List<Cursor> own) {
        Position at = error.at();
        Optional<HeaderText> place = tree.text(at.file());
        if (place.isEmpty()) {
            String elsewhere =
                    at.file().isEmpty() || at.file().endsWith(MAIN) ? "" : " (" + at.file() + ":" + at.line() + ")";
            return new HeaderFacts.Flaw(header.name(), error.text() + elsewhere, new Span(header.source(), 1, 1, 1));
        }
        HeaderText text = place.get();
        String symbol = own.stream()
                .filter(it -> it.kind() != Cursor.Kind.INCLUDE
                        && textOf(it).equals(text)
                        && it.start().line() <= at.line()
                        && at.line() <= it.end().line())
                .map(Cursor::name)
                .filter(it -> it.matches("\\w+"))
                .findFirst()
                .or(() -> CALLED.matcher(text.source().line(at.line()))
                        .results()
                        .map(it -> it.group(1))
                        .findFirst())
                .orElse(header.name());
        return new HeaderFacts.Flaw(symbol, error.text(), text.span(at, 1));
    }
}
