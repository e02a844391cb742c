package dev.accord.internal.gate.headers;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.results.Glob;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * How C is read.
 *
 * @param defines each {@code NAME} or {@code NAME=VALUE}
 * @param excludes globs of headers to leave out
 */
public record Options(List<Path> includes, List<String> defines, List<String> excludes) {
    public static final Options NONE = new Options(List.of(), List.of(), List.of());

    /** The compiler's arguments. */
    public List<String> arguments() {
        for (Path folder : includes) {
            if (!Files.isDirectory(folder)) {
                throw BadInputException.usage("-I " + folder + " is no folder", null);
            }
        }
        for (String define : defines) {
            if (!define.matches("(?s)[A-Za-z_]\\w*([=(].*)?")) {
                throw BadInputException.usage("-D " + define + " names no macro", "write -D NAME or -D NAME=VALUE");
            }
        }
        return Stream.concat(
                        includes.stream().map(it -> "-I" + it.toAbsolutePath()),
                        defines.stream().map(it -> "-D" + it))
                .toList();
    }

    /** A glob may match any part of a header's name between slashes, or its whole path as the user would write it. */
    boolean excludes(String name, Path shown) {
        return excludes.stream()
                .map(it -> it.replaceAll("^(\\./|\\*\\*/)|/$", ""))
                .anyMatch(it -> covers(it, name)
                        || covers("*/" + it, name)
                        || (it.contains("/")
                                && !it.startsWith("*")
                                && covers(it, shown.normalize().toString())));
    }

    /** Whether a glob matches a file, or a folder above it. */
    private static boolean covers(String glob, String path) {
        return Glob.matches(glob, path) || Glob.matches(glob + "/*", path);
    }
}
