package dev.accord.internal.conformance.world;

/** What the ranks of a case are. */
public enum Placement {
    THREADS,
    PROCESSES,
    /** Either, as one more axis of the sweep. */
    BOTH
}
