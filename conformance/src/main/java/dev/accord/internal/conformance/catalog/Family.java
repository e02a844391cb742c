package dev.accord.internal.conformance.catalog;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.conformance.world.Axis;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/** The cases of one method: one for each combination of its swept values and of what its ranks are. */
final class Family {
    private static final String THREADS = "threads";
    private static final String PROCESSES = "processes";

    private final Method method;
    private final Case declared;
    private final List<Axis> axes;
    private final String name;
    private final List<String> rules;
    private final List<String> questions;
    private final List<Map.Entry<String, String>> always;

    Family(Method method) {
        this.method = method;
        this.declared = method.getAnnotation(Case.class);
        this.axes = Stream.of(method.getParameters())
                .filter(it -> it.isAnnotationPresent(Sweep.class))
                .map(Axis::of)
                .toList();
        this.name = method.getDeclaringClass().getAnnotation(Group.class).value() + "/" + declared.name();
        Verifies verifies = method.getAnnotation(Verifies.class);
        Observes observes = method.getAnnotation(Observes.class);
        this.rules = verifies == null ? List.of() : List.of(verifies.value());
        this.questions = observes == null ? List.of() : List.of(observes.value());
        this.always = Stream.of(declared.always().split(",", -1))
                .filter(it -> !it.isEmpty())
                .map(it -> it.split("=", 2))
                .map(it -> Map.entry(it[0], it[1]))
                .toList();
    }

    Stream<CaseEntry> cases() {
        List<List<String>> all = placements().map(List::of).toList();
        for (Axis axis : axes) {
            all = extended(all, axis);
        }
        all = all.stream().filter(constraint()).toList();
        if (all.isEmpty()) {
            throw new IllegalStateException(declared.where() + " leaves " + method.getName() + " no case");
        }
        Set<List<String>> quick = all.stream().collect(Collectors.groupingBy(this::crossedValues)).values().stream()
                .flatMap(part -> Pairwise.cover(part).stream())
                .collect(Collectors.toSet());
        if (!declared.always().isEmpty()
                && quick.stream()
                        .noneMatch(
                                it -> requireNonNull(entry(it, false).written()).always())) {
            throw new IllegalStateException(name + " has no " + declared.always() + " in its pairwise sweep");
        }
        return all.stream().map(it -> entry(it, !quick.contains(it)));
    }

    /** There are tens of thousands of combinations, and every run starts with this, so it sets up no stream for one. */
    private static List<List<String>> extended(List<List<String>> combinations, Axis axis) {
        List<List<String>> longer = new ArrayList<>();
        for (List<String> earlier : combinations) {
            for (String value : axis.values().keySet()) {
                List<String> next = new ArrayList<>(earlier);
                next.add(value);
                longer.add(next);
            }
        }
        return longer;
    }

    private List<String> crossedValues(List<String> values) {
        List<String> crossed = new ArrayList<>();
        for (int i = 0; i < axes.size(); i++) {
            if (axes.get(i).crossed()) {
                crossed.add(values.get(i + 1));
            }
        }
        return crossed;
    }

    private Stream<String> placements() {
        return switch (declared.ranks() == 1 ? Placement.THREADS : declared.as()) {
            case THREADS -> Stream.of(THREADS);
            case PROCESSES -> Stream.of(PROCESSES);
            case BOTH -> Stream.of(THREADS, PROCESSES);
        };
    }

    private Predicate<List<String>> constraint() {
        if (declared.where().isEmpty()) {
            return _ -> true;
        }
        Method test = Stream.of(method.getDeclaringClass().getDeclaredMethods())
                .filter(it -> it.getName().equals(declared.where()))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException(method.getName() + " names no method " + declared.where()));
        List<String> names = axes.stream().map(Axis::name).toList();
        List<Integer> taken = Stream.of(test.getParameters())
                .map(it -> names.indexOf(it.getName()))
                .toList();
        if (taken.contains(-1)) {
            throw new IllegalStateException(test.getName() + " has a parameter that is not one of " + names);
        }
        return values -> (boolean) ReflectionSupport.invokeMethod(
                test,
                null,
                taken.stream()
                        .map(i -> axes.get(i).values().get(values.get(i + 1)))
                        .toArray());
    }

    private CaseEntry entry(List<String> values, boolean exhaustiveOnly) {
        boolean processes = values.getFirst().equals(PROCESSES);
        Map<String, String> parameters = new LinkedHashMap<>();
        for (Axis axis : axes) {
            parameters.put(axis.name(), values.get(parameters.size() + 1));
        }
        StringJoiner id = new StringJoiner(",", ":", "").setEmptyValue("");
        parameters.forEach((axis, value) -> id.add(axis + "=" + value));
        if (processes) {
            id.add("ranks=" + PROCESSES);
        }
        return new CaseEntry(
                name + id,
                rules,
                questions,
                declared.ranks(),
                processes,
                exhaustiveOnly,
                new CaseEntry.Written(
                        method.getDeclaringClass().getName(),
                        method.getName(),
                        parameters,
                        declared.fresh(),
                        isAlways(parameters)));
    }

    private boolean isAlways(Map<String, String> parameters) {
        return !always.isEmpty() && parameters.entrySet().containsAll(always);
    }
}
