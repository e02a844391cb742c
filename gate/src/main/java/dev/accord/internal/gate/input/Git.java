package dev.accord.internal.gate.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs git in a folder. */
record Git(Path folder) {
    /** What a command printed, and whether it succeeded. */
    @SuppressWarnings("ArrayRecordComponent") // Answers are never compared.
    record Answer(boolean ok, byte[] bytes, String complaint) {
        String text() {
            return new String(bytes, UTF_8).strip();
        }
    }

    Answer run(String... arguments) {
        return feed("", arguments);
    }

    Answer feed(String input, String... arguments) {
        Process process;
        try {
            process = new ProcessBuilder(Stream.concat(
                                    Stream.of(
                                            "git", "-C", folder.toAbsolutePath().toString()),
                                    Stream.of(arguments))
                            .toList())
                    .start();
        } catch (IOException _) {
            throw new UnavailableException("git:REV needs git; install it (Debian: git)");
        }
        try (var threads = java.util.concurrent.Executors.newVirtualThreadPerTaskExecutor()) {
            var _ = threads.submit(() -> {
                try (OutputStream in = process.getOutputStream()) {
                    in.write(input.getBytes(UTF_8));
                }
                return 0;
            });
            var complaint =
                    threads.submit(() -> new String(process.getErrorStream().readAllBytes(), UTF_8).strip());
            byte[] bytes = process.getInputStream().readAllBytes();
            return new Answer(process.waitFor() == 0, bytes, complaint.get());
        } catch (IOException | java.util.concurrent.ExecutionException | InterruptedException e) {
            process.destroy();
            throw new BadInputException(Diagnostic.of(Code.REVISION, "git did not answer: " + e.getMessage()));
        }
    }
}
