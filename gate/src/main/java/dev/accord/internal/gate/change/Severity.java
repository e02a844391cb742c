package dev.accord.internal.gate.change;

/** What a change does to those who rely on the old API. */
public enum Severity {
    /** A correct program or provider stops building or working. */
    BREAKING,
    /** One may, and a person must judge. */
    RISKY,
    /** None does. */
    COMPATIBLE
}
