package dev.accord.internal.grammar;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.model.Cycles;
import dev.accord.internal.model.Name;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses files and whatever they import, each once, and knows which modules belong to an API. */
final class Imports {
    private record Edge(Name written, Path target) {}

    private record Text(Path file, Path key, SourceFile source, List<Diagnostic> found) {}

    private final Sources sources;
    private final List<Diagnostic> found;
    private final Lost lost;
    private final Map<Path, ParsedFile> files = new LinkedHashMap<>();
    private final Map<Path, List<Edge>> edges = new HashMap<>();

    Imports(Sources sources, List<Path> roots, List<Diagnostic> found, Lost lost) {
        this.sources = sources;
        this.found = found;
        this.lost = lost;
        List<Path> open = roots;
        while (!open.isEmpty()) {
            open = take(open);
        }
        Cycles<Path> cycles = new Cycles<>(files.keySet(), this::targets);
        files.forEach((key, file) -> edgesOf(key).forEach(edge -> check(key, file, edge, cycles)));
    }

    /** The files that were given, and then those that were imported. */
    List<ParsedFile> files() {
        return List.copyOf(files.values());
    }

    /** The modules that an API's files import, directly or through other modules. */
    List<ParsedFile> modulesOf(String api) {
        Deque<Path> open = new ArrayDeque<>();
        files.forEach((key, file) -> {
            if (!file.module() && file.api().text().equals(api)) {
                open.addAll(targets(key));
            }
        });
        Set<Path> seen = new HashSet<>();
        List<ParsedFile> modules = new ArrayList<>();
        while (!open.isEmpty()) {
            Path key = open.remove();
            ParsedFile file = files.get(key);
            if (file != null && file.module() && seen.add(key)) {
                modules.add(file);
                open.addAll(targets(key));
            }
        }
        return modules;
    }

    /** Parses the files that are new, side by side, and gives what they import. */
    private List<Path> take(List<Path> paths) {
        List<Text> texts = new ArrayList<>();
        for (Path file : paths) {
            Path key = sources.identity(file);
            if (edges.putIfAbsent(key, new ArrayList<>()) == null) {
                read(file).ifPresent(source -> texts.add(new Text(file, key, source, new ArrayList<>())));
            }
        }
        List<Optional<ParsedFile>> trees = texts.parallelStream()
                .map(it -> Syntax.parse(it.source(), it.found(), lost))
                .toList();
        List<Path> imported = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            Text text = texts.get(i);
            found.addAll(text.found());
            trees.get(i).ifPresent(parsed -> {
                files.put(text.key(), parsed);
                parsed.imports().forEach(written -> imported.addAll(follow(text.file(), text.key(), written)));
            });
        }
        return imported;
    }

    private Optional<SourceFile> read(Path file) {
        try {
            return Optional.of(sources.read(file));
        } catch (BadInputException e) {
            if (e.diagnostics().getFirst().code() == Code.UNREADABLE) {
                throw e;
            }
            found.addAll(e.diagnostics());
            lost.everything();
            return Optional.empty();
        }
    }

    private List<Path> follow(Path file, Path key, Name written) {
        Path path = relative(written.text());
        if (path == null) {
            refuse(written, "an import is a path from this file's folder", "write it with / and with no leading /");
            return List.of();
        }
        Path target = shortest(file.resolveSibling(path));
        List<Path> imported = sources.find(target);
        if (imported.isEmpty()) {
            boolean bare = !sources.find(Path.of(target + SpecFiles.EXTENSION)).isEmpty();
            refuse(
                    written,
                    "there is no spec file at " + target,
                    bare ? "did you mean " + written + SpecFiles.EXTENSION + "?" : null);
        }
        for (Path other : imported) {
            // A file that imports its own folder means the other files there.
            if (other.equals(target) || !sources.identity(other).equals(key)) {
                edgesOf(key).add(new Edge(written, sources.identity(other)));
            }
        }
        return imported;
    }

    /** With no {@code ..}, unless a link gives that another meaning. */
    private Path shortest(Path path) {
        Path plain = path.normalize();
        boolean same = !Files.exists(path)
                || (Files.exists(plain) && sources.identity(plain).equals(sources.identity(path)));
        return same ? plain : path;
    }

    private static @Nullable Path relative(String text) {
        try {
            Path path = Path.of(text);
            return text.isEmpty() || text.contains("\\") || path.isAbsolute() ? null : path;
        } catch (InvalidPathException _) {
            return null;
        }
    }

    private void check(Path key, ParsedFile file, Edge edge, Cycles<Path> cycles) {
        ParsedFile other = files.get(edge.target());
        if (other == null) {
            return;
        }
        if (cycles.through(key, edge.target())) {
            found.add(Diagnostic.at(
                            edge.written().span(),
                            Code.CYCLE,
                            "importing " + other.api().span().file() + " leads back to this file")
                    .withHint("drop one import of the cycle; an API sees all that its files import"));
        } else if (!other.module()
                && (file.module() || !other.api().text().equals(file.api().text()))) {
            refuse(
                    edge.written(),
                    other.api().span().file() + " belongs to api " + other.api(),
                    "put what is shared in a file that starts with `module NAME`");
        }
    }

    private void refuse(Name written, String message, @Nullable String hint) {
        found.add(new Diagnostic(Code.IMPORT, message, written.span(), hint));
        lost.everything();
    }

    private List<Edge> edgesOf(Path key) {
        return requireNonNull(edges.get(key));
    }

    private List<Path> targets(Path key) {
        return edgesOf(key).stream().map(Edge::target).toList();
    }
}
