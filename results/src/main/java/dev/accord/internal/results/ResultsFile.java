package dev.accord.internal.results;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads {@code results.json}. */
public final class ResultsFile {
    public static final String NAME = "results.json";

    private ResultsFile() {}

    /**
     * Reads a results file, or the one in a report's folder.
     *
     * @throws IOException with a message fit for a user, if it is not one that this release can read
     */
    public static Results read(Path path) throws IOException {
        byte[] bytes = Files.readAllBytes(Files.isDirectory(path) ? path.resolve(NAME) : path);
        try {
            JsonNode tree = Json.MAPPER.readTree(bytes);
            if (!tree.path("format").isInt() || !tree.path("cases").isArray()) {
                throw new IOException("it is not the results of a run");
            }
            if (tree.path("format").intValue() > Results.FORMAT) {
                throw new IOException("it has format " + tree.path("format") + ", and this release reads up to "
                        + Results.FORMAT + "; upgrade Accord");
            }
            return Json.MAPPER.treeToValue(tree, Results.class);
        } catch (JsonEOFException e) {
            throw new IOException("it is cut short at line " + e.getLocation().getLineNr(), e);
        } catch (JsonMappingException e) {
            throw new IOException(
                    "a value is missing or wrong at /"
                            + e.getPath().stream()
                                    .map(it -> it.getFieldName() == null
                                            ? Integer.toString(it.getIndex())
                                            : it.getFieldName())
                                    .collect(joining("/")),
                    e);
        } catch (JsonProcessingException e) {
            throw new IOException(
                    "it is not JSON, or is cut short, at line "
                            + e.getLocation().getLineNr(),
                    e);
        }
    }
}
