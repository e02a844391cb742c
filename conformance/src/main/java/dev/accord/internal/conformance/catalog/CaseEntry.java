package dev.accord.internal.conformance.catalog;

import dev.accord.internal.results.CasePattern;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A case with its parameters fixed: one line of a run.
 *
 * @param processes whether each rank is a process of its own, not a thread
 * @param exhaustiveOnly whether the pairwise sweep leaves it out
 * @param written null for a case that is derived from its rule
 */
public record CaseEntry(
        String id,
        List<String> rules,
        List<String> questions,
        int ranks,
        boolean processes,
        boolean exhaustiveOnly,
        @Nullable Written written) {
    /**
     * Where a written case's code is, and the values of its swept parameters.
     *
     * @param fresh whether it needs new fixtures
     * @param always whether the smallest run has it
     */
    public record Written(
            String className, String method, Map<String, String> parameters, boolean fresh, boolean always) {}

    /** The id without the parameters. */
    public String family() {
        return CasePattern.family(id);
    }
}
