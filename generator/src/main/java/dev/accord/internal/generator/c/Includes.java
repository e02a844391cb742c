package dev.accord.internal.generator.c;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.Header;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Which headers include which: those that a declaration needs, and those that the spec asks for. */
final class Includes {
    /**
     * What one header includes.
     *
     * @param foreign headers that are not the API's
     * @param after headers that need this one, and so come after its declarations
     */
    record Plan(List<String> foreign, List<String> before, List<String> after) {}

    private final Api api;
    private final Map<String, Set<String>> before = new HashMap<>();
    private final Map<String, Set<String>> after = new HashMap<>();
    private final Map<String, Set<String>> foreign = new HashMap<>();

    Includes(Api api, Items items, List<Item> hostItems) {
        this.api = api;
        for (Item item : hostItems) {
            items.needs(item).forEach(other -> need(item.owner(), other.owner()));
        }
        List<String> headers = api.settings().headers();
        Set<String> sections = api.all(Header.class).stream().map(Header::name).collect(Collectors.toSet());
        headers.stream()
                .skip(1)
                .filter(it -> !sections.contains(it))
                .forEach(it -> of(before, it).add(headers.getFirst()));
        for (Header header : api.all(Header.class)) {
            for (String other : header.includes()) {
                of(!headers.contains(other) ? foreign : reaches(other, header.name()) ? after : before, header.name())
                        .add(other);
            }
        }
        api.all(Header.class).forEach(this::requireOrder);
    }

    private void need(Declaration user, Declaration used) {
        String from = api.headerOf(user);
        String to = api.headerOf(used);
        if (!from.equals(to) && of(before, from).add(to) && reaches(to, from)) {
            throw Spelling.noCForm(
                    user,
                    user.name() + " needs " + used.name() + " from " + to + ", which itself needs " + from,
                    "move one of them to the other's header");
        }
    }

    /** A program that starts with a header in the middle would reach the last one before that is complete. */
    private void requireOrder(Header header) {
        for (String late : of(after, header.name())) {
            for (String middle : api.settings().headers()) {
                if (!middle.equals(late)
                        && !middle.equals(header.name())
                        && reaches(late, middle)
                        && reaches(middle, header.name())) {
                    throw Spelling.noCForm(
                            header,
                            header.name() + " cannot include " + late + ", which needs it through " + middle,
                            "include both from a header of their own");
                }
            }
        }
    }

    Plan plan(String header) {
        return new Plan(
                List.copyOf(of(foreign, header)), List.copyOf(of(before, header)), List.copyOf(of(after, header)));
    }

    /** Whether one header is the other, or includes it at any depth before its own declarations. */
    boolean reaches(String from, String to) {
        Set<String> seen = new HashSet<>(Set.of(from));
        Deque<String> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            of(before, open.pop()).stream().filter(seen::add).forEach(open::add);
        }
        return seen.contains(to);
    }

    private static Set<String> of(Map<String, Set<String>> edges, String header) {
        return edges.computeIfAbsent(header, _ -> new LinkedHashSet<>());
    }
}
