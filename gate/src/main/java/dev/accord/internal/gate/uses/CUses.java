package dev.accord.internal.gate.uses;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.gate.clang.Cursor;
import dev.accord.internal.gate.clang.Position;
import dev.accord.internal.gate.clang.Unit;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.headers.Scratch;
import dev.accord.internal.gate.surface.SpecSurface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.generator.c.CTarget;
import dev.accord.internal.grammar.SpecFiles;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Omission;
import dev.accord.internal.model.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what C sources use of an API. They are compiled against headers that have what any version has. */
final class CUses {
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*#\\s*(if|ifdef|ifndef|elif|endif)\\b(.*)");

    private final Api api;
    private final Map<String, List<String>> index;
    private final List<String> omittedMacros;
    private final List<Use> uses = new ArrayList<>();
    private final Map<String, List<String>> texts = new HashMap<>();

    private CUses(Api api) {
        this.api = api;

        index = Portability.index(
                api,
                version -> new SpecSurface(version)
                        .surface().symbols().values().stream().flatMap(CUses::names));
        // What only the later versions omit is declared for the earlier ones.
        omittedMacros = api.all(Omission.class).stream()
                .flatMap(it -> it.patterns().stream())
                .filter(it -> it.matches("[A-Z][A-Z0-9_]*") && !index.containsKey(it))
                .toList();
    }

    private static Stream<String> names(Symbol symbol) {
        return Stream.concat(
                Stream.of(symbol.name()),
                symbol instanceof Symbol.Aggregate it
                        ? it.members().stream().map(member -> it.name() + "." + member.name())
                        : Stream.empty());
    }

    static List<Use> find(Api api, List<Path> sources, Options options) {
        CUses finder = new CUses(api);
        try (Scratch generated = new Scratch()) {
            if (!api.settings().isImported()) {
                Api all = Versions.together(api);
                CTarget.files(List.of(all.with(all.declarations().stream()
                                .filter(it -> !Versions.isEarlierForm(all, it))
                                .toList())))
                        .forEach((path, text) -> generated.write(path, text.getBytes(UTF_8)));
            }
            sources.forEach(it -> finder.read(it, options, generated.folder()));
        }
        return finder.uses;
    }

    /** A program that also uses what the spec leaves out compiles only against the installed headers. */
    private void read(Path source, Options options, Path generated) {
        List<String> arguments = new ArrayList<>(options.arguments());
        arguments.addAll(
                source.toString().matches(".*\\.[ch]")
                        ? List.of("-x", "c", "-std=gnu11", "-Werror=implicit-function-declaration")
                        : List.of("-x", "c++", "-std=gnu++17"));
        Unit.Message first = null;
        // Any value will do for a macro that the spec omits, such as the headers' version.
        List<String> own = Stream.concat(
                        Stream.of("-I" + generated), omittedMacros.stream().map(it -> "-D" + it))
                .toList();
        for (List<String> headers : List.of(own, List.<String>of())) {
            try (Unit unit = new Unit(
                    source.toString(),
                    null,
                    Stream.concat(arguments.stream(), headers.stream()).toList())) {
                Optional<Unit.Message> error = unit.firstError();
                if (error.isEmpty()) {
                    unit.declarations().stream()
                            .filter(it -> !it.isInSystemHeader()
                                    && isProgram(it.position().file()))
                            .forEach(this::gather);
                    return;
                }
                first = first == null ? error.get() : first;
            }
        }
        Position at = requireNonNull(first).at();
        Span span = new Span(
                new SourceFile(at.file(), String.join("\n", lines(at.file()))),
                Math.max(1, at.line()),
                at.columnIn(bytes(at.file())),
                1);
        throw new BadInputException(Diagnostic.at(span, Code.HEADER, source + " does not compile: " + first.text())
                .withHint("give it what it needs with -I or -D"));
    }

    private boolean isProgram(String file) {
        return !file.isEmpty() && api.settings().headers().stream().noneMatch(it -> ("/" + file).endsWith("/" + it));
    }

    private void gather(Cursor declaration) {
        Position start = declaration.position();
        switch (declaration.kind()) {
            case MACRO_USE -> note(declaration.name(), start);
            // The compiler records no macro that another one expands.
            case MACRO ->
                lines(start.file())
                        .subList(
                                start.line() - 1,
                                Math.min(
                                        declaration.end().line(),
                                        lines(start.file()).size()))
                        .stream()
                        .flatMap(it -> Stream.of(
                                it.replaceAll("\"[^\"]*\"|/\\*.*|//.*", "").split("\\W+", -1)))
                        .filter(it -> !it.equals(declaration.name()) && it.equals(it.toUpperCase(Locale.ROOT)))
                        .forEach(it -> note(it, start));
            default -> declaration.subtree().forEach(this::reference);
        }
    }

    private void reference(Cursor node) {
        Cursor.Kind kind = node.kind();
        if (kind != Cursor.Kind.REFERENCE
                && kind != Cursor.Kind.TYPE_NAME
                && kind != Cursor.Kind.MEMBER_ACCESS
                && kind != Cursor.Kind.MEMBER_NAME) {
            return;
        }
        Cursor target = node.referenced();
        if (!isProgram(target.position().file())) {
            note(
                    switch (target.kind()) {
                        case FIELD -> tag(target.owner()) + "." + target.name();
                        case STRUCT, UNION, ENUM -> tag(target);
                        default -> target.name();
                    },
                    node.position());
        }
    }

    /** C++ spells a tag without its keyword. */
    private String tag(Cursor type) {
        String name = Keyword.of(type.kind()) + " " + type.name();
        return index.containsKey(name) ? name : type.type().spelling();
    }

    private void note(String name, Position at) {
        List<String> versions = index.get(name);
        if (versions != null) {
            uses.add(new Use(name.substring(name.indexOf(' ') + 1), at.file(), at.line(), versions, isConditional(at)));
        }
    }

    /** Whether the line is, or lies under, an {@code #if} that names something of the API. */
    private boolean isConditional(Position at) {
        Deque<Boolean> tests = new ArrayDeque<>();
        for (String line :
                lines(at.file()).subList(0, Math.min(at.line(), lines(at.file()).size()))) {
            Matcher directive = DIRECTIVE.matcher(line);
            if (directive.matches()) {
                boolean earlier = !directive.group(1).startsWith("if") && Boolean.TRUE.equals(tests.poll());
                if (!directive.group(1).equals("endif")) {
                    tests.push(earlier
                            || Stream.of(directive.group(2).split("\\W+", -1))
                                    .anyMatch(it -> index.containsKey(it) || omittedMacros.contains(it)));
                }
            }
        }
        return tests.contains(true);
    }

    private List<String> lines(String file) {
        return texts.computeIfAbsent(
                file,
                _ -> SpecFiles.normalize(new String(bytes(file), UTF_8)).lines().toList());
    }

    private static byte[] bytes(String file) {
        try {
            return file.isEmpty() ? new byte[0] : Files.readAllBytes(Path.of(file));
        } catch (IOException e) {
            throw BadInputException.unreadable(Path.of(file), e);
        }
    }
}
