package dev.accord.internal.conformance.world;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A swept parameter.
 *
 * @param values by the names that they have in a case's id
 */
public record Axis(String name, Map<String, Object> values, boolean crossed) {
    public static Axis of(Parameter parameter) {
        Sweep sweep = parameter.getAnnotation(Sweep.class);
        Class<?> type = parameter.getType();
        Map<String, Object> values = new LinkedHashMap<>();
        if (type == int.class) {
            LongStream.of(sweep.value()).forEach(it -> values.put(Long.toString(it), Math.toIntExact(it)));
        } else if (type == long.class) {
            LongStream.of(sweep.value()).forEach(it -> values.put(Long.toString(it), it));
        } else if (type == boolean.class) {
            Stream.of(false, true).forEach(it -> values.put(it.toString(), it));
        } else if (type == String.class) {
            Stream.of(sweep.names()).forEach(it -> values.put(it, it));
        } else if (sweep.names().length == 0) {
            values.putAll(constants(type));
        } else {
            Map<String, Object> constants = constants(type);
            for (String name : sweep.names()) {
                values.put(name, requireNonNull(constants.get(name), () -> where(parameter) + " has no value " + name));
            }
        }
        if (values.isEmpty()) {
            throw new IllegalStateException(where(parameter) + " is swept over no values");
        }
        return new Axis(parameter.getName(), values, sweep.crossed());
    }

    private static String where(Parameter parameter) {
        return parameter.getName() + " of " + parameter.getDeclaringExecutable().getName();
    }

    private static Map<String, Object> constants(Class<?> type) {
        Map<String, Object> constants = new LinkedHashMap<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && field.getType() == type) {
                field.setAccessible(true);
                try {
                    constants.put(field.getName().toLowerCase(Locale.ROOT), field.get(null));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return constants;
    }
}
