package dev.accord.internal.gate.clang;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.accord.internal.natives.NativeFunction;
import dev.accord.internal.natives.NativeLibrary;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and loads libclang, and calls its functions. */
final class LibClang {
    static final String VARIABLE = "ACCORD_LIBCLANG";

    static final StructLayout CURSOR = MemoryLayout.structLayout(JAVA_INT, JAVA_INT, ADDRESS, ADDRESS, ADDRESS);
    static final StructLayout TYPE =
            MemoryLayout.structLayout(JAVA_INT, MemoryLayout.paddingLayout(4), ADDRESS, ADDRESS);
    static final StructLayout STRING = MemoryLayout.structLayout(ADDRESS, JAVA_INT, MemoryLayout.paddingLayout(4));
    static final StructLayout LOCATION =
            MemoryLayout.structLayout(ADDRESS, ADDRESS, JAVA_INT, MemoryLayout.paddingLayout(4));
    static final StructLayout RANGE = MemoryLayout.structLayout(ADDRESS, ADDRESS, JAVA_INT, JAVA_INT);

    private static final Pattern FILE = Pattern.compile("libclang(-[\\d.]+)?\\.(so(\\.[\\d.]+)?|dylib)");
    private static @Nullable LibClang loaded;

    private final SymbolLookup library;
    private final Map<String, NativeFunction> functions = new ConcurrentHashMap<>();

    /** What every unit is parsed with. */
    final List<String> options;

    private LibClang(SymbolLookup library, Path file) {
        this.library = library;
        this.options = ownOptions(file, text(function("getClangVersion", STRING).callPointer(Arena.ofAuto())));
    }

    /** The library, or else an {@link UnavailableException}. */
    static synchronized LibClang get() {
        if (loaded == null) {
            loaded = load(System.getenv(VARIABLE));
        }
        return loaded;
    }

    static LibClang load(@Nullable String chosen) {
        boolean given = chosen != null && !chosen.isEmpty();
        for (Path file : given ? List.of(Path.of(chosen)) : installed()) {
            try {
                SymbolLookup library = NativeLibrary.load(file);
                if (library.find("clang_createIndex").isPresent()) {
                    // Its crash recovery would replace the signal handlers that the JVM depends on.
                    try (Arena arena = Arena.ofConfined()) {
                        NativeFunction.libc("setenv", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT))
                                .run(arena.allocateFrom("LIBCLANG_DISABLE_CRASH_RECOVERY"), arena.allocateFrom("1"), 1);
                    }
                    return new LibClang(library, file).started();
                }
            } catch (IllegalArgumentException _) {
                // It is absent or for another machine; the next may load.
            }
        }
        throw new UnavailableException((given
                        ? VARIABLE + " is " + chosen + ", which is no libclang that can be loaded"
                        : "reading C needs libclang")
                + "; install it (Debian: libclang-dev), or set " + VARIABLE + " to the library's path");
    }

    /**
     * Names the folder of its own stddef.h and the like, which stands beside the library. Unless a distribution has
     * patched it, libclang looks for that beside the program, which is Java.
     */
    static List<String> ownOptions(Path file, String version) {
        String major = version.replaceFirst("(?s).*?version (\\d+).*", "$1");
        return Stream.of("clang", "../lib/clang")
                .flatMap(it -> entries(file.toAbsolutePath().resolveSibling(it)).stream())
                .filter(it -> (it.getFileName() + ".").startsWith(major + ".")
                        && Files.exists(it.resolve("include/stddef.h")))
                .limit(1)
                .map(it -> "-resource-dir=" + it)
                .toList();
    }

    /** The first index registers LLVM's targets in a list that has no lock, so two threads must not race to make it. */
    private LibClang started() {
        function("disposeIndex", null, ADDRESS).run(createIndex());
        return this;
    }

    MemorySegment createIndex() {
        return function("createIndex", ADDRESS, JAVA_INT, JAVA_INT).callPointer(0, 0);
    }

    /** The newest first. An LLVM that lacks its own stddef.h could parse nothing. */
    private static List<Path> installed() {
        Stream<Path> llvm = entries(Path.of("/usr/lib")).stream()
                .filter(it -> it.getFileName().toString().matches("llvm-?\\d+"))
                .sorted(Comparator.comparingInt(
                        it -> -Integer.parseInt(it.getFileName().toString().replaceAll("\\D", ""))))
                .map(it -> it.resolve("lib"))
                .filter(it -> entries(it.resolve("clang")).stream()
                        .anyMatch(version -> Files.exists(version.resolve("include/stddef.h"))));
        Stream<Path> others = Stream.concat(
                        Stream.ofNullable(System.getenv("CONDA_PREFIX")).map(it -> it + "/lib"),
                        Stream.of(
                                "/usr/lib64",
                                "/usr/lib",
                                "/usr/local/lib",
                                "/Library/Developer/CommandLineTools/usr/lib"))
                .map(Path::of);
        return Stream.concat(llvm, others)
                .flatMap(it -> entries(it).stream())
                .filter(it -> FILE.matcher(it.getFileName().toString()).matches())
                .toList();
    }

    private static List<Path> entries(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.sorted().toList();
        } catch (IOException _) {
            return List.of();
        }
    }

    /** The function {@code clang_NAME}. One that returns a struct takes an allocator before its arguments. */
    NativeFunction function(String name, @Nullable MemoryLayout result, MemoryLayout... parameters) {
        NativeFunction known = functions.get(name);
        return known != null
                ? known
                : functions.computeIfAbsent(
                        name,
                        _ -> new NativeFunction(
                                library.find("clang_" + name)
                                        .orElseThrow(() -> new UnavailableException("this libclang has no clang_" + name
                                                + "; install version 14 or later")),
                                result == null
                                        ? FunctionDescriptor.ofVoid(parameters)
                                        : FunctionDescriptor.of(result, parameters)));
    }

    /** Takes the text out of a {@code CXString}, and frees that. */
    @SuppressWarnings("restricted")
    String text(MemorySegment string) {
        MemorySegment characters = function("getCString", ADDRESS, STRING).callPointer(string);
        String text = characters.address() == 0
                ? ""
                : characters.reinterpret(Long.MAX_VALUE).getString(0);
        function("disposeString", null, STRING).run(string);
        return text;
    }
}
