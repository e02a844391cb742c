package dev.accord.internal.contract;

import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open handles: each one's state, what it keeps, and what holds it. Callers lock it. */
final class Ledger {
    /** One open handle. */
    static final class Entry {
        final Contract.Kind kind;
        final Map<String, Value> kept = new HashMap<>();
        final List<Entry> holds = new ArrayList<>();
        String state;
        int holders;

        @Nullable
        Entry parent;

        Entry(Contract.Kind kind) {
            this.kind = kind;
            this.state = kind.state();
        }

        boolean is(String type) {
            return kind.types().contains(type);
        }

        private void hold(Entry other) {
            holds.add(other);
            other.holders++;
        }
    }

    private final Contract contract;
    private final Map<Value, Entry> open = new HashMap<>();

    Ledger(Contract contract) {
        this.contract = contract;
    }

    Optional<Entry> find(@Nullable Value handle) {
        return handle instanceof Value.Handle ? Optional.ofNullable(open.get(handle)) : Optional.empty();
    }

    /** The handles that a value is, or directly lists. */
    static Stream<Value.Handle> handles(Value value) {
        return (value instanceof Value.Items items ? items.values().stream() : Stream.of(value))
                .filter(Value.Handle.class::isInstance)
                .map(Value::asHandle);
    }

    /** The name of an argument that is not an open handle, if there is one. */
    Optional<String> closed(Map<String, Value> arguments) {
        return arguments.entrySet().stream()
                .filter(it -> handles(it.getValue()).anyMatch(handle -> !open.containsKey(handle)))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Takes note of what a call has done, if it succeeded. */
    void record(Contract.Terms terms, Map<String, Value> arguments, Reply reply) {
        if (reply.code() != 0) {
            return;
        }
        Set<Entry> moved = new HashSet<>();
        for (Node moves : terms.all("moves")) {
            find(arguments.get(moves.word(0)))
                    .filter(it -> it.state.equals(moves.word(1)) && moved.add(it))
                    .ifPresent(it -> it.state = moves.word(2));
        }
        for (Node binds : terms.all("binds")) {
            find(arguments.get(binds.word(1)))
                    .ifPresent(holder -> find(arguments.get(binds.word(0))).ifPresent(holder::hold));
        }
        for (Node releases : terms.all("releases")) {
            Optional.ofNullable(open.remove(arguments.get(releases.word(0))))
                    .ifPresent(gone -> gone.holds.forEach(held -> held.holders--));
        }
        Stream.concat(Stream.of(reply.result()), reply.outputs().values().stream())
                .flatMap(Ledger::handles)
                .filter(handle -> !open.containsKey(handle))
                .forEach(handle -> open.put(handle, create(contract.kind(handle.type()), arguments)));
    }

    private Entry create(Contract.Kind kind, Map<String, Value> arguments) {
        Entry entry = new Entry(kind);
        kind.keeps().forEach(name -> entry.kept.put(name, arguments.getOrDefault(name, Value.NULL)));
        if (!kind.parent().isEmpty()) {
            arguments.values().stream()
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
