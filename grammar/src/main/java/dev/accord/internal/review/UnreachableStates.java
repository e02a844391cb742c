package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** No sequence of calls takes a new object to one of its states. */
final class UnreachableStates implements Review {
    private record State(String handle, String name) {}

    @Override
    public void run(Api api, Warnings warnings) {
        Map<State, List<State>> next = new HashMap<>();
        for (Function function : api.all(Function.class)) {
            for (Clause.Moves moves : function.clauses(Clause.Moves.class)) {
                function.parameter(moves.parameter().text())
                        .map(it -> it.type().name().text())
                        .ifPresent(handle -> next.computeIfAbsent(
                                        new State(handle, moves.from().text()), _ -> new ArrayList<>())
                                .add(new State(handle, moves.to().text())));
            }
        }
        for (Handle handle : api.all(Handle.class)) {
            Set<State> reached = new HashSet<>();
            Deque<State> open = new ArrayDeque<>();
            handle.states().stream().limit(1).forEach(first -> open.add(new State(handle.name(), first.text())));
            while (!open.isEmpty()) {
                State state = open.remove();
                if (reached.add(state)) {
                    open.addAll(next.getOrDefault(state, List.of()));
                }
            }
            handle.states().stream()
                    .filter(state -> !reached.contains(new State(handle.name(), state.text())))
                    .forEach(state -> warnings.add(
                            Code.UNREACHABLE_STATE,
                            handle.name() + "." + state,
                            state.span(),
                            "no calls move " + handle.name() + " from "
                                    + handle.states().getFirst() + " to " + state));
        }
    }
}
