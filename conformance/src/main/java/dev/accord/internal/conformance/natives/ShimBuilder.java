package dev.accord.internal.conformance.natives;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.files.UserCache;
import dev.accord.internal.generator.shim.Shim;
import dev.accord.internal.model.Api;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Compiles an API's shim against one installation, leaving out what that lacks, and caches the result. */
public final class ShimBuilder {
    private static final String SOURCE = "shim.c";
    private static final String LIBRARY = "shim.so";

    /** Ends the name of the entry that lists the files which a shim was linked with. */
    private static final String LINKED = ".linked";

    /** Older compilers only warn of these, and each means that an entry does not match the headers. */
    private static final List<String> STRICT = List.of(
            "-Werror=implicit-function-declaration", "-Werror=incompatible-pointer-types", "-Werror=int-conversion");

    private final Compiler compiler;
    private final Shim shim;
    private final Installation installation;
    private final Path scratch;

    /** Makes a builder that may write into {@code scratch}. */
    public ShimBuilder(Api api, Installation installation, Path scratch) {
        this.shim = new Shim(api);
        this.compiler = installation.compiler();
        this.installation = installation;
        this.scratch = scratch;
    }

    /** Gives the shim's library, which is in the scratch folder if the cache cannot be written. */
    public Path build() throws IOException {
        UserCache cache = new UserCache("shims");
        Set<String> lacking = new TreeSet<>();
        write(lacking);
        String key = key();
        Optional<Path> cached = cache.read(key + LINKED)
                .flatMap(
                        it -> cache.find(name(key, new String(it, UTF_8).lines().toList())));
        if (cached.isPresent()) {
            return cached.get();
        }
        Compiler.Run run = compile();
        for (; !run.succeeded(); run = compile()) {
            run.checkRoom();
            if (!lacking.addAll(blamed(run.output()))) {
                throw unusable(run);
            }
            write(lacking);
        }
        List<String> linked = linked(run.output());
        Path built = scratch.resolve(LIBRARY);
        Optional<Path> stored = cache.store(name(key, linked), Files.readAllBytes(built));
        stored.ifPresent(
                _ -> cache.store(key + LINKED, String.join("\n", linked).getBytes(UTF_8)));
        return stored.orElse(built);
    }

    /** What is known of a shim before it is linked: the compiler, the headers as they now read, and the library. */
    private String key() throws IOException {
        Compiler.Run expanded = compiler.run(scratch, flags(List.of("-E", SOURCE), List.of()));
        if (!expanded.succeeded()) {
            throw unusable(expanded);
        }
        String library = Stream.concat(installation.linkFlags().stream(), compiler.command().stream())
                .findFirst()
                .orElseThrow();
        if (!Path.of(library).isAbsolute()) {
            library = compiler.run(scratch, List.of("-print-file-name=" + installation.library()))
                    .output()
                    .strip();
        }
        return UserCache.key(List.of(installation, library, expanded.output()).toString());
    }

    /** A shim has only what its libraries exported, and behind a wrapper the linker alone knows which those are. */
    private static String name(String key, List<String> linked) {
        return UserCache.key(key + linked.stream().map(ShimBuilder::stamp).toList()) + ".so";
    }

    /** A build may keep a file's size and its time of modification, but not its time of change. */
    private static String stamp(String file) {
        try {
            return file + new TreeMap<>(Files.readAttributes(Path.of(file), "unix:size,lastModifiedTime,ctime,ino"));
        } catch (IOException _) {
            return file;
        }
    }

    /** The libraries in the linker's trace. Older ones write {@code -lname (path)}. */
    private static List<String> linked(String trace) {
        return trace.lines()
                .map(it -> it.replaceFirst("^\\S+ \\((/.*)\\)$", "$1"))
                .filter(it -> it.startsWith("/") && new java.io.File(it).isFile())
                .distinct()
                .toList();
    }

    private Compiler.Run compile() {
        // With no undefined symbols allowed, a function that is declared but not exported shows now, not at its call.
        return compiler.run(
                scratch,
                flags(
                        List.of(
                                "-shared",
                                "-fPIC",
                                "-O1",
                                "-g",
                                "-o",
                                LIBRARY,
                                SOURCE,
                                "-Wl,-t",
                                "-Wl,-z,defs",
                                "-Wl,--no-as-needed"),
                        installation.linkFlags()));
    }

    private List<String> flags(List<String> own, List<String> last) {
        return Stream.of(STRICT, installation.compileFlags(), own, last)
                .flatMap(List::stream)
                .toList();
    }

    /** The entries that errors point at, directly or through the macro that they stand in. */
    private static Set<String> blamed(String output) {
        Set<String> symbols = new HashSet<>();
        boolean inError = false;
        for (String line : output.lines().toList()) {
            if (line.contains(" error: ") || line.contains(" warning: ")) {
                inError = line.contains(" error: ");
            }
            if (line.contains("undefined reference")
                    || (inError && (line.contains(" error: ") || line.contains("in expansion of")))) {
                Shim.SYMBOL.matcher(line).results().forEach(match -> symbols.add(match.group()));
            }
        }
        return symbols;
    }

    private void write(Set<String> lacking) throws IOException {
        Files.writeString(scratch.resolve(SOURCE), shim.source(installation.headers(), lacking));
    }

    private UnavailableException unusable(Compiler.Run run) {
        String cause = run.output()
                .lines()
                .filter(line -> line.contains("error: ") || line.contains("cannot find"))
                .findFirst()
                .orElse("the compiler failed");
        return new UnavailableException("cannot build against " + installation.library() + " ("
                + cause.replaceFirst("^shim.c:[\\d:]+ (fatal )?error: ", "") + "); " + installation.advice());
    }
}
