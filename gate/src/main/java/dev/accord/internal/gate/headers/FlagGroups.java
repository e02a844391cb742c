package dev.accord.internal.gate.headers;

import dev.accord.internal.gate.surface.Group;
import dev.accord.internal.gate.surface.Prefixes;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.Primitive;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Guesses which macros are the flags of one word, from their form, their names and the comments between them. */
final class FlagGroups {
    private static final Pattern SHIFT = Pattern.compile("<<|\\w*BIT\\w*\\s*\\(");
    private static final Pattern BLANK_LINE = Pattern.compile("\\n[ \\t]*\\n");
    private static final Pattern HEADING =
            Pattern.compile("\\n[ \\t]*\\n[ \\t]*/[*/](?![^\\n]*(<<|\\bbit \\d))|[;}][ \\t]*\\n");
    private static final Pattern OLD_FLAG = Pattern.compile(
            "(?m)(?:/\\*|//|^\\s*\\*)[^\\n]*?\\b([A-Z][A-Z0-9]*_\\w+)\\b[^\\n<]*?\\b1\\w*\\)?\\s*<<\\s*(\\d{1,2})\\b");
    private static final Pattern OLD_BIT =
            Pattern.compile("(?i)\\bbit (\\d{1,2})\\b[^\\n]*\\b(retired|reuse|formerly|was)\\b");

    private record Entry(Macros.Written written, Symbol symbol) {
        long mask() {
            Symbol.Value value = (Symbol.Value) symbol;
            return value.carrier() == Primitive.I32 && value.value() == Integer.MIN_VALUE ? 1L << 31 : value.value();
        }

        boolean isBit() {
            return symbol instanceof Symbol.Value && Long.bitCount(mask()) == 1;
        }

        boolean isShift() {
            return isBit() && SHIFT.matcher(written.macro().body()).find();
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    void add(Macros.Written written, Symbol symbol) {
        entries.add(new Entry(written, symbol));
    }

    /** Whether plain numbers are flags: 1, 2 and 4 are, and with a 3 among them they only count. */
    static boolean areBits(List<Long> values) {
        long bits =
                values.stream().distinct().filter(it -> Long.bitCount(it) == 1).count();
        return bits >= 3
                && !values.contains(3L)
                && values.stream().filter(it -> Long.bitCount(it) > 1).count() * 3 <= bits;
    }

    /** The bits that the comments in a text name as former flags. */
    static Map<Long, String> retired(String text) {
        Map<Long, String> retired = new TreeMap<>();
        OLD_BIT.matcher(text).results().forEach(it -> retire(retired, it.group(1), "BIT_" + it.group(1)));
        OLD_FLAG.matcher(text).results().forEach(it -> retire(retired, it.group(2), it.group(1)));
        return retired;
    }

    private static void retire(Map<Long, String> retired, String bit, String name) {
        if (Integer.parseInt(bit) < Long.SIZE && !retired.containsValue(name)) {
            retired.put(1L << Integer.parseInt(bit), name);
        }
    }

    List<Symbol> symbols() {
        Map<String, Symbol> symbols = new LinkedHashMap<>();
        entries.forEach(it -> symbols.put(it.symbol().name(), it.symbol()));
        List<Entry> values = entries.stream()
                .filter(it -> it.symbol() instanceof Symbol.Value)
                .toList();
        List<Entry> run = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            if (!run.isEmpty() && startsRun(run, values.get(i), values.get(Math.min(i + 1, values.size() - 1)))) {
                group(run, symbols);
                run.clear();
            }
            run.add(values.get(i));
        }
        group(run, symbols);
        return List.copyOf(symbols.values());
    }

    private static boolean startsRun(List<Entry> run, Entry entry, Entry next) {
        Macros.Written last = run.getLast().written();
        String gap = last.text().raw(last.end(), entry.written().start());
        if (!last.text().equals(entry.written().text()) || HEADING.matcher(gap).find()) {
            return true;
        }
        boolean blank = BLANK_LINE.matcher(gap).find();
        boolean repeats = run.stream().anyMatch(it -> it.mask() == entry.mask());
        int shared = prefix(Stream.concat(run.stream(), Stream.of(entry))).length();
        boolean renamed = run.size() > 1 && shared < prefix(run.stream()).length();
        boolean nextIsKin =
                !next.equals(entry) && prefix(Stream.of(entry, next)).length() > shared;
        return (blank && (repeats || renamed)) || (nextIsKin && (renamed || (repeats && entry.mask() <= 1)));
    }

    private static String prefix(Stream<Entry> entries) {
        return Prefixes.common(entries.map(it -> it.symbol().name()).toList());
    }

    private static void group(List<Entry> run, Map<String, Symbol> symbols) {
        boolean hex = run.size() > 1
                && run.stream()
                        .allMatch(it -> (it.isBit() || it.mask() == 0)
                                && it.written().macro().body().matches("(?i).*0x.*"));
        boolean sizes = run.stream()
                .anyMatch(it ->
                        it.symbol().name().matches(".*_(MAX|MIN|LEN|SIZE|BITS?)(_.*)?") && it.isBit() && !it.isShift());
        boolean plain = !sizes && (hex || areBits(run.stream().map(Entry::mask).toList()));
        List<Entry> flags =
                run.stream().filter(it -> it.isShift() || (plain && it.isBit())).toList();
        if (flags.isEmpty()) {
            return;
        }
        Macros.Written first = flags.getFirst().written();
        Macros.Written last = flags.getLast().written();
        // Comments that follow the last flag with no blank line still belong to it.
        String after = BLANK_LINE.split(last.text().raw(last.end(), last.text().size()), 2)[0];
        Group group = new Group(
                first.macro().name(), null, true, retired(first.text().raw(first.start(), last.end()) + after));
        boolean wide = flags.stream()
                .anyMatch(it -> ((Symbol.Value) it.symbol()).carrier().bits() == Long.SIZE);
        flags.forEach(it -> symbols.put(
                it.symbol().name(),
                new Symbol.Value(
                        it.symbol().name(),
                        it.symbol().place(),
                        it.mask(),
                        wide ? Primitive.U64 : Primitive.U32,
                        group)));
    }
}
