package dev.accord.internal.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stringtemplate.v4.AutoIndentWriter;
import org.stringtemplate.v4.ST;
import org.stringtemplate.v4.STErrorListener;
import org.stringtemplate.v4.STGroup;
import org.stringtemplate.v4.STGroupFile;
import org.stringtemplate.v4.misc.STMessage;

/** A group of StringTemplate templates, each of which takes one record as {@code it}. */
public final class Templates {
    private static final STErrorListener THROWING = new STErrorListener() {
        @Override
        public void compileTimeError(STMessage message) {
            internalError(message);
        }

        @Override
        public void runTimeError(STMessage message) {
            internalError(message);
        }

        @Override
        public void IOError(STMessage message) {
            internalError(message);
        }

        @Override
        public void internalError(STMessage message) {
            throw new IllegalStateException(message.toString(), message.cause);
        }
    };

    private static final ClassValue<Map<String, Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> view) {
            Map<String, Method> accessors = new HashMap<>();
            for (RecordComponent component : view.getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                accessors.put(component.getName(), accessor);
            }
            return accessors;
        }
    };

    /** Text that is already in the output's language, and is not escaped. */
    public record Verbatim(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private final STGroup group;
    private final UnaryOperator<String> escape;

    public Templates(Class<?> neighbour, String name) {
        this(neighbour, name, text -> text);
    }

    /** Every string that a template takes from a record goes through {@code escape}, so that none can be forgotten. */
    public Templates(Class<?> neighbour, String name, UnaryOperator<String> escape) {
        this.escape = escape;
        group = new STGroupFile(requireNonNull(neighbour.getResource(name), name), "UTF-8", '$', '$');
        group.setListener(THROWING);
        group.registerModelAdaptor(Record.class, (_, _, view, _, property) -> present(component(view, property)));
    }

    public synchronized String render(String template, Record view) {
        ST text = requireNonNull(group.getInstanceOf(template), template).add("it", view);
        StringWriter out = new StringWriter();
        text.write(new AutoIndentWriter(out, "\n"), Locale.ROOT, THROWING);
        return out.toString();
    }

    /** Reads a file that a template includes whole. */
    public static String resource(Class<?> neighbour, String name) {
        try (InputStream in = requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Object component(Record view, String name) {
        Method accessor = ACCESSORS.get(view.getClass()).get(name);
        if (accessor == null) {
            throw new IllegalStateException(view.getClass().getName() + " has no " + name);
        }
        try {
            return accessor.invoke(view);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    /** An empty string counts as absent, so that a template can test for it. */
    private @Nullable Object present(@Nullable Object value) {
        return switch (value) {
            case null -> null;
            case String text -> text.isEmpty() ? null : escape.apply(text);
            case List<?> list ->
                list.stream()
                        .map(it -> it instanceof String text ? escape.apply(text) : it)
                        .toList();
            default -> value;
        };
    }
}
