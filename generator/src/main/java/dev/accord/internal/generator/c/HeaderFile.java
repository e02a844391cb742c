package dev.accord.internal.generator.c;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out one header: its guard, what it includes, and its items, each after those that it needs. */
final class HeaderFile {
    private static final Map<String, Pattern> STANDARD = new TreeMap<>(Map.of(
            "stdarg.h", Pattern.compile("va_(list|start|arg|end)"),
            "stdbool.h", Pattern.compile("bool|true|false"),
            "stddef.h", Pattern.compile("size_t|ptrdiff_t|offsetof|NULL"),
            "sys/types.h", Pattern.compile("ssize_t|off_t")));

    private record View(
            String origin,
            String comment,
            String guard,
            List<String> preamble,
            boolean linkage,
            List<String> body,
            List<String> postamble) {}

    private final Spelling spelling;
    private final Items items;
    private final String path;
    private final Set<Item> own;
    private final Set<Item> started = new HashSet<>();
    private final List<Item> ordered = new ArrayList<>();

    HeaderFile(Spelling spelling, Items items, String path, List<Item> own) {
        this.spelling = spelling;
        this.items = items;
        this.path = path;
        this.own = Set.copyOf(own);
        own.forEach(this::place);
    }

    private void place(Item item) {
        if (own.contains(item) && started.add(item)) {
            items.needs(item).forEach(this::place);
            ordered.add(item);
        }
    }

    /**
     * The whole file.
     *
     * @param prelude what the platform needs first, if anything
     * @param visible whether an item is in one of the headers that come before the declarations
     */
    String text(String doc, String prelude, Includes.Plan includes, Predicate<Item> visible) {
        Set<String> words = ordered.stream()
                .flatMap(it -> it.mentions().stream())
                .map(Item.Mention::name)
                .collect(Collectors.toSet());
        boolean quiet = ordered.stream()
                .filter(it -> it.owner() instanceof Function function
                        && function.body().isPresent())
                .flatMap(it -> items.needs(it).stream())
                .anyMatch(it -> it.text().contains(spelling.deprecationMacro()));
        Api api = spelling.api();
        List<Name> versions = api.settings().versions();
        return CText.render(
                "header",
                new View(
                        "the " + api.name() + " spec" + (versions.isEmpty() ? "" : ", version " + versions.getLast()),
                        Comment.of(List.of(DocLink.replace(doc, DocLink::target))),
                        guard(),
                        present(
                                prelude,
                                CText.list("systemIncludes", spelling.opencl() ? List.of() : system(words, includes)),
                                CText.list("ownIncludes", relative(includes.before())),
                                words.contains(spelling.deprecationMacro())
                                        ? CText.line("deprecation", spelling.deprecationMacro())
                                        : "",
                                quiet ? CText.line("allowDeprecated", "") : ""),
                        !spelling.opencl(),
                        present(Stream.concat(
                                        Stream.of(CText.list("forwards", forwards(visible))),
                                        ordered.stream().map(Item::text))
                                .toArray(String[]::new)),
                        present(
                                quiet ? CText.line("warnDeprecated", "") : "",
                                CText.list("ownIncludes", relative(includes.after())))));
    }

    /** With stdint.h always there, no header is an empty translation unit, which C forbids. */
    private static List<String> system(Set<String> words, Includes.Plan includes) {
        Stream<String> used = STANDARD.entrySet().stream()
                .filter(it -> words.stream().anyMatch(it.getValue().asMatchPredicate()))
                .map(Map.Entry::getKey);
        return Stream.concat(Stream.concat(used, Stream.of("stdint.h")).sorted(), includes.foreign().stream())
                .distinct()
                .toList();
    }

    /** The tags that are pointed to before they are declared. */
    private List<String> forwards(Predicate<Item> visible) {
        Set<String> declared = new HashSet<>();
        Set<String> forwards = new TreeSet<>();
        for (Item item : ordered) {
            declared.addAll(item.names());
            item.mentions().stream()
                    .filter(it -> it.isShallow()
                            && !declared.contains(it.name())
                            && items.named(it.name()).filter(visible).isEmpty())
                    .forEach(it -> forwards.add(it.name()));
        }
        return List.copyOf(forwards);
    }

    /** Paths from this header's own folder, so that it compiles with no search path. */
    private List<String> relative(List<String> headers) {
        Path folder = Path.of("root", path).resolveSibling("");
        return headers.stream()
                .map(it -> folder.relativize(Path.of("root", it)).toString().replace(File.separatorChar, '/'))
                .toList();
    }

    private String guard() {
        String name = path.toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
        return Character.isLetter(name.charAt(0)) ? name : "H_" + name;
    }

    private static List<String> present(String... parts) {
        return Stream.of(parts).filter(it -> !it.isEmpty()).toList();
    }
}
