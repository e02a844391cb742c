package dev.accord.internal.conformance.natives;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.UserCache;
import dev.accord.internal.files.WholeFile;
import dev.accord.internal.generator.c.CTarget;
import dev.accord.internal.model.Api;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a C provider's headers and library are.
 *
 * @param linkFlags none if the compiler is a wrapper that knows the library
 * @param headers those of the API's headers that may be included
 * @param library how the library's file name starts
 * @param advice what to install when they are not there
 */
public record Installation(
        Compiler compiler,
        List<String> headers,
        List<String> compileFlags,
        List<String> linkFlags,
        String library,
        String advice) {
    /** Wherever the compiler looks by itself. */
    public static Installation system(Api api, String advice) {
        return new Installation(
                Compiler.fromEnvironment(),
                api.settings().headers(),
                List.of(),
                List.of("-l" + libraryName(api)),
                "lib" + libraryName(api) + ".so",
                advice);
    }

    /**
     * Under one prefix, with its own headers alone, or the generated ones where it has none.
     *
     * @param versionOf gives the API as a library file has it, for those headers
     */
    public static Installation under(Api api, Path prefix, java.util.function.Function<Path, Api> versionOf) {
        String file = "lib" + libraryName(api) + ".so";
        Path library = Stream.of(
                        "lib",
                        "lib64",
                        "lib/" + System.getProperty("os.arch").replace("amd64", "x86_64") + "-linux-gnu")
                // A package with no headers has only the name with a number.
                .flatMap(folder -> Stream.concat(
                                Stream.of(""), IntStream.rangeClosed(0, 99).mapToObj(it -> "." + it))
                        .map(it -> prefix.resolve(folder).resolve(file + it)))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new UnavailableException("there is no lib/" + file + " under " + prefix
                        + "; install the library there, or give another --prefix"));
        return of(api, library, List.of(prefix.resolve("include")), versionOf);
    }

    /** One library file, with its headers under the prefix if there is one, and otherwise near the file. */
    public static Installation ofLibrary(Api api, Path library, @Nullable Path prefix) {
        if (!Files.isRegularFile(library)) {
            throw new UnavailableException("there is no library " + library + "; build it first");
        }
        Path folder = requireNonNull(library.toAbsolutePath().getParent());
        return of(
                api,
                library,
                prefix == null
                        ? List.of(folder, folder.resolve("include"), folder.resolve("../include"))
                        : List.of(prefix.resolve("include")),
                _ -> api);
    }

    private static Installation of(
            Api api, Path library, List<Path> candidates, java.util.function.Function<Path, Api> versionOf) {
        Path file = library.toAbsolutePath().normalize();
        String main = api.settings().headers().getFirst();
        Path include = candidates.stream()
                .map(it -> it.toAbsolutePath().normalize())
                .filter(it -> Files.isRegularFile(it.resolve(main)))
                .findFirst()
                .orElseGet(() -> generatedHeaders(versionOf.apply(file)));
        return new Installation(
                Compiler.fromEnvironment(),
                api.settings().headers().stream()
                        .filter(header -> Files.isRegularFile(include.resolve(header)))
                        .toList(),
                List.of("-I" + include),
                List.of(file.toString(), "-Wl,-rpath," + file.getParent()),
                String.valueOf(file.getFileName()),
                "check that " + file + " and the headers in " + include + " belong together");
    }

    /** The folder is named after its contents and outlives the run, since a reproducer is compiled against it too. */
    private static Path generatedHeaders(Api api) {
        Map<String, String> headers = CTarget.files(List.of(api));
        try {
            Path folder = new UserCache("generated-headers").folder().resolve(UserCache.key(headers.toString()));
            for (Map.Entry<String, String> header : headers.entrySet()) {
                Path file = folder.resolve(header.getKey());
                byte[] text = header.getValue().getBytes(UTF_8);
                if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), text)) {
                    WholeFile.writePrivately(file, text);
                }
            }
            return folder;
        } catch (IOException e) {
            throw new UnavailableException("the provider has no headers of its own, and the generated ones cannot be"
                    + " written to the cache (" + BadInputException.reason(e)
                    + "); set ACCORD_CACHE to a folder that can be written");
        }
    }

    private static String libraryName(Api api) {
        return Objects.requireNonNullElse(api.settings().library(), api.name());
    }
}
