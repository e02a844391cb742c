package dev.accord.internal.conformance.catalog;

/** How many of the combinations of a case's parameters are run. Each depth has all the cases of the one before it. */
public enum Depth {
    /** Each value of each parameter, once. */
    VALUES,
    /** Each pair of values. */
    PAIRS,
    /** Every combination. */
    ALL
}
