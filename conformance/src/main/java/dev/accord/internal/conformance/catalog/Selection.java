package dev.accord.internal.conformance.catalog;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Suggestion;
import dev.accord.internal.results.CasePattern;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The patterns of {@code --select}. One matches a case by its id, by its id without parameters, by a folder of its id
 * or by one of its rules; {@code *} stands for any text and {@code ?} for any character.
 *
 * @param depth how many of the combinations of parameters a pattern takes
 * @param skipped the patterns of {@code --skip}, whose cases are left out
 */
public record Selection(List<String> globs, Depth depth, List<String> skipped) {
    public Selection(List<String> globs, boolean exhaustive) {
        this(globs, exhaustive ? Depth.ALL : Depth.PAIRS, List.of());
    }

    /**
     * Checks that each pattern selects something.
     *
     * @throws BadInputException if one does not
     */
    public void check(List<CaseEntry> all) {
        for (String glob : Stream.concat(globs.stream(), skipped.stream()).toList()) {
            if (all.stream().noneMatch(matcher(glob))) {
                String near = Suggestion.didYouMean(
                        glob,
                        all.stream()
                                .flatMap(it -> Stream.of(it.family(), it.id()))
                                .distinct()
                                .toList());
                throw BadInputException.usage(
                        "no case matches " + glob, near == null ? "accord conform --list shows the cases" : near);
            }
        }
    }

    public List<CaseEntry> apply(List<CaseEntry> all) {
        Set<String> chosen = (globs.isEmpty()
                        ? thinned(all).stream()
                        : globs.stream().flatMap(glob -> select(glob, all).stream()))
                .map(CaseEntry::id)
                .collect(Collectors.toSet());
        Set<String> unwanted = skipped.stream()
                .flatMap(glob -> new Selection(List.of(), true).select(glob, all).stream())
                .map(CaseEntry::id)
                .collect(Collectors.toSet());
        return all.stream()
                .filter(it -> chosen.contains(it.id()) && !unwanted.contains(it.id()))
                .toList();
    }

    private List<CaseEntry> select(String glob, List<CaseEntry> all) {
        // A case with no parameters shares its id with its family, and the id must run that case alone.
        List<CaseEntry> named = all.stream().filter(it -> it.id().equals(glob)).toList();
        if (!named.isEmpty()) {
            return named;
        }
        return thinned(all.stream().filter(matcher(glob)).toList());
    }

    private List<CaseEntry> thinned(List<CaseEntry> cases) {
        List<CaseEntry> pairs =
                cases.stream().filter(it -> !it.exhaustiveOnly()).toList();
        if (depth == Depth.ALL || pairs.isEmpty()) {
            return cases;
        }
        return depth == Depth.PAIRS ? pairs : EachValue.cover(pairs);
    }

    private static Predicate<CaseEntry> matcher(String glob) {
        CasePattern pattern = new CasePattern(glob);
        return entry -> pattern.matches(entry.id(), entry.rules());
    }
}
