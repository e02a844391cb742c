package dev.accord.internal.conformance.natives;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The C compiler: {@code $CC}, or else {@code cc}. */
record Compiler(List<String> command) {
    /** A run's status, and all that it printed. */
    record Run(boolean succeeded, String output) {}

    static Compiler fromEnvironment() {
        String named = System.getenv().getOrDefault("CC", "").strip();
        return new Compiler(named.isEmpty() ? List.of("cc") : List.of(named.split("\\s+")));
    }

    Run run(Path folder, List<String> arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(command.stream(), arguments.stream()).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true);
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
