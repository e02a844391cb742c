package dev.accord.internal.conformance.fabric;

/** The calls of one family. They differ in their parameters, not in what they do. */
public enum Form {
    PLAIN,
    VECTOR,
    MESSAGE,
    DATA,
    INJECT,
    INJECT_DATA;

    public boolean injects() {
        return this == INJECT || this == INJECT_DATA;
    }

    /** The form in which the other end receives, so that one sweep covers both. */
    public Form receiving() {
        return this == VECTOR || this == MESSAGE ? this : PLAIN;
    }
}
