package dev.accord.internal.conformance.catalog;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Suggestion;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The patterns of {@code --select}. One matches a case by its id, by its id without parameters, by a folder of its id
 * or by one of its rules; {@code *} stands for any text and {@code ?} for any character.
 */
public record Selection(List<String> globs) {
    /**
     * Checks that each pattern selects something.
     *
     * @throws BadInputException if one does not
     */
    public void check(List<CaseEntry> all) {
        for (String glob : globs) {
            if (all.stream().noneMatch(matcher(glob))) {
                String near = Suggestion.didYouMean(
                        glob,
                        all.stream()
                                .flatMap(it -> Stream.of(it.family(), it.id()))
                                .toList());
                throw BadInputException.usage(
                        "no case matches " + glob, near == null ? "accord conform --list shows the cases" : near);
            }
        }
    }

    public List<CaseEntry> apply(List<CaseEntry> all) {
        Set<String> ids = all.stream().map(CaseEntry::id).collect(Collectors.toSet());
        // A case with no parameters shares its id with its family, and the id must run that case alone.
        return all.stream()
                .filter(globs.stream()
                        .<Predicate<CaseEntry>>map(
                                glob -> ids.contains(glob) ? entry -> entry.id().equals(glob) : matcher(glob))
                        .reduce(Predicate::or)
                        .orElse(_ -> true))
                .toList();
    }

    private static Predicate<CaseEntry> matcher(String glob) {
        Predicate<String> matches = Pattern.compile(
                        Pattern.quote(glob).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"))
                .asMatchPredicate();
        String folder = glob.endsWith("/") ? glob : glob + "/";
        return entry -> matches.test(entry.id())
                || matches.test(entry.family())
                || entry.id().startsWith(folder)
                || entry.rules().stream().anyMatch(matches);
    }
}
