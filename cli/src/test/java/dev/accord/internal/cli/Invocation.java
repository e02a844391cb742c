package dev.accord.internal.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.accord.internal.results.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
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

    JsonNode json() throws IOException {
        return Json.MAPPER.readTree(out);
    }
}
