package dev.accord.internal.grammar;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.check.Checker;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Versions;
import dev.accord.internal.review.Reviewer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The result of reading spec files: the APIs in them, and everything wrong with them. */
public record Specs(List<Api> apis, List<Diagnostic> diagnostics) {
    /**
     * Reads files, the spec files under folders, and what they import.
     *
     * @throws BadInputException if a path cannot be read at all
     */
    public static Specs read(List<Path> paths) {
        return of(new Sources.Disk(), SpecFiles.find(paths), Reviewer::review);
    }

    /**
     * The same, for a command that needs the APIs whole and shows no warnings.
     *
     * @throws BadInputException if there are errors
     */
    public static List<Api> load(List<Path> paths) {
        return of(new Sources.Disk(), SpecFiles.find(paths), Reviewer::checkAcknowledgements)
                .checked();
    }

    /**
     * Loads the API that {@code NAME} or {@code NAME@VERSION} means, and does not parse the files of the others.
     *
     * @throws BadInputException if it has errors, or is not there
     */
    public static Api loadOne(List<Path> paths, String reference) {
        String name = reference.split("@", 2)[0];
        List<Path> files = new ArrayList<>(SpecFiles.find(paths));
        Map<Path, Syntax.Head> heads = new HashMap<>();
        // A pipe can be read only once.
        files.stream()
                .filter(Files::isRegularFile)
                .forEach(file -> Syntax.head(SpecFiles.read(file)).ifPresent(head -> heads.put(file, head)));
        // A file that names an API with no block may be this one's, misspelt.
        Set<String> others = heads.values().stream()
                .filter(Syntax.Head::block)
                .map(Syntax.Head::api)
                .collect(Collectors.toCollection(HashSet::new));
        if (others.remove(name)) {
            heads.values().removeIf(head -> !others.contains(head.api()));
            files.removeIf(heads::containsKey);
        }
        return Versions.select(
                of(new Sources.Disk(), files, Reviewer::checkAcknowledgements).checked(), reference);
    }

    /**
     * Reads files as an editor has them.
     *
     * @param unsaved the texts that take the place of what is on disk, by {@link SpecFiles#canonical} path
     * @throws BadInputException if a file cannot be read at all
     */
    public static Specs read(List<Path> files, Map<Path, SourceFile> unsaved) {
        return of(new Sources.Edited(unsaved), files, Reviewer::review);
    }

    /** Reads texts, which can import only each other. */
    public static Specs of(List<SourceFile> sources) {
        SequencedMap<Path, SourceFile> files = new LinkedHashMap<>();
        sources.forEach(source -> files.put(Path.of(source.path()), source));
        return of(new Sources.Given(files), List.copyOf(files.keySet()), Reviewer::review);
    }

    private static Specs of(Sources sources, List<Path> roots, BiConsumer<Api, List<Diagnostic>> review) {
        List<Diagnostic> found = new ArrayList<>();
        Lost lost = new Lost();
        Imports imports = new Imports(sources, roots, found, lost);
        Map<String, List<ParsedFile>> byApi = new LinkedHashMap<>();
        Set<ParsedFile> unused = Collections.newSetFromMap(new IdentityHashMap<>());
        for (ParsedFile file : imports.files()) {
            if (!file.module()) {
                byApi.computeIfAbsent(file.api().text(), _ -> new ArrayList<>()).add(file);
            } else if (file.settings() == null) {
                unused.add(file);
            } else {
                found.add(Diagnostic.at(file.api().span(), Code.API_HEADER, "a module has no block")
                        .withHint("it takes the settings of the API that imports it"));
            }
        }
        List<Api> apis = new ArrayList<>();
        List<Diagnostic> checked = new ArrayList<>();
        byApi.keySet().forEach(name -> imports.modulesOf(name).forEach(unused::remove));
        List.copyOf(byApi.entrySet()).parallelStream()
                .map(it -> one(it.getValue(), imports.modulesOf(it.getKey()), review))
                .toList()
                .forEach(it -> {
                    apis.addAll(it.apis());
                    checked.addAll(it.diagnostics());
                });
        unused.forEach(module -> checked.add(Diagnostic.at(
                        module.api().span(),
                        byApi.isEmpty() ? Code.API_HEADER : Code.UNUSED_MODULE,
                        "no API that was given imports module " + module.api())
                .withHint("a module is checked as part of an API")));
        checked.stream().filter(it -> !lost.mayExplain(it)).forEach(found::add);
        return new Specs(
                List.copyOf(apis),
                found.stream().distinct().sorted(Diagnostic.BY_PLACE).toList());
    }

    private static Specs one(
            List<ParsedFile> parts, List<ParsedFile> modules, BiConsumer<Api, List<Diagnostic>> review) {
        List<Diagnostic> found = new ArrayList<>();
        Optional<Api> api = join(parts, modules, found).map(it -> Checker.check(it, found));
        api.ifPresent(it -> review.accept(it, found));
        return new Specs(api.stream().toList(), found);
    }

    public boolean hasErrors() {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }

    /**
     * The APIs, for a command that needs them whole.
     *
     * @throws BadInputException if there are errors
     */
    public List<Api> checked() {
        if (hasErrors()) {
            throw new BadInputException(
                    diagnostics.stream().filter(Diagnostic::isError).toList());
        }
        return apis;
    }

    private static Optional<Api> join(List<ParsedFile> parts, List<ParsedFile> modules, List<Diagnostic> found) {
        List<ParsedFile> heads =
                parts.stream().filter(part -> part.settings() != null).toList();
        Name name = parts.getFirst().api();
        if (heads.isEmpty()) {
            found.add(Diagnostic.at(name.span(), Code.API_HEADER, "no file that was given has the block of api " + name)
                    .withHint("write `api " + name + " { ... }` in one file, or give the whole folder"));
            return Optional.empty();
        }
        ParsedFile head = heads.getFirst();
        if (heads.size() > 1) {
            found.add(Diagnostic.at(heads.get(1).api().span(), Code.API_HEADER, "api " + name + " has a second block")
                    .withHint("the first is at " + head.api().span()));
            return Optional.empty();
        }
        List<Declaration> declarations = Stream.of(
                        modules,
                        heads,
                        parts.stream().filter(part -> part.settings() == null).toList())
                .flatMap(List::stream)
                .flatMap(file -> file.declarations().stream())
                .toList();
        return Optional.of(new Api(head.api(), head.doc(), requireNonNull(head.settings()), declarations));
    }
}
