package dev.accord.internal.results;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Names cases: by id, by id without parameters, by folder or by rule, with {@code *} and {@code ?} as wildcards. */
public final class CasePattern {
    private final String glob;
    private final Predicate<String> matches;

    public CasePattern(String glob) {
        this.glob = glob;
        this.matches = glob(glob);
    }

    static Predicate<String> glob(String glob) {
        return Pattern.compile(Pattern.quote(glob).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"))
                .asMatchPredicate();
    }

    /** An id without its parameters. */
    public static String family(String id) {
        return id.contains(":") ? id.substring(0, id.indexOf(':')) : id;
    }

    public boolean matches(String id, List<String> rules) {
        return matches.test(id)
                || matches.test(family(id))
                || id.startsWith(glob.endsWith("/") ? glob : glob + "/")
                || rules.stream().anyMatch(matches);
    }

    @Override
    public String toString() {
        return glob;
    }
}
