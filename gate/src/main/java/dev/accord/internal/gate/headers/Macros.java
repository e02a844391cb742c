package dev.accord.internal.gate.headers;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.clang.Cursor;
import dev.accord.internal.gate.clang.Unit;
import dev.accord.internal.gate.surface.Place;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.Primitive;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has the compiler evaluate macros, each on a line of its own in a file that includes the header. */
final class Macros {
    private static final Pattern ESCAPED_NAME = Pattern.compile("^[\\w$\\\\\\P{ASCII}]+");
    private static final Pattern DEFINITION = Pattern.compile("(?s)(?:\\(([^)]*)\\))?(.*)");
    private static final Pattern NO_EXPRESSION = Pattern.compile("[{};\\[]|^$");
    private static final Pattern WARNING = Pattern.compile("(?s).*_Pragma.*(?i:warning|message|deprecat).*");
    private static final String PROBE = "accord_probe_";
    private static final String ABSENT = "accord_absent_";
    private static final int LINES = 5;

    /** A definition as the header has it, between two offsets. */
    record Written(Symbol.Macro macro, HeaderText text, int start, int end) {
        static Written of(Cursor cursor, HeaderText text) {
            String code = text.code(cursor);
            // Clang knows where the name ends, but gives one with an escape in other letters than the header has.
            Matcher parts = DEFINITION.matcher(
                    code.startsWith(cursor.name())
                            ? code.substring(cursor.name().length())
                            : ESCAPED_NAME.matcher(code).replaceFirst(""));
            boolean read = parts.matches();
            List<String> parameters = !read || parts.group(1) == null
                    ? null
                    : Stream.of(parts.group(1).split(",", -1))
                            .map(String::strip)
                            .filter(it -> !it.isEmpty())
                            .map(it -> it.endsWith("...") ? "__VA_ARGS__" : it)
                            .toList();
            return new Written(
                    new Symbol.Macro(
                            cursor.name(), text.place(cursor), parameters, read ? squeezed(parts.group(2)) : ""),
                    text,
                    cursor.start().offset(),
                    cursor.end().offset());
        }
    }

    private Macros() {}

    private static String squeezed(String body) {
        return Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|\\s+")
                .matcher(body.strip())
                .replaceAll(it -> it.group().isBlank() ? " " : Matcher.quoteReplacement(it.group()));
    }

    /** The symbols of the macros that are still defined at the header's end. */
    static List<Symbol> read(List<Written> all, List<String> options, List<Symbol> declared) {
        Map<String, Written> last = new LinkedHashMap<>();
        // A macro that stands for itself only lets programs test for a member of an enum.
        all.stream()
                .filter(it -> !it.macro().body().equals(it.macro().name()))
                .forEach(it -> last.put(it.macro().name(), it));
        List<Written> macros = List.copyOf(last.values());
        if (macros.isEmpty()) {
            return List.of();
        }
        Set<String> names = new HashSet<>(last.keySet());
        declared.forEach(it -> names.add(it.name()));
        String probes = IntStream.range(0, macros.size())
                .mapToObj(i -> probe(i, macros.get(i).macro()))
                .collect(joining());
        try (Unit unit = new Unit(HeaderReader.MAIN, probes, options)) {
            Map<String, Cursor> variables = new HashMap<>();
            unit.declarations().stream()
                    .filter(it -> it.kind() == Cursor.Kind.VARIABLE)
                    .forEach(it -> variables.put(it.name(), it));
            Map<Integer, List<Unit.Message>> messages = unit.messages().stream()
                    .filter(it -> it.at().file().endsWith(HeaderReader.MAIN))
                    .collect(Collectors.groupingBy(it -> (it.at().line() - 1) / LINES));
            FlagGroups groups = new FlagGroups();
            for (int i = 0; i < macros.size(); i++) {
                if (!variables.containsKey(ABSENT + i)) {
                    groups.add(
                            macros.get(i),
                            symbol(
                                    macros.get(i).macro(),
                                    variables.get(PROBE + i),
                                    messages.getOrDefault(i, List.of()),
                                    names));
                }
            }
            return groups.symbols();
        }
    }

    private static String probe(int index, Symbol.Macro macro) {
        String code = macro.body().replaceAll("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'", "0");
        boolean expression = macro.parameters() == null
                && !NO_EXPRESSION.matcher(code).find()
                && code.chars().filter(it -> it == '(').count()
                        == code.chars().filter(it -> it == ')').count();
        return String.join(
                "\n",
                "#ifdef " + macro.name(),
                expression ? "__auto_type " + PROBE + index + " = (" + macro.name() + ");" : "",
                "#else",
                "int " + ABSENT + index + ";",
                "#endif\n");
    }

    private static Symbol symbol(
            Symbol.Macro macro, @Nullable Cursor probe, List<Unit.Message> messages, Set<String> names) {
        boolean failed = messages.stream().anyMatch(Unit.Message::error);
        boolean deprecated =
                (macro.parameters() != null && WARNING.matcher(macro.body()).matches() && !macro.isDecoration())
                        || (!failed
                                && messages.stream()
                                        .anyMatch(it -> it.text()
                                                        .toLowerCase(Locale.ROOT)
                                                        .contains("deprecat")
                                                || it.option().startsWith("-W#pragma")));
        Place place = new Place(macro.place().span(), macro.place().header(), deprecated);
        if (probe != null && !failed && !(macro.isAlias() && names.contains(macro.body()))) {
            Optional<Primitive> carrier = Declarations.integer(probe.type());
            OptionalLong value = probe.integer();
            if (carrier.isPresent() && value.isPresent()) {
                return new Symbol.Value(macro.name(), place, value.getAsLong(), carrier.get(), null);
            }
        }
        return new Symbol.Macro(macro.name(), place, macro.parameters(), macro.body());
    }
}
