package dev.accord.internal.generator.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.accord.internal.model.Api;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Generates one JSON file for each API, and their schema. */
public final class JsonTarget {
    static final String SCHEMA = "accord.schema.json";

    private static final DefaultIndenter INDENTER = new DefaultIndenter("  ", "\n");
    private static final ObjectWriter WRITER = JsonMapper.builder()
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .addModule(new SimpleModule().addSerializer(Enum.class, new LowerCase()))
            .defaultLocale(Locale.ROOT)
            .build()
            .writer(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(INDENTER)
                    .withArrayIndenter(INDENTER));

    /** Jackson's own lower case is that of the user's locale, whichever it is given. */
    private static final class LowerCase extends JsonSerializer<Object> {
        @Override
        public void serialize(Object constant, JsonGenerator out, SerializerProvider others) throws IOException {
            out.writeString(((Enum<?>) constant).name().toLowerCase(Locale.ROOT));
        }
    }

    private JsonTarget() {}

    public static Map<String, String> files(List<Api> apis) {
        Map<String, String> files = new TreeMap<>();
        files.put(SCHEMA, text(Schema.of(Document.class, "An API, as Accord resolves its spec")));
        apis.forEach(api -> files.put(api.name() + ".json", text(new Resolver(api).document())));
        return files;
    }

    /** With {@code <} escaped, the text may stand in a page's script element, whatever the docs hold. */
    private static String text(Object value) {
        try {
            return WRITER.writeValueAsString(value).replaceAll("<(?=[/!a-zA-Z])", "\\\\u003c") + "\n";
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }
}
