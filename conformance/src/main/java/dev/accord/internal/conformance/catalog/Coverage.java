package dev.accord.internal.conformance.catalog;

import dev.accord.internal.generator.derive.DerivedCase;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Rule;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How much of one API the suite verifies.
 *
 * @param rules every {@code must} and {@code should} rule
 * @param unverified the provider rules with no case that can run and no reason why none can exist
 * @param unchecked the caller rules, which no provider can be judged by
 * @param sections each section of each source that the spec lists
 */
public record Coverage(
        String name,
        int functions,
        int deviceFunctions,
        int rules,
        int verified,
        int untestable,
        int questions,
        List<String> unverified,
        List<String> unchecked,
        List<SectionCoverage> sections) {
    /** The sections that have no rule, no question and no reason for that. */
    public List<SectionCoverage> overlooked() {
        return sections.stream().filter(SectionCoverage::isOverlooked).toList();
    }

    public static Coverage of(Api api) {
        Set<String> unreachable = DerivedCase.of(api).stream()
                .filter(it -> it.plan() instanceof DerivedCase.Unreachable)
                .map(DerivedCase::id)
                .collect(Collectors.toSet());
        Set<String> withCases = Catalog.of(api).stream()
                .filter(entry -> !unreachable.contains(entry.id()))
                .flatMap(entry -> entry.rules().stream())
                .collect(Collectors.toSet());
        List<Rule> binding = api.rules().values().stream()
                .filter(it ->
                        it.strength() != Rule.Strength.MAY && !it.history().isRejected())
                .toList();
        List<Rule> without =
                binding.stream().filter(it -> !withCases.contains(api.idOf(it))).toList();
        List<Rule> open = without.stream()
                .filter(it -> !(it.form() instanceof Rule.Untestable))
                .toList();
        return new Coverage(
                api.name(),
                api.functions().size(),
                (int) api.functions().values().stream()
                        .filter(it -> !it.isHost())
                        .count(),
                binding.size(),
                binding.size() - without.size(),
                without.size() - open.size(),
                api.questions().size(),
                open.stream()
                        .filter(it -> it.party() == Rule.Party.PROVIDER)
                        .map(api::idOf)
                        .toList(),
                open.stream()
                        .filter(it -> it.party() == Rule.Party.CALLER)
                        .map(api::idOf)
                        .toList(),
                SectionCoverage.of(api));
    }
}
