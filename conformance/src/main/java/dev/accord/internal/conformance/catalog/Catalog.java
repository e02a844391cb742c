package dev.accord.internal.conformance.catalog;

import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.generator.derive.DerivedCase;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Element;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/** Lists all of an API's cases: those derived from its typed rules, and the written ones whose rules it has. */
public final class Catalog {
    private static final String CASES = "dev.accord.internal.conformance";

    /** By API. They depend on no spec, and a site that is served asks for them after each edit. */
    private static final Map<String, List<CaseEntry>> WRITTEN = new ConcurrentHashMap<>();

    private Catalog() {}

    /** The cases for a provider whose ranks are always processes, so that an id need not say what they are. */
    public static List<CaseEntry> asProcesses(Api api) {
        Map<String, CaseEntry> cases = new LinkedHashMap<>();
        for (CaseEntry it : of(api)) {
            String id = it.id().replaceFirst("[:,]ranks=processes$", "");
            cases.merge(
                    id,
                    new CaseEntry(id, it.rules(), it.questions(), it.ranks(), true, it.exhaustiveOnly(), it.written()),
                    (one, other) -> one.exhaustiveOnly() ? other : one);
        }
        return List.copyOf(cases.values());
    }

    public static List<CaseEntry> of(Api api) {
        Set<String> known = Stream.<Element>concat(api.rules().values().stream(), api.questions().values().stream())
                .map(api::idOf)
                .collect(Collectors.toSet());
        Stream<CaseEntry> derived = DerivedCase.of(api).stream()
                .map(it -> new CaseEntry(it.id(), List.of(api.idOf(it.rule())), List.of(), 1, false, false, null));
        Stream<CaseEntry> written = WRITTEN.computeIfAbsent(api.name(), Catalog::written).stream()
                .filter(entry -> known.containsAll(entry.rules()) && known.containsAll(entry.questions()));
        // The sort is stable, so a family's parameters stay in the order in which they are declared.
        return Stream.concat(derived, written)
                .sorted(Comparator.comparing(CaseEntry::family))
                .toList();
    }

    private static List<CaseEntry> written(String api) {
        return ReflectionSupport.findAllClassesInPackage(
                        CASES + "." + api,
                        type -> type.isAnnotationPresent(Group.class),
                        name -> name.endsWith("Cases"))
                .stream()
                .filter(type -> type.getAnnotation(Group.class).value().startsWith(api + "/"))
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(Case.class))
                .flatMap(method -> new Family(method).cases())
                .toList();
    }
}
