package dev.accord.internal.diagnostic;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that a mistyped one was meant to be. */
public final class Suggestion {
    /** Gives hints until they have cost too much, so that thousands of unknown names in a large spec are still quick. */
    public static final class Budget {
        private long comparisons = 2_000_000;

        public @Nullable String didYouMean(String typed, Collection<String> candidates) {
            comparisons -= candidates.size();
            return comparisons < 0 ? null : Suggestion.didYouMean(typed, candidates);
        }
    }

    private static final int LONGEST = 200;

    private Suggestion() {}

    /** A hint that names the nearest candidate, or null when none is near. */
    public static @Nullable String didYouMean(String typed, Collection<String> candidates) {
        if (typed.length() > LONGEST) {
            return null;
        }
        String best = null;
        int nearest = Math.max(1, typed.length() / 3) + 1;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - typed.length()) < nearest) {
                int distance = distance(typed.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (distance < nearest) {
                    nearest = distance;
                    best = candidate;
                }
            }
        }
        return best == null ? null : "did you mean " + best + "?";
    }

    /** Edit distance, where swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
