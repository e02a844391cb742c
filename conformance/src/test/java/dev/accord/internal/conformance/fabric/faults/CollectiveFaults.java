package dev.accord.internal.conformance.fabric.faults;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Rules;

/** Faults in collectives. */
final class CollectiveFaults {
    private CollectiveFaults() {}

    static Sabotage breaking(String rule, Sabotage it) {
        return switch (rule) {
            case Rules.JOIN_COLLECTIVE_EVENT, Rules.BARRIER_CONTEXT -> it.forgetsContext("join_collective|barrier");
            case Rules.JOIN_COLLECTIVE_WAITS -> it.answers("eq_read", Errno.EAGAIN, Errno.SUCCESS);
            case Rules.BARRIER_WAITS, Rules.BARRIER2_WAITS -> it.completesEarly("barrier2?");
            case Rules.BROADCAST_RESULT, Rules.SCATTER_RESULT, Rules.GATHER_RESULT, Rules.REDUCE_RESULT ->
                it.argument("broadcast|scatter|gather|reduce", "root_addr", _ -> 0);
            case Rules.ALLGATHER_RESULT, Rules.ALLTOALL_RESULT ->
                it.argument("allgather|alltoall", "count", count -> count / 2);
            case Rules.ALLREDUCE_RESULT, Rules.REDUCE_SCATTER_RESULT ->
                it.argument("allreduce|reduce_scatter", "op", _ -> AtomicOp.ATOMIC_WRITE.value());
            case Rules.QUERY_COLLECTIVE_LIMITS -> it.drops("query_collective", _ -> true);
            default -> it;
        };
    }
}
