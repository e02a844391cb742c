package dev.accord.internal.conformance.catalog;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.generator.derive.DerivedCase;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Keyword;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/** Lists an API's cases: those derived from its typed rules, and the written ones whose rules it has. */
public final class Catalog {
    private static final String CASES = "dev.accord.internal.conformance";

    private Catalog() {}

    public static List<CaseEntry> of(Api api) {
        Set<String> known = Stream.<Element>concat(api.rules().values().stream(), api.questions().values().stream())
                .map(api::idOf)
                .collect(Collectors.toSet());
        Stream<CaseEntry> derived = DerivedCase.of(api).stream()
                .map(it -> new CaseEntry(it.id(), List.of(api.idOf(it.rule())), List.of(), 1, false, null));
        Stream<CaseEntry> written = ReflectionSupport.findAllClassesInPackage(
                        CASES, type -> type.isAnnotationPresent(Group.class), name -> name.endsWith("Cases"))
                .stream()
                .filter(type -> type.getAnnotation(Group.class).value().startsWith(api.name() + "/"))
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(Case.class))
                .flatMap(Catalog::expand)
                .filter(entry -> known.containsAll(entry.rules()) && known.containsAll(entry.questions()));
        // The sort is stable, so a family's parameters stay in the order in which they are declared.
        return Stream.concat(derived, written)
                .sorted(Comparator.comparing(CaseEntry::family))
                .toList();
    }

    private static Stream<CaseEntry> expand(Method method) {
        Case declared = method.getAnnotation(Case.class);
        String family = method.getDeclaringClass().getAnnotation(Group.class).value() + "/" + declared.name();
        List<String> rules = method.isAnnotationPresent(Verifies.class)
                ? List.of(method.getAnnotation(Verifies.class).value())
                : List.of();
        List<String> questions = method.isAnnotationPresent(Observes.class)
                ? List.of(method.getAnnotation(Observes.class).value())
                : List.of();
        return (declared.ranks() == 1 ? Stream.of(false) : Stream.of(false, true))
                .flatMap(processes -> combinations(method).stream()
                        .map(parameters -> new CaseEntry(
                                id(family, parameters, processes),
                                rules,
                                questions,
                                declared.ranks(),
                                processes,
                                new CaseEntry.Written(
                                        method.getDeclaringClass().getName(), method.getName(), parameters))));
    }

    private static List<Map<String, String>> combinations(Method method) {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (java.lang.reflect.Parameter parameter : method.getParameters()) {
            if (parameter.isAnnotationPresent(Sweep.class)) {
                combinations = combinations.stream()
                        .flatMap(earlier -> values(parameter).map(value -> {
                            Map<String, String> more = new LinkedHashMap<>(earlier);
                            more.put(parameter.getName(), value);
                            return more;
                        }))
                        .toList();
            }
        }
        return combinations;
    }

    private static Stream<String> values(java.lang.reflect.Parameter parameter) {
        return parameter.getType().isEnum()
                ? Stream.of(parameter.getType().getEnumConstants()).map(it -> Keyword.of((Enum<?>) it))
                : IntStream.of(parameter.getAnnotation(Sweep.class).value()).mapToObj(Integer::toString);
    }

    private static String id(String family, Map<String, String> parameters, boolean processes) {
        String all = Stream.concat(
                        parameters.entrySet().stream().map(it -> it.getKey() + "=" + it.getValue()),
                        processes ? Stream.of("ranks=processes") : Stream.empty())
                .collect(joining(","));
        return all.isEmpty() ? family : family + ":" + all;
    }
}
