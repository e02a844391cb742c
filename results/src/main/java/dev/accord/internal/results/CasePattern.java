package dev.accord.internal.results;

import java.util.List;
import java.util.function.Predicate;

/** Names cases: by id, by id with some parameters or none, by folder or by rule, with {@code *} and {@code ?} as wildcards. */
public final class CasePattern {
    private final String glob;
    private final Predicate<String> matches;

    public CasePattern(String glob) {
        this.glob = glob;
        this.matches = text -> Glob.matches(glob, text);
    }

    /** An id without its parameters. */
    public static String family(String id) {
        return id.contains(":") ? id.substring(0, id.indexOf(':')) : id;
    }

    public boolean matches(String id, List<String> rules) {
        return matches.test(id)
                || matches.test(family(id))
                || hasParameters(id)
                || id.startsWith(glob.endsWith("/") ? glob : glob + "/")
                || rules.stream().anyMatch(matches);
    }

    /** An id leaves out that its ranks are threads, and a pattern may say so. */
    private boolean hasParameters(String id) {
        String family = family(id) + ":";
        if (!glob.startsWith(family)) {
            return false;
        }
        String own = id.substring(Math.min(family.length(), id.length()))
                + (id.endsWith("ranks=processes") ? "" : ",ranks=threads");
        return List.of(own.split(",", -1))
                .containsAll(List.of(glob.substring(family.length()).split(",", -1)));
    }

    @Override
    public String toString() {
        return glob;
    }
}
