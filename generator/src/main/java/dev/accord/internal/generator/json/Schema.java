package dev.accord.internal.generator.json;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.accord.internal.model.Keyword;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives a JSON Schema from records. A component is required unless it is nullable, and no other is allowed. */
final class Schema {
    private final Map<String, Object> definitions = new TreeMap<>();

    private Schema() {}

    static Map<String, Object> of(Class<? extends Record> root, String title) {
        Schema schema = new Schema();
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("$schema", "https://json-schema.org/draft/2020-12/schema");
        document.put("title", title);
        document.putAll(schema.object(root));
        document.put("$defs", schema.definitions);
        return document;
    }

    private Map<String, Object> object(Class<?> record) {
        Map<String, Object> properties = new LinkedHashMap<>();
        List<String> required = new ArrayList<>();
        for (RecordComponent component : record.getRecordComponents()) {
            Map<String, Object> property = new LinkedHashMap<>(type(component.getGenericType()));
            JsonPropertyDescription description = component.getAccessor().getAnnotation(JsonPropertyDescription.class);
            if (description != null) {
                property.put("description", description.value());
            }
            properties.put(component.getName(), property);
            if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                required.add(component.getName());
            }
        }
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("type", "object");
        object.put("properties", properties);
        object.put("required", required);
        object.put("additionalProperties", false);
        return object;
    }

    private Map<String, Object> type(java.lang.reflect.Type type) {
        if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
            return new TreeMap<>(Map.of("type", "array", "items", type(list.getActualTypeArguments()[0])));
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isRecord()) {
            if (definitions.putIfAbsent(plain.getSimpleName(), Map.of()) == null) {
                definitions.put(plain.getSimpleName(), object(plain));
            }
            return Map.of("$ref", "#/$defs/" + plain.getSimpleName());
        }
        if (plain.isEnum()) {
            return Map.of(
                    "enum",
                    Stream.of(plain.getEnumConstants())
                            .map(it -> Keyword.of((Enum<?>) it))
                            .toList());
        }
        return Map.of(
                "type",
                switch (plain.getSimpleName()) {
                    case "String" -> "string";
                    case "boolean", "Boolean" -> "boolean";
                    case "int", "long", "Integer", "Long" -> "integer";
                    default -> throw new IllegalArgumentException("no schema for " + plain);
                });
    }
}
