package dev.accord.internal.results;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a run differs from its baseline.
 *
 * @param file as it was given
 * @param provider the name and version that the baseline was taken of
 */
public record Comparison(String file, String provider, List<Change> worse, List<Change> better) {
    /**
     * One case that differs.
     *
     * @param before null if the baseline does not have the case
     * @param now null if the suite no longer has it
     */
    public record Change(
            String id, @Nullable Verdict before, @Nullable Verdict now) {
        @Override
        public String toString() {
            return id + ": " + (before == null ? "new" : "was " + before.id()) + ", now "
                    + (now == null ? "absent" : now.id());
        }
    }

    public Optional<Change> worsening(String id) {
        return worse.stream().filter(it -> it.id().equals(id)).findFirst();
    }
}
