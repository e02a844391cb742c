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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The result of reading spec files: the APIs in them, and everything wrong with them. */
public record Specs(List<Api> apis, List<Diagnostic> diagnostics) {
    /**
     * Reads files, and the spec files under folders.
     *
     * @throws BadInputException if a path cannot be read at all
     */
    public static Specs read(List<Path> paths) {
        List<Diagnostic> found = new ArrayList<>();
        Lost lost = new Lost();
        List<SourceFile> sources = new ArrayList<>();
        for (Path file : SpecFiles.find(paths)) {
            byte[] bytes = SpecFiles.bytes(file);
            try {
                sources.add(SpecFiles.decode(file, bytes));
            } catch (BadInputException e) {
                found.addAll(e.diagnostics());
                lost.everything();
            }
        }
        return of(sources, found, lost);
    }

    public static Specs of(List<SourceFile> sources) {
        return of(sources, new ArrayList<>(), new Lost());
    }

    private static Specs of(List<SourceFile> sources, List<Diagnostic> found, Lost lost) {
        List<ParsedFile> files = sources.stream()
                .flatMap(source -> Syntax.parse(source, found, lost).stream())
                .toList();
        List<Api> apis = new ArrayList<>();
        List<Diagnostic> checked = new ArrayList<>();
        Map<String, List<ParsedFile>> byApi = new LinkedHashMap<>();
        files.forEach(file ->
                byApi.computeIfAbsent(file.api().text(), _ -> new ArrayList<>()).add(file));
        byApi.values().forEach(parts -> join(parts, checked).ifPresent(api -> apis.add(Checker.check(api, checked))));
        checked.stream().filter(it -> !lost.mayExplain(it)).forEach(found::add);
        return new Specs(
                List.copyOf(apis),
                found.stream().distinct().sorted(Diagnostic.BY_PLACE).toList());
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

    private static Optional<Api> join(List<ParsedFile> parts, List<Diagnostic> found) {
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
        List<Declaration> declarations = new ArrayList<>(head.declarations());
        parts.stream()
                .filter(part -> part.settings() == null)
                .forEach(part -> declarations.addAll(part.declarations()));
        return Optional.of(new Api(head.api(), head.doc(), requireNonNull(head.settings()), declarations));
    }
}
