package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Cause;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The causes that have been found twice, which all judges of a run share. */
final class Precedents {
    private final Set<String> causes = ConcurrentHashMap.newKeySet();
    private final Set<String> timedOut = ConcurrentHashMap.newKeySet();

    void add(CaseEntry entry, CaseResult finding, boolean ranOutOfTime) {
        causes.add(Cause.signature(finding));
        if (ranOutOfTime) {
            timedOut.add(entry.family());
        }
    }

    boolean has(CaseResult result) {
        return result.verdict().isFinding() && causes.contains(Cause.signature(result));
    }

    /** Whether a case of its family has waited in vain for the full time. */
    boolean hasTimedOut(CaseEntry entry) {
        return timedOut.contains(entry.family());
    }
}
