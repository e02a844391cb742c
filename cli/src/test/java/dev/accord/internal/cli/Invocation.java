package dev.accord.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.accord.internal.results.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A run of the command, in this process. */
record Invocation(int status, String out, String err) {
    static final Path HOME = Path.of(System.getProperty("accord.home"));

    static Invocation accord(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Accord.run(
                Stream.of(arguments).map(Object::toString).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err));
        return new Invocation(status, out.toString(), err.toString());
    }

    /** The words that run the command in a process of its own. */
    static List<String> command(Object... arguments) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-cp",
                                System.getProperty("java.class.path"),
                                "-Daccord.home=" + HOME,
                                Accord.class.getName()),
                        Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }

    /** Runs a program, whose output and errors both go to {@link #out}. */
    static Invocation of(List<?> before, List<?> words) throws IOException {
        Process process = new ProcessBuilder(Stream.concat(before.stream(), words.stream())
                        .map(Object::toString)
                        .toList())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Invocation(process.onExit().join().exitValue(), output, "");
    }

    JsonNode json() throws IOException {
        return Json.MAPPER.readTree(out);
    }
}
