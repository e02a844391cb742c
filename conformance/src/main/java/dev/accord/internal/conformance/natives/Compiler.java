package dev.accord.internal.conformance.natives;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A C compiler.
 *
 * @param environment what it must be told besides its arguments
 */
public record Compiler(List<String> command, Map<String, String> environment) {
    /** A run's status, and all that it printed. */
    record Run(boolean succeeded, String output) {
        /** Throws if it failed for lack of room, which says nothing of the headers or the library. */
        void checkRoom() throws IOException {
            for (String reason : List.of("No space left on device", "Disk quota exceeded")) {
                if (!succeeded && output.contains(reason)) {
                    throw new IOException(reason);
                }
            }
        }
    }

    /** {@code $CC}, or else {@code cc}. */
    public static Compiler fromEnvironment() {
        String named = System.getenv().getOrDefault("CC", "").strip();
        return new Compiler(named.isEmpty() ? List.of("cc") : List.of(named.split("\\s+")), Map.of());
    }

    /**
     * MPI's wrapper of a compiler. conda-forge's name one that they do not install, so where the wrapper cannot run its
     * own it is given the usual one, which builds against the same headers and library.
     */
    public static Compiler wrapper(Path program) {
        // Some leave it to their own compiler to say where the library will be.
        Path libraries = program.resolveSibling("../lib").normalize();
        Compiler plain = new Compiler(
                Files.exists(libraries.resolve("libmpi.so"))
                        ? List.of(program.toString(), "-Wl,-rpath," + libraries)
                        : List.of(program.toString()),
                Map.of());
        if (plain.run(program.getRoot(), List.of("-E", "-x", "c", "/dev/null")).succeeded()) {
            return plain;
        }
        String usual = String.join(" ", fromEnvironment().command());
        return new Compiler(plain.command(), new TreeMap<>(Map.of("MPICH_CC", usual, "OMPI_CC", usual)));
    }

    /** As a shell runs it. */
    public List<String> words() {
        return environment.isEmpty()
                ? command
                : Stream.of(
                                Stream.of("env"),
                                environment.entrySet().stream().map(it -> it.getKey() + "=" + it.getValue()),
                                command.stream())
                        .flatMap(it -> it)
                        .toList();
    }

    Run run(Path folder, List<String> arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(command.stream(), arguments.stream()).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().putAll(environment);
        // Its own temporary files then go with the folder, if it is killed.
        builder.environment().put("TMPDIR", folder.toString());
        // Its messages are read, so they must not be translated.
        builder.environment().put("LC_ALL", "C");
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Run(process.onExit().join().exitValue() == 0, output);
        } catch (IOException _) {
            throw new UnavailableException("cannot run the C compiler " + command.getFirst()
                    + "; install one, such as Debian's gcc, or name it in CC");
        }
    }
}
