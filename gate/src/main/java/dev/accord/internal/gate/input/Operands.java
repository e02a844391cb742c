package dev.accord.internal.gate.input;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.gate.headers.HeaderReader;
import dev.accord.internal.gate.headers.HeaderTree;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.grammar.SpecFiles;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Versions;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Reads operands. It keeps the files of revisions until it is closed. */
public final class Operands implements AutoCloseable {
    private static final String GIT = "git:";

    private final Path base;
    private final List<Path> specs;
    private final Options options;
    private final List<Revision> revisions = new CopyOnWriteArrayList<>();
    private final Map<String, Api> named = new ConcurrentHashMap<>();

    /**
     * Takes paths from a folder.
     *
     * @param specs where {@code API@VERSION} is looked up
     */
    public Operands(Path base, List<Path> specs, Options options) {
        this.base = base;
        this.specs = specs;
        this.options = options;
    }

    /** A revision with no path takes the other operand's. */
    public Version read(String operand, String other) {
        if (operand.startsWith(GIT) && !Files.exists(path(operand))) {
            String[] parts = operand.substring(GIT.length()).split(":", 2);
            return revision(parts[0], parts.length == 2 ? parts[1] : pathOf(other));
        }
        int at = operand.lastIndexOf('@');
        if (at <= 0 || Files.exists(path(operand))) {
            return at(path(operand), path(operand), options);
        }
        Path spec = path(operand.substring(0, at));

        if (Files.exists(spec) && holdsSpecs(spec)) {
            return new Version.Written(Specs.load(List.of(spec)).stream()
                    .map(it -> Versions.at(it, operand.substring(at + 1)))
                    .toList());
        }
        if (specs.isEmpty() || operand.contains("/")) {
            return at(path(operand), path(operand), options);
        }
        Api api = named.computeIfAbsent(operand.split("@", 2)[0], name -> Specs.loadOne(specs, name));
        return new Version.Written(List.of(Versions.select(List.of(api), operand)));
    }

    private String pathOf(String other) {
        if (other.startsWith(GIT)) {
            String[] parts = other.split(":", 3);
            return parts.length == 3 ? parts[2] : ".";
        }
        return Files.exists(path(other)) ? other : ".";
    }

    private Path path(String text) {
        try {
            return base.resolve(text);
        } catch (InvalidPathException e) {
            throw BadInputException.usage(text + " cannot be a path", e.getReason());
        }
    }

    private Version revision(String name, String path) {
        Revision revision = new Revision(base, name, path(path));
        revisions.add(revision);
        revision.export();
        Path inside = revision.locate(path);
        try {
            return at(
                    inside,
                    revision.inCheckout(inside),
                    new Options(
                            options.includes().stream()
                                    .map(revision::counterpart)
                                    .toList(),
                            options.defines(),
                            options.excludes()));
        } catch (BadInputException e) {
            throw new BadInputException(
                    e.diagnostics().stream().map(revision::explain).toList());
        }
    }

    private static Version at(Path path, Path shown, Options options) {
        if (!Files.exists(path)) {
            throw new BadInputException(
                    Diagnostic.of(Code.UNREADABLE, "cannot read " + shown + ": no such file or folder")
                            .withHint("give a spec, a header, a folder of either, git:REV[:PATH] or API@VERSION"));
        }
        if (holdsSpecs(path)) {
            return new Version.Written(Specs.load(List.of(path)));
        }
        if (Files.isDirectory(path) && HeaderTree.under(path, ".h").isEmpty()) {
            throw new BadInputException(
                    Diagnostic.of(Code.UNREADABLE, "there is no .accord file and no .h file in " + shown));
        }
        return new Version.Headers(HeaderReader.read(path, shown, options));
    }

    private static boolean holdsSpecs(Path path) {
        return Files.isDirectory(path)
                ? SpecFiles.under(path).stream().anyMatch(it -> !HeaderTree.isHidden(path, it))
                : !path.toString().endsWith(".h");
    }

    /** A place in a revision's files, as that place in the checkout. */
    public Span inCheckout(Span span) {
        return revisions.stream().reduce(span, (it, revision) -> revision.inCheckout(it), (first, _) -> first);
    }

    @Override
    public void close() {
        revisions.forEach(Revision::close);
    }
}
