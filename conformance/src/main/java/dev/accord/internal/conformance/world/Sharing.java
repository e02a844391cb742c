package dev.accord.internal.conformance.world;

/** How the threads of one rank share its provider. */
public enum Sharing {
    /** All may call anything at once, and all drive the rank's progress. */
    FREE,
    /** As {@link #FREE}, but one call at a time. */
    SERIALIZED,
    /** Each keeps to objects of its own, and drives only the progress that it has asked for itself. */
    APART
}
