package dev.accord.internal.conformance.catalog;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A case with its parameters fixed: one line of a run.
 *
 * @param processes whether each rank is a process of its own, not a thread
 * @param written null for a case that is derived from its rule
 */
public record CaseEntry(
        String id,
        List<String> rules,
        List<String> questions,
        int ranks,
        boolean processes,
        @Nullable Written written) {
    /** Where a written case's code is, and the values of its swept parameters. */
    public record Written(String className, String method, Map<String, String> parameters) {}

    /** The id without the parameters. */
    public String family() {
        return id.contains(":") ? id.substring(0, id.indexOf(':')) : id;
    }
}
