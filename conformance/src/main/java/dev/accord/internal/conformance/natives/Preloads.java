package dev.accord.internal.conformance.natives;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.files.UserCache;
import dev.accord.internal.generator.Templates;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a worker must load before its JVM starts, for a native provider to run and for its crashes to be read. */
public final class Preloads {
    private static final Pattern ASAN_RUNTIME = Pattern.compile("=> (/.*/(?:libasan|libclang_rt\\.asan)[^/]*) \\(");

    private final List<String> first = new ArrayList<>();
    private final List<String> last = new ArrayList<>();
    private final Set<String> searched = new LinkedHashSet<>();
    private @Nullable String ledger;
    private boolean sanitized;

    /** For a provider in Java. */
    public Preloads(Path scratch) throws IOException {
        // Some providers install signal handlers long after they are loaded, and would take the SIGSEGVs that the JVM
        // raises for itself. With the JDK's libjsig they get only those that the JVM does not want.
        Path jsig = Path.of(System.getProperty("java.home"), "lib", "libjsig.so");
        if (Files.isRegularFile(jsig)) {
            last.add(word(jsig, scratch));
        }
    }

    /**
     * For a native one.
     *
     * @param libraries the shim, and the plug-ins that its library may load
     */
    public Preloads(List<Path> libraries, Path scratch) throws IOException {
        this(scratch);
        String needs = dependencies(libraries);
        Matcher runtime = ASAN_RUNTIME.matcher(needs);
        sanitized = needs.contains("undefined symbol: __asan_") || runtime.find();
        boolean given = System.getenv().getOrDefault("LD_PRELOAD", "").contains("asan");
        if (sanitized && !given) {
            if (!runtime.reset().find()) {
                throw new UnavailableException(
                        "the provider was built with AddressSanitizer, and does not say where its"
                                + " runtime is; link it with -shared-libasan, or name the runtime in LD_PRELOAD");
            }
            first.add(word(Path.of(runtime.group(1)), scratch));
        }
        // The C library may have no backtrace, and a crash is then reported without its frame.
        Optional<Path> tracer = compiled("abort_trace", List.of(), scratch, _ -> {});
        if (tracer.isPresent()) {
            last.add(word(tracer.get(), scratch));
        }
        StringBuilder said = new StringBuilder();
        ledger = word(
                compiled("ledger", List.of("-Wl,--no-as-needed", "-ldl", "-lrt", "-pthread"), scratch, said::append)
                        .orElseThrow(() -> new UnavailableException("the C compiler cannot build a library that uses"
                                + " dlsym and shm_open; install the C library's headers, such as Debian's libc6-dev."
                                + " It said:\n" + said.toString().indent(2).stripTrailing())),
                scratch);
        last.add(ledger);
    }

    /**
     * How LD_PRELOAD names a library. It is split at spaces, but LD_LIBRARY_PATH is not, so one whose path has a space goes
     * by its name alone. Other machines may share the cache, and nothing there can hide another library.
     */
    private String word(Path library, Path scratch) throws IOException {
        if (!library.toString().matches("(?s).*[ :].*")) {
            return library.toString();
        }
        byte[] content = Files.readAllBytes(library);
        String name = library.getFileName() + "-" + UserCache.key(new String(content, ISO_8859_1));
        UserCache cache = new UserCache("shims");
        Optional<Path> cached =
                cache.find(name).or(() -> cache.store(name, content)).filter(Preloads::isSearchable);
        Path copy = cached.isPresent() ? cached.get() : Files.write(scratch.resolve(name), content);
        if (!isSearchable(copy)) {
            throw new UnavailableException("workers must preload " + library
                    + ", and the loader takes no path with a colon; set ACCORD_CACHE to a folder with none");
        }
        searched.add(String.valueOf(copy.getParent()));
        return name;
    }

    private static boolean isSearchable(Path path) {
        return !path.toString().matches("(?s).*[:;].*");
    }

    public boolean isSanitized() {
        return sanitized;
    }

    /** The variables to set, with what the user has put in them. */
    public Map<String, String> environment() {
        Map<String, String> variables = loading(first, last);
        if (sanitized || System.getenv().getOrDefault("LD_PRELOAD", "").contains("asan")) {
            // The JVM handles SIGSEGV itself, and never frees much of what it allocates.
            variables.put(
                    "ASAN_OPTIONS",
                    join(
                            List.of("handle_segv=0:handle_sigfpe=0:handle_sigbus=0:detect_leaks=0"),
                            "ASAN_OPTIONS",
                            List.of()));
        }
        return variables;
    }

    /** The same for MPI's launcher, which leaves files too. */
    public Map<String, String> launchersEnvironment() {
        return loading(List.of(), ledger == null ? List.of() : List.of(ledger));
    }

    private Map<String, String> loading(List<String> before, List<String> after) {
        Map<String, String> variables = new TreeMap<>();
        variables.put("LD_PRELOAD", join(before, "LD_PRELOAD", after));
        String path = join(List.of(), "LD_LIBRARY_PATH", List.copyOf(searched));
        if (!path.isEmpty()) {
            variables.put("LD_LIBRARY_PATH", path);
        }
        return variables;
    }

    private static String join(List<String> before, String variable, List<String> after) {
        return Stream.of(before, List.of(System.getenv().getOrDefault(variable, "")), after)
                .flatMap(List::stream)
                .filter(it -> !it.isEmpty())
                .collect(joining(":"));
    }

    /** What ldd says of some libraries. */
    public static String dependencies(List<Path> libraries) {
        ProcessBuilder ldd = new ProcessBuilder(
                        Stream.concat(Stream.of("ldd", "-r"), libraries.stream().map(Path::toString))
                                .toList())
                .redirectErrorStream(true);
        ldd.environment().put("LC_ALL", "C");
        try {
            Process process = ldd.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            process.onExit().join();
            return output;
        } catch (IOException _) {
            // With no ldd, a sanitizer's runtime says by itself that it must be in LD_PRELOAD.
            return "";
        }
    }

    /** The library of one of this package's C files; empty if it does not compile. */
    private static Optional<Path> compiled(String name, List<String> libraries, Path scratch, Consumer<String> output)
            throws IOException {
        Compiler compiler = Compiler.fromEnvironment();
        Files.writeString(scratch.resolve(name + ".c"), Templates.resource(Preloads.class, name + ".c"));
        // Machines that share a cache may differ in processor and C library, and the macros tell both.
        String expanded =
                compiler.run(scratch, List.of("-E", "-P", "-dD", name + ".c")).output();
        String entry = name + "-" + UserCache.key(compiler + expanded) + ".so";
        UserCache cache = new UserCache("shims");
        Optional<Path> cached = cache.find(entry);
        if (cached.isPresent()) {
            return cached;
        }
        List<String> arguments = new ArrayList<>(List.of("-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"));
        arguments.addAll(List.of("-o", entry, name + ".c"));
        arguments.addAll(libraries);
        Compiler.Run run = compiler.run(scratch, arguments);
        run.checkRoom();
        output.accept(run.output());
        Path built = scratch.resolve(entry);
        return run.succeeded()
                ? cache.store(entry, Files.readAllBytes(built)).or(() -> Optional.of(built))
                : Optional.empty();
    }
}
