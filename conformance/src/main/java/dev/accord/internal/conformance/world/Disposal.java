package dev.accord.internal.conformance.world;

/** What becomes of all that a case has opened, once it is over. */
public enum Disposal {
    /** It is released, but for the pooled fixtures that the case left clean. */
    KEEP_FIXTURES,
    RELEASE,
    /** It stays open and is never used again, since even releasing it could damage the process. */
    ABANDON
}
