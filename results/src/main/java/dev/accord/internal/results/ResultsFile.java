package dev.accord.internal.results;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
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
        return read(path, Json.MAPPER);
    }

    /** The same without traces and output, which are most of a file. */
    public static Results readWithoutEvidence(Path path) throws IOException {
        ObjectMapper mapper = Json.MAPPER.copy();
        mapper.configOverride(CaseResult.class)
                .setIgnorals(JsonIgnoreProperties.Value.forIgnoredProperties("trace", "output"));
        return read(path, mapper);
    }

    private static Results read(Path path, ObjectMapper mapper) throws IOException {
        byte[] bytes = Files.readAllBytes(Files.isDirectory(path) ? path.resolve(NAME) : path);
        try {
            checkOutline(bytes);
            Results results = mapper.readValue(bytes, Results.class);
            String gap = Gaps.first(results);
            if (gap != null) {
                throw new IOException("a value is missing or wrong at " + gap);
            }
            return results;
        } catch (CharConversionException e) {
            throw new IOException("it is not JSON, nor any text", e);
        } catch (StreamConstraintsException e) {
            throw new IOException("it has a value that is too long, or nested too deep", e);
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

    /** Looks at the top level alone, since a newer format may have anything below it. */
    private static void checkOutline(byte[] bytes) throws IOException {
        long format = 0;
        boolean hasCases = false;
        try (JsonParser parser = Json.MAPPER.createParser(bytes)) {
            JsonToken first = parser.nextToken();
            if (first == null) {
                throw new IOException("it is empty");
            }
            while (first == JsonToken.START_OBJECT && parser.nextToken() == JsonToken.FIELD_NAME) {
                String field = parser.currentName();
                JsonToken value = parser.nextToken();
                format = field.equals("format") && value == JsonToken.VALUE_NUMBER_INT ? parser.getLongValue() : format;
                hasCases |= field.equals("cases") && value == JsonToken.START_ARRAY;
                parser.skipChildren();
            }
            if (first == JsonToken.START_OBJECT && parser.nextToken() != null) {
                throw new IOException("it goes on after the results, at line "
                        + parser.currentLocation().getLineNr());
            }
        }
        if (format > Results.FORMAT) {
            throw new IOException("it has format " + format + ", and this release reads up to " + Results.FORMAT
                    + "; upgrade Accord");
        }
        if (format < 1 || !hasCases) {
            throw new IOException("it is not the results of a run");
        }
    }
}
