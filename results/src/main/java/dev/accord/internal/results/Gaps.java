package dev.accord.internal.results;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what a results file left out and its readers count on. Jackson puts null there, whatever the type says. */
final class Gaps {
    /** A baseline has only the verdicts and the provider's name. */
    private static final Set<String> OPTIONAL = Set.of("Results.device", "Subject.version");

    private record Part(String name, Method accessor, boolean optional) {}

    private static final ClassValue<List<Part>> PARTS = new ClassValue<>() {
        @Override
        protected List<Part> computeValue(Class<?> type) {
            return Arrays.stream(type.getRecordComponents())
                    .filter(it -> !it.getType().isPrimitive())
                    .map(it -> new Part(it.getName(), it.getAccessor(), isOptional(it)))
                    .toList();
        }
    };

    private Gaps() {}

    /** The JSON pointer of the first gap in a value, or null if it has none. */
    static @Nullable String first(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case Record record -> inRecord(record);
            case List<?> list -> inList(list);
            case Map<?, ?> map -> inMap(map);
            default -> null;
        };
    }

    private static @Nullable String inRecord(Record record) {
        for (Part part : PARTS.get(record.getClass())) {
            String gap = first(valueOf(part, record));
            if (gap != null && !(gap.isEmpty() && part.optional())) {
                return "/" + part.name() + gap;
            }
        }
        return null;
    }

    private static @Nullable String inList(List<?> list) {
        for (int i = 0; i < list.size(); i++) {
            String gap = first(list.get(i));
            if (gap != null) {
                return "/" + i + gap;
            }
        }
        return null;
    }

    private static @Nullable String inMap(Map<?, ?> map) {
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            String gap = first(entry.getValue());
            if (gap != null) {
                return "/" + entry.getKey() + gap;
            }
        }
        return null;
    }

    private static boolean isOptional(RecordComponent component) {
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class)
                || OPTIONAL.contains(component.getDeclaringRecord().getSimpleName() + "." + component.getName());
    }

    private static @Nullable Object valueOf(Part part, Record record) {
        try {
            return part.accessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
