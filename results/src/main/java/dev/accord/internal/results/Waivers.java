package dev.accord.internal.results;

import dev.accord.internal.diagnostic.Suggestion;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The findings that a provider is known to have, each with its reason and its bug report. */
public final class Waivers {
    public static final Waivers NONE = new Waivers(List.of());

    private record Waiver(
            WaiverTable source,
            CasePattern cases,
            Predicate<String> provider,
            VersionRange versions,
            boolean flaky,
            String why) {}

    private final List<Waiver> waivers;

    private Waivers(List<Waiver> waivers) {
        this.waivers = waivers;
    }

    /**
     * Reads a file of them.
     *
     * @throws BadInputException with the file and the line, if anything in it is wrong
     */
    public static Waivers read(Path path) {
        return new Waivers(
                WaiverTable.read(path, Set.of("case", "provider", "versions", "flaky", "reason", "link")).stream()
                        .map(Waivers::waiver)
                        .toList());
    }

    /**
     * Checks that each waiver for a provider names some case, since a misspelt one would waive nothing in silence.
     *
     * @param rulesByCase all the cases that there are
     */
    public void check(String provider, Map<String, List<String>> rulesByCase) {
        for (Waiver waiver : waivers) {
            if (waiver.provider().test(provider)
                    && rulesByCase.entrySet().stream()
                            .noneMatch(it -> waiver.cases().matches(it.getKey(), it.getValue()))) {
                throw waiver.source()
                        .error(
                                "case",
                                "no case matches " + waiver.cases(),
                                Suggestion.didYouMean(
                                        waiver.cases().toString(),
                                        rulesByCase.keySet().stream()
                                                .map(CasePattern::family)
                                                .distinct()
                                                .toList()));
            }
        }
    }

    /** The result as the first waiver that covers it would have it. */
    public CaseResult apply(CaseResult result, String provider, String version) {
        return waivers.stream()
                .filter(it -> it.provider().test(provider)
                        && it.versions().contains(version)
                        && it.cases().matches(result.id(), result.rules()))
                .findFirst()
                .map(waiver -> apply(result, waiver))
                .orElse(result);
    }

    private static CaseResult apply(CaseResult result, Waiver waiver) {
        if (result.verdict().isFinding() || result.verdict() == Verdict.WARN) {
            return result.with(
                    Verdict.WAIVED, result.verdict().id() + ": " + result.message() + "; waived: " + waiver.why());
        }
        return result.verdict() == Verdict.PASS && !waiver.flaky()
                ? result.with(Verdict.UNEXPECTED_PASS, "it passes, and is waived: " + waiver.why())
                : result;
    }

    private static Waiver waiver(WaiverTable table) {
        String provider = table.text("provider");
        if (!provider.matches("reference|[a-z]+:.+|.*[*?].*")) {
            throw table.error(
                    "provider",
                    provider + " is not a provider as --provider names it",
                    "did you mean libfabric:" + provider + "?");
        }
        return new Waiver(
                table,
                new CasePattern(table.text("case")),
                name -> Glob.matches(provider, name),
                table.optional("versions")
                        .map(text -> VersionRange.parse(text)
                                .orElseThrow(() -> table.error(
                                        "versions",
                                        text + " is not a range of versions",
                                        "write it like \">=1.17, <2.0\"")))
                        .orElse(VersionRange.ANY),
                table.flag("flaky"),
                table.text("reason") + " (" + table.text("link") + ")");
    }
}
