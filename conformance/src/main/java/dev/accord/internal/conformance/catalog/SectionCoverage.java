package dev.accord.internal.conformance.catalog;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Source;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a spec makes of one section of a source.
 *
 * @param reason why no rule comes from it, where the spec says so
 */
public record SectionCoverage(
        String source,
        String section,
        List<String> rules,
        List<String> questions,
        @Nullable String reason) {
    static List<SectionCoverage> of(Api api) {
        return api.all(Source.class).stream()
                .sorted(Comparator.comparing(Source::name))
                .flatMap(source -> source.sections().stream()
                        .map(section -> new SectionCoverage(
                                source.name(),
                                section.name(),
                                api.rules().values().stream()
                                        .filter(it -> source.citation(section).equals(it.source())
                                                && !it.history().isRejected())
                                        .map(api::idOf)
                                        .toList(),
                                api.questions().values().stream()
                                        .filter(it -> source.citation(section).equals(it.source()))
                                        .map(api::idOf)
                                        .toList(),
                                section.reason())))
                .toList();
    }

    public boolean isCited() {
        return !rules.isEmpty() || !questions.isEmpty();
    }

    public boolean isOverlooked() {
        return !isCited() && reason == null;
    }
}
