package dev.accord.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Finds the cycles of a graph in linear time, with no recursion: Tarjan's strongly connected components. */
public final class Cycles<N> {
    private record Visit<N>(N node, Iterator<N> rest) {}

    private final java.util.function.Function<N, List<N>> next;
    private final Map<N, Integer> order = new HashMap<>();
    private final Map<N, Integer> lowest = new HashMap<>();
    private final Map<N, N> component = new HashMap<>();
    private final Deque<N> unplaced = new ArrayDeque<>();

    public Cycles(Collection<N> nodes, java.util.function.Function<N, List<N>> next) {
        this.next = next;
        for (N node : nodes) {
            if (!order.containsKey(node)) {
                search(node);
            }
        }
    }

    /** Whether an edge of the graph lies on a cycle. */
    public boolean through(N from, N to) {
        return component.containsKey(from) && component.get(from).equals(component.get(to));
    }

    /** Whether a node leads back to itself. */
    public boolean through(N node) {
        return next.apply(node).stream().anyMatch(it -> through(node, it));
    }

    private void search(N root) {
        Deque<Visit<N>> path = new ArrayDeque<>(List.of(enter(root)));
        while (!path.isEmpty()) {
            N node = path.getFirst().node();
            Iterator<N> rest = path.getFirst().rest();
            if (rest.hasNext()) {
                N other = rest.next();
                if (!order.containsKey(other)) {
                    path.push(enter(other));
                } else if (!component.containsKey(other)) {
                    lowest.merge(node, order.get(other), Math::min);
                }
                continue;
            }
            path.pop();
            Integer low = requireNonNull(lowest.get(node));
            if (low.equals(order.get(node))) {
                while (!component.containsKey(node)) {
                    component.put(unplaced.pop(), node);
                }
            } else {
                lowest.merge(path.getFirst().node(), low, Math::min);
            }
        }
    }

    private Visit<N> enter(N node) {
        lowest.put(node, order.size());
        order.put(node, order.size());
        unplaced.push(node);
        return new Visit<>(node, next.apply(node).iterator());
    }
}
