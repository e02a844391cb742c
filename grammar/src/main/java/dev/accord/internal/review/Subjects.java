package dev.accord.internal.review;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Element;
import dev.accord.internal.model.Rule;
import java.util.List;

/** Names an element as an acknowledgement does. */
final class Subjects {
    private Subjects() {}

    /** Of a declaration, or of a declaration and a part of it. A rule's id is already unique. */
    static String of(List<Element> path) {
        return path.getLast() instanceof Rule rule
                ? rule.name()
                : path.stream().map(Element::name).collect(joining("."));
    }
}
