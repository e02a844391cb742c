package dev.accord.internal.gate.headers;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The headers under a folder, or one header with those beside it that it includes, and how a compiler finds them. */
public final class HeaderTree implements AutoCloseable {
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*include[ \\t]*([<\"])([^>\"\\n]+)");
    private static final Pattern SYSTEM_FOLDER = Pattern.compile("sys|linux|asm|net|netinet|arpa|bits|.*\\.\\..*|\\.");
    private static final Set<Path> SYSTEM_ROOTS = Set.of(Path.of("/usr/include"), Path.of("/usr/local/include"));

    private final Path root;
    private final Path shownRoot;
    private final Map<Path, HeaderText> texts = new LinkedHashMap<>();
    private final Map<Path, Path> entries = new LinkedHashMap<>();
    private final Map<String, Optional<HeaderText>> byFileName = new HashMap<>();
    private final List<String> arguments = new ArrayList<>();
    private final Scratch links = new Scratch();

    /** Reads the headers at a path, which messages call {@code shown}. */
    public HeaderTree(Path path, Path shown, Options options) {
        boolean folder = Files.isDirectory(path);
        root = real(folder ? path : requireNonNull(path.toAbsolutePath().getParent()));
        shownRoot = folder ? shown : shown.resolveSibling("");
        List<String> given = options.arguments();
        List<Path> found = folder ? under(root, ".h") : beside(root.resolve(path.getFileName()));
        String mount = mount(found);
        for (Path file : found) {
            String relative = root.relativize(file).toString();
            String name = mount.isEmpty() ? relative : mount + "/" + relative;
            if (!options.excludes(name, shownRoot.resolve(relative))) {
                texts.computeIfAbsent(
                        real(file),
                        _ -> new HeaderText(
                                name, file, shownRoot.resolve(relative).toString()));
                entries.putIfAbsent(real(file), file);
            }
        }
        if (texts.isEmpty()) {
            throw new BadInputException(Diagnostic.of(
                    Code.UNREADABLE,
                    found.isEmpty() ? "there is no .h file in " + shown : "--exclude leaves no header in " + shown));
        }
        if (!folder) {
            entries.keySet().retainAll(Set.of(real(path)));
        }
        // The tree's own folders come first, or an installed release would stand in for its headers.
        if (!mount.isEmpty()) {
            arguments.add("-I" + links.link(mount, root));
        }
        arguments.add("-iquote" + root);
        if (Files.isDirectory(root.resolve("include"))) {
            arguments.add("-I" + root.resolve("include"));
        }
        // With a mount, a header named like a system's, such as errno.h, must not hide that one.
        arguments.add((mount.isEmpty() ? "-I" : "-idirafter") + root);
        arguments.addAll(given);
    }

    /** The files under a folder whose names end so, without hidden ones. */
    public static List<Path> under(Path folder, String... endings) {
        try (Stream<Path> all = Files.walk(folder, java.nio.file.FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(it -> Stream.of(endings).anyMatch(it.toString()::endsWith) && Files.isRegularFile(it))
                    .filter(it -> !isHidden(folder, it))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw BadInputException.unreadable(folder, e);
        } catch (UncheckedIOException e) {
            throw BadInputException.unreadable(folder, requireNonNull(e.getCause()));
        }
    }

    /** Whether a file, or any folder between it and the given one, is hidden. */
    public static boolean isHidden(Path folder, Path file) {
        return ("/" + folder.relativize(file)).contains("/.");
    }

    private List<Path> beside(Path header) {
        List<Path> found = new ArrayList<>(List.of(header));
        for (int i = 0; i < found.size(); i++) {
            includes(found.get(i))
                    .filter(it -> it.group(1).equals("\"") || !SYSTEM_ROOTS.contains(root))
                    .map(it -> root.resolve(it.group(2).replaceFirst("^" + Pattern.quote(root.getFileName() + "/"), ""))
                            .normalize())
                    .filter(it -> it.startsWith(root) && Files.isRegularFile(it))
                    .forEach(it -> {
                        if (!found.contains(it)) {
                            found.add(it);
                        }
                    });
        }
        return found;
    }

    /** The folder under which the headers include each other, if they lie in that folder itself: rdma for rdma/fabric.h. */
    private String mount(List<Path> files) {
        Map<String, Long> votes = files.stream()
                .flatMap(file -> includes(file)
                        .map(it -> it.group(2))
                        .filter(it -> !Files.exists(root.resolve(it)) && !Files.exists(file.resolveSibling(it)))
                        .flatMap(it -> IntStream.range(1, it.length() - 1)
                                .filter(i -> it.charAt(i) == '/'
                                        && Files.isRegularFile(root.resolve(it.substring(i + 1)))
                                        && !root.resolve(it.substring(i + 1)).equals(file))
                                .limit(1)
                                .mapToObj(i -> it.substring(0, i))))
                .filter(it -> !SYSTEM_FOLDER.matcher(it).matches() && !it.startsWith("/"))
                .collect(Collectors.groupingBy(it -> it, TreeMap::new, Collectors.counting()));
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }

    private static Stream<java.util.regex.MatchResult> includes(Path file) {
        try {
            return INCLUDE.matcher(Files.readString(file, java.nio.charset.StandardCharsets.ISO_8859_1))
                    .results()
                    .filter(it -> it.group(2).matches("[ -~]+"));
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw BadInputException.unreadable(path, e);
        }
    }

    /** The headers that a program may include first. */
    Collection<Path> entries() {
        return entries.values();
    }

    Collection<HeaderText> texts() {
        return texts.values();
    }

    /** The header that the compiler calls so, if it is of this tree. */
    Optional<HeaderText> text(String file) {
        return byFileName.computeIfAbsent(
                file,
                _ -> file.isEmpty() || !Files.exists(Path.of(file))
                        ? Optional.empty()
                        : Optional.ofNullable(texts.get(real(Path.of(file)))));
    }

    List<String> arguments() {
        return arguments;
    }

    @Override
    public void close() {
        links.close();
    }
}
