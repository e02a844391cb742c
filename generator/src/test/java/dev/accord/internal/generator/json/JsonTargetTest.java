package dev.accord.internal.generator.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTargetTest {
    private static final String EVERYTHING = "grammar/src/test/resources/everything.accord";
    private static final String AWKWARD = "generator/src/test/resources/awkward.accord";

    @ParameterizedTest
    @ValueSource(strings = {"spec/fabric", AWKWARD, EVERYTHING, "generator/src/test/resources/c/corners.accord"})
    void theOutputMatchesItsSchemaAndAChangedOneDoesNot(String spec) {
        Api api = api(spec);
        Map<String, String> files = JsonTarget.files(List.of(api));
        com.networknt.schema.Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(files.get(JsonTarget.SCHEMA));
        String document = files.get(api.name() + ".json");
        assertThat(schema.validate(document, InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(document.replace("\"side\": \"host\"", "\"side\": \"guest\""), InputFormat.JSON))
                .isNotEmpty();
    }

    @Test
    void namesAreResolvedAndImpliedRulesSpeltOut() throws IOException {
        JsonNode start = new ObjectMapper()
                .readTree(JsonTarget.files(List.of(api(EVERYTHING))).get("kit.json"))
                .get("functions")
                .valueStream()
                .filter(it -> it.get("name").asText().equals("start"))
                .findFirst()
                .orElseThrow();
        assertThat(Stream.of(
                                "/c/name",
                                "/c/header",
                                "/signature/parameters/0/cType",
                                "/rules/0/condition/text",
                                "/rules/0/code")
                        .map(it -> start.at(it).asText()))
                .containsExactly("kit_start", "kit/queue.h", "struct kit_queue *", "queue is running", "ESTATE");
    }

    @Test
    void docTextStaysText() throws IOException {
        Api api = api(AWKWARD);
        String document = JsonTarget.files(List.of(api)).get("class.json");
        assertThat(document).doesNotContain("<script>");
        assertThat(new ObjectMapper().readTree(document).get("doc").asText()).isEqualTo(api.doc());
    }

    private static Api api(String path) {
        return Specs.read(List.of(Path.of(System.getProperty("accord.home")).resolve(path)))
                .checked()
                .getFirst();
    }
}
