package dev.accord.internal.site.picture;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.site.markup.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pictures of one API, each drawn once. */
public final class Pictures {
    private final Api api;
    private final java.util.function.Function<Declaration, String> href;
    private final Map<String, Optional<Node>> drawn = new ConcurrentHashMap<>();

    public Pictures(Api api, java.util.function.Function<Declaration, String> href) {
        this.api = api;
        this.href = href;
    }

    /** The picture {@code objects}, {@code states-HANDLE} or {@code bits-TYPE}, if the spec has anything for it. */
    public Optional<Node> named(String name) {
        return drawn.computeIfAbsent(name, _ -> switch (api.types().get(name.substring(name.indexOf('-') + 1))) {
            case Handle it when name.startsWith("states-") && !it.states().isEmpty() -> Optional.of(states(it));
            case Enumeration it
            when name.startsWith("bits-") && it.isBits() -> Optional.of(new Bits(it, href.apply(it)).draw());
            case null, default -> name.equals("objects") ? objects() : Optional.empty();
        });
    }

    /** The picture of a type's states or of its bits. */
    public Optional<Node> of(DeclaredType type) {
        return named((type instanceof Handle ? "states-" : "bits-") + type.name());
    }

    /** The functions that take a handle from one state to another, by that pair of states. */
    public Map<List<String>, List<Function>> moves(Handle handle) {
        Map<List<String>, List<Function>> moves = new LinkedHashMap<>();
        for (Function function : handle.states().isEmpty() ? List.<Function>of() : api.all(Function.class)) {
            function.clauses(Clause.Moves.class).stream()
                    .filter(it -> function.parameter(it.parameter().text())
                            .filter(parameter -> api.isA(api.type(parameter.type()), handle))
                            .isPresent())
                    .map(it -> List.of(it.from().text(), it.to().text()))
                    .filter(it -> it.stream().allMatch(handle::hasState))
                    .distinct()
                    .forEach(it ->
                            moves.computeIfAbsent(it, _ -> new ArrayList<>()).add(function));
        }
        return moves;
    }

    private Node states(Handle handle) {
        List<Graph.Box> boxes = handle.states().stream()
                .map(it -> new Graph.Box(
                        new Graph.Label(it.text(), ""),
                        it.equals(handle.states().getFirst()) ? "state.first" : "state"))
                .toList();
        List<Graph.Arrow> arrows = moves(handle).entrySet().stream()
                .map(it -> new Graph.Arrow(
                        it.getKey().getFirst(),
                        it.getKey().getLast(),
                        "solid",
                        it.getValue().stream().map(this::label).toList()))
                .toList();
        return Layout.draw(
                "states-" + handle.name(),
                "The states of " + handle.name() + ". It starts in the one with the thick outline.",
                new Graph(boxes, arrows, boxes.size() > 3));
    }

    private Optional<Node> objects() {
        // A handle that only stands for others is no object.
        List<DeclaredType> objects = api.all(DeclaredType.class).stream()
                .filter(type -> type instanceof DeviceHandle
                        || (type instanceof Handle
                                && api.all(Handle.class).stream()
                                        .noneMatch(it -> !it.equals(type)
                                                && api.isA(it, type)
                                                && makers(type).isEmpty())))
                .toList();
        Set<String> names = objects.stream().map(Element::name).collect(Collectors.toSet());
        List<Graph.Arrow> arrows = new ArrayList<>();
        for (DeclaredType type : objects) {
            if (type instanceof Handle handle && handle.parent() != null) {
                arrows.add(new Graph.Arrow(handle.parent().text(), type.name(), "solid", List.of()));
            } else {
                makers(type).forEach(it -> arrows.add(new Graph.Arrow(it, type.name(), "dashed", List.of())));
            }
        }
        arrows.removeIf(it -> !names.contains(it.from()));
        String legend = Stream.of(
                        arrows.stream().anyMatch(it -> it.role().equals("solid"))
                                ? " A solid arrow leads to what is opened under an object."
                                : "",
                        arrows.stream().anyMatch(it -> it.role().equals("dashed"))
                                ? " A dashed arrow leads to what a call makes from an object."
                                : "",
                        objects.stream().anyMatch(DeviceHandle.class::isInstance)
                                ? " The violet ones are for kernels."
                                : "")
                .collect(joining());
        List<Graph.Box> boxes = objects.stream()
                .map(it -> new Graph.Box(label(it), it instanceof DeviceHandle ? "object.device" : "object"))
                .toList();
        return boxes.isEmpty()
                ? Optional.empty()
                : Optional.of(Layout.draw(
                        "objects", "The objects of " + api.name() + "." + legend, new Graph(boxes, arrows, false)));
    }

    /** The handles from which some host function makes one of this type: of each function, the last that it takes. */
    private List<String> makers(DeclaredType type) {
        return api.references()
                .functionsWith(type)
                .filter(function -> function.isHost() && !function.history().isRejected())
                .filter(function -> function.parameters().stream()
                        .anyMatch(it -> it.direction() != Parameter.Direction.IN
                                && api.type(it.type()).equals(type)))
                .flatMap(function -> api.inputs(function).reversed().stream()
                        .filter(it -> it.direction() == Parameter.Direction.IN
                                && !it.type().optional())
                        .map(it -> api.type(it.type()))
                        .flatMap(it -> it instanceof Handle handle ? Stream.of(handle.name()) : Stream.empty())
                        .limit(1))
                .filter(it -> !it.equals(type.name()))
                .distinct()
                .toList();
    }

    private Graph.Label label(Declaration declaration) {
        return new Graph.Label(declaration.name(), href.apply(declaration));
    }
}
