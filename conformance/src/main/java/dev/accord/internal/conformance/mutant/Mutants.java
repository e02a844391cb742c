package dev.accord.internal.conformance.mutant;

import dev.accord.internal.conformance.mutant.ccl.CclFaults;
import dev.accord.internal.conformance.mutant.compute.ComputeFaults;
import dev.accord.internal.conformance.mutant.fabric.FabricFaults;
import dev.accord.internal.conformance.mutant.rma.RmaFaults;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists an API's mutants. */
public final class Mutants {
    private static final Map<String, Faults> WRITTEN = Map.of(
            "fabric",
            new FabricFaults(),
            "rma",
            new RmaFaults(),
            "ccl",
            new CclFaults(),
            "compute",
            new ComputeFaults());

    private Mutants() {}

    /** One for each provider rule that can be tested, under the rule's id, and then their variants. */
    public static List<Mutant> ofRules(Api api) {
        Optional<Faults> written = Optional.ofNullable(WRITTEN.get(api.name()));
        Derived derived = new Derived(api);
        List<Mutant> mutants = new ArrayList<>();
        for (Function function : api.all(Function.class)) {
            for (Rule rule : function.rules()) {
                String id = api.idOf(rule);
                if (isTestable(rule) && !function.history().isRejected()) {
                    mutants.add(derived.of(function, rule)
                            .orElseGet(() -> new Mutant(
                                    id,
                                    id,
                                    () -> written.map(it -> it.breaking(id)).orElse((_, _) -> Optional.empty()))));
                }
            }
        }
        Set<String> rules = mutants.stream().map(Mutant::id).collect(Collectors.toSet());
        written.stream()
                .flatMap(it -> it.variants().stream())
                .filter(it -> rules.contains(it.rule()))
                .forEach(it -> mutants.add(Mutant.ofHost(it.rule() + "/" + it.name(), it.rule(), it.fault())));
        return mutants;
    }

    /** Those and all the blind ones, by their ids. */
    public static Map<String, Mutant> all(Api api) {
        return Stream.concat(ofRules(api).stream(), Blind.of(api).stream().map(Blind::mutant))
                .collect(Collectors.toMap(Mutant::id, it -> it));
    }

    private static boolean isTestable(Rule rule) {
        return rule.party() == Rule.Party.PROVIDER
                && rule.strength() != Rule.Strength.MAY
                && !(rule.form() instanceof Rule.Untestable)
                && !rule.history().isRejected();
    }
}
