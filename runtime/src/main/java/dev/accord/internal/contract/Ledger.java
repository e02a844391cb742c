package dev.accord.internal.contract;

import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open handles: each one's state, what it keeps, and what holds it. Callers lock it. */
final class Ledger {
    /** One open handle. */
    static final class Entry {
        final Contract.Kind kind;
        final Map<String, Value> kept = new HashMap<>();
        final List<Entry> holds = new ArrayList<>();

        /** It is in one of these. There are several after a function with several moves from one state. */
        Set<String> states;

        int holders;

        @Nullable
        Entry parent;

        Entry(Contract.Kind kind) {
            this.kind = kind;
            this.states = Set.of(kind.state());
        }

        String state() {
            return String.join(" or ", states);
        }

        boolean is(String type) {
            return kind.types().contains(type);
        }

        private void hold(Entry other) {
            holds.add(other);
            other.holders++;
        }
    }

    /** A handle, whether it is given as its own type or as a base. */
    record Key(String root, Object token) {}

    private final Contract contract;
    private final Map<Key, Entry> open = new HashMap<>();

    private final Loans lent = new Loans();

    Ledger(Contract contract) {
        this.contract = contract;
    }

    Optional<Entry> find(@Nullable Value handle) {
        return handle instanceof Value.Handle it ? Optional.ofNullable(open.get(key(it))) : Optional.empty();
    }

    /** The handles that a value is, or directly lists. */
    static Stream<Value.Handle> handles(Value value) {
        return (value instanceof Value.Items items ? items.values().stream() : Stream.of(value))
                .filter(Value.Handle.class::isInstance)
                .map(Value::asHandle);
    }

    /** The name of an argument that is not an open handle, if there is one. */
    Optional<String> closed(Map<String, Value> arguments) {
        for (Map.Entry<String, Value> argument : arguments.entrySet()) {
            Value value = argument.getValue();
            if (value instanceof Value.Items items
                    ? items.values().stream().anyMatch(this::isClosed)
                    : isClosed(value)) {
                return Optional.of(argument.getKey());
            }
        }
        return Optional.empty();
    }

    private boolean isClosed(Value value) {
        return value instanceof Value.Handle handle && !open.containsKey(key(handle)) && !lent.contains(key(handle));
    }

    /** Takes note of what a call has done, if it succeeded. */
    void record(Contract.Terms terms, Map<String, Value> arguments, Reply reply) {
        if (reply.code() != 0) {
            return;
        }
        learn(reply.result(), arguments);
        reply.outputs().values().forEach(made -> learn(made, arguments));
        Map<Entry, Set<String>> moved = new HashMap<>();
        for (Node moves : terms.all("moves")) {
            find(arguments.getOrDefault(moves.word(0), reply.output(moves.word(0))))
                    .filter(it -> it.states.contains(moves.word(1)))
                    .ifPresent(it ->
                            moved.computeIfAbsent(it, _ -> new TreeSet<>()).add(moves.word(2)));
        }
        moved.forEach((entry, states) -> entry.states = states);
        for (Node binds : terms.all("binds")) {
            find(arguments.get(binds.word(1)))
                    .ifPresent(holder -> find(arguments.get(binds.word(0))).ifPresent(holder::hold));
        }
        for (Node releases : terms.all("releases")) {
            handles(arguments.getOrDefault(releases.word(0), Value.NULL))
                    .flatMap(it -> Stream.ofNullable(open.remove(key(it))))
                    .forEach(gone -> gone.holds.forEach(held -> held.holders--));
        }
    }

    private Key key(Value.Handle handle) {
        return new Key(contract.kind(handle.type()).types().getLast(), handle.token());
    }

    private void learn(Value made, Map<String, Value> arguments) {
        if (made instanceof Value.Struct struct) {
            lend(struct);
        }
        handles(made).filter(handle -> find(handle).isEmpty()).forEach(handle -> {
            lent.remove(key(handle));
            open.put(key(handle), create(contract.kind(handle.type()), arguments));
        });
    }

    private void lend(Value value) {
        if (value instanceof Value.Struct struct) {
            struct.fields().values().forEach(this::lend);
        } else if (value instanceof Value.Handle handle && find(handle).isEmpty()) {
            lent.add(key(handle));
        }
    }

    private Entry create(Contract.Kind kind, Map<String, Value> arguments) {
        Entry entry = new Entry(kind);
        List<Entry> given =
                arguments.values().stream().flatMap(it -> find(it).stream()).toList();
        for (String name : kind.keeps()) {
            Value inherited = given.stream()
                    .flatMap(it -> Stream.ofNullable(it.kept.get(name)))
                    .findFirst()
                    .orElse(Value.NULL);
            entry.kept.put(name, arguments.getOrDefault(name, inherited));
        }

        if (!kind.parent().isEmpty()) {
            // One that is made from another of its kind, such as an alias, has that one's parent.
            Stream<Value> siblings = given.stream()
                    .filter(it -> it.kind.equals(kind))
                    .flatMap(it -> Stream.ofNullable(it.kept.get(kind.parent().getLast())));
            Stream.concat(arguments.values().stream(), siblings)
                    .filter(it -> find(it).filter(
                                    candidate -> candidate.is(kind.parent().getFirst()))
                            .isPresent())
                    .findFirst()
                    .ifPresent(parent -> {
                        entry.kept.putIfAbsent(kind.parent().getLast(), parent);
                        entry.parent = find(parent).orElseThrow();
                        entry.hold(entry.parent);
                    });
        }
        return entry;
    }
}
