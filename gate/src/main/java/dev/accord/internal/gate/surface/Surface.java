package dev.accord.internal.gate.surface;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The symbols and headers of an API. */
public final class Surface {
    /** What goes before the key of a macro that has the name of a function or a type. */
    private static final String SHADOW = "#";

    private final Map<String, HeaderFacts> headers = new LinkedHashMap<>();
    private final Map<String, Symbol> symbols = new LinkedHashMap<>();
    private final Map<String, Set<String>> homes = new HashMap<>();
    private final Map<String, Set<String>> reach = new HashMap<>();

    private final boolean oneFile;

    /**
     * Of the declarations of one name the first counts, unless a later one is its definition.
     *
     * @param oneFile whether the user named a header, not a folder, so that its name may be any
     */
    public Surface(List<HeaderFacts> headers, List<Symbol> declared, boolean oneFile) {
        this.oneFile = oneFile;
        headers.forEach(it -> this.headers.putIfAbsent(it.name(), it));
        Set<String> ordinary = declared.stream()
                .filter(it -> !(it instanceof Symbol.Macro))
                .map(Symbol::name)
                .collect(toSet());
        for (Symbol symbol : declared) {
            String key = symbol instanceof Symbol.Macro && ordinary.contains(symbol.name())
                    ? SHADOW + symbol.name()
                    : symbol.name();
            symbols.merge(key, symbol, (first, later) -> defines(later) && !defines(first) ? later : first);
            if (!(symbol instanceof Symbol.Aggregate it && it.isOpaque())) {
                homes.computeIfAbsent(symbol.name(), _ -> new TreeSet<>())
                        .add(symbol.place().header());
            }
        }
    }

    private static boolean defines(Symbol symbol) {
        return (symbol instanceof Symbol.Aggregate aggregate && !aggregate.isOpaque())
                || (symbol instanceof Symbol.Routine routine && routine.body() != null);
    }

    public boolean isOneFile() {
        return oneFile;
    }

    public Map<String, HeaderFacts> headers() {
        return Collections.unmodifiableMap(headers);
    }

    /** By name; a macro that hides another symbol has a key of its own. */
    public Map<String, Symbol> symbols() {
        return Collections.unmodifiableMap(symbols);
    }

    public <S extends Symbol> List<S> all(Class<S> kind) {
        return symbols.values().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Each header's name in another surface. The two may have been given by roots of different depth. */
    public Map<String, String> successorsIn(Surface other) {
        Map<String, String> successors = new HashMap<>();
        boolean disjoint = Collections.disjoint(headers.keySet(), other.headers.keySet());
        for (String name : headers.keySet()) {
            other.headers.keySet().stream()
                    .filter(it -> it.equals(name) || (disjoint && (it.endsWith("/" + name) || name.endsWith("/" + it))))
                    .findFirst()
                    .ifPresent(it -> successors.put(name, it));
        }
        String first = headers.keySet().iterator().next();
        if ((oneFile && other.oneFile) || ((oneFile || other.oneFile) && headers.size() == other.headers.size())) {
            successors.putIfAbsent(first, other.headers.keySet().iterator().next());
        }
        return successors;
    }

    /** What a name stands for, through aliases. */
    public Optional<Symbol> resolve(String name) {
        Set<String> seen = new HashSet<>();
        Symbol symbol = symbols.get(name);
        while (symbol instanceof Symbol.Macro macro
                && macro.isAlias()
                && symbols.containsKey(macro.body())
                && seen.add(macro.name())) {
            symbol = symbols.get(macro.body());
        }
        return Optional.ofNullable(symbol);
    }

    /** Whether a program that includes only this header sees the symbol. */
    public boolean gives(String header, String symbol) {
        return !Collections.disjoint(reachOf(header), homes.getOrDefault(symbol, Set.of()));
    }

    /** A header, and all that it includes. */
    public Set<String> reachOf(String header) {
        return reach.computeIfAbsent(header, _ -> {
            Set<String> found = new HashSet<>();
            Deque<String> open = new ArrayDeque<>(List.of(header));
            while (!open.isEmpty()) {
                HeaderFacts next = headers.get(open.remove());
                if (next != null && found.add(next.name())) {
                    open.addAll(next.includes());
                }
            }
            return found;
        });
    }

    /** Whether nothing is known of a header's declarations: it compiles neither alone nor as part of another. */
    public boolean isUnreadable(String header) {
        return headers.containsKey(header)
                && headers.values().stream()
                        .noneMatch(it -> it.isStandalone() && reachOf(it.name()).contains(header));
    }
}
