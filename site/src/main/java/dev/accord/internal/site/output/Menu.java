package dev.accord.internal.site.output;

import static dev.accord.internal.site.markup.Tags.code;
import static dev.accord.internal.site.markup.Tags.link;
import static dev.accord.internal.site.markup.Tags.tag;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.model.Declaration;
import dev.accord.internal.site.manual.Manual;
import dev.accord.internal.site.manual.Page;
import dev.accord.internal.site.manual.Volume;
import dev.accord.internal.site.markup.Node;
import dev.accord.internal.site.markup.Tags;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the side of a page leads to: the API's main pages, and the neighbours of a function or a type. */
record Menu(Volume volume, Page page) {
    /** An imported API may have thousands of functions in one file. */
    private static final int MOST_NEIGHBOURS = 60;

    List<Node> nodes() {
        return Tags.nodes(
                volume.menu().entrySet().stream()
                        .map(it -> group(
                                it.getKey(),
                                it.getValue().stream()
                                        .map(other -> item(
                                                other.path(),
                                                other.title().equals(volume.name()) ? "Overview" : other.title())))),
                Optional.ofNullable(page.subject()).map(this::neighbours));
    }

    private List<Node> neighbours(Declaration subject) {
        Manual manual = volume.manual();
        List<Declaration> all = requireNonNull(manual.topics().get(Manual.topic(subject)));
        int place = all.size() <= MOST_NEIGHBOURS ? 0 : manual.placeInTopic(subject);
        return group(
                Manual.topic(subject),
                all.subList(Math.max(0, place - MOST_NEIGHBOURS / 2), all.size()).stream()
                        .limit(MOST_NEIGHBOURS)
                        .map(it -> item(manual.paths().of(it), code(manual.name(it)))));
    }

    private static List<Node> group(String title, Stream<Node> items) {
        return List.of(tag("p", title), tag("ul", items));
    }

    private Node item(String path, Object label) {
        Node.Tag link = link("/" + path, label);
        return tag("li", path.equals(page.path()) ? link.with("aria-current", "page") : link);
    }
}
