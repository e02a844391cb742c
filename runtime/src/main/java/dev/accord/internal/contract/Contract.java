package dev.accord.internal.contract;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the generator's {@code ContractText} says of an API. */
public final class Contract {
    /**
     * A type of handle.
     *
     * @param types it and its bases
     * @param state a new one's, or empty
     * @param parent the parent's type and the name by which rules select it, if it has one
     */
    record Kind(List<String> types, String state, List<String> keeps, List<String> parent) {}

    /** A function, with its clauses by their first word. */
    record Terms(String id, Map<String, List<Node>> clauses) {
        List<Node> all(String kind) {
            return clauses.getOrDefault(kind, List.of());
        }
    }

    private static final Terms UNKNOWN = new Terms("", Map.of());

    private final Map<String, Kind> kinds = new HashMap<>();
    private final Map<String, Terms> functions = new HashMap<>();

    private Contract() {}

    public static Contract parse(List<String> lines) {
        Contract contract = new Contract();
        for (String line : lines) {
            Node node = Node.parse(line);
            if (node.word().equals("handle")) {
                contract.kinds.put(
                        node.word(0),
                        new Kind(
                                node.at(1).words(),
                                String.join("", node.at(2).words()),
                                node.at(3).words(),
                                node.at(4).words()));
            } else {
                contract.functions.put(
                        node.word(0),
                        new Terms(
                                node.word(1), node.rest().stream().skip(2).collect(Collectors.groupingBy(Node::word))));
            }
        }
        return contract;
    }

    Kind kind(String type) {
        return requireNonNull(kinds.get(type), type);
    }

    Terms terms(String function) {
        return functions.getOrDefault(function, UNKNOWN);
    }
}
