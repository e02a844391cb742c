package dev.accord.runtime;

/** The result of a call that has ordinary outcomes besides success, such as "try again". */
public sealed interface Outcome<T, E> {
    /** The call succeeded. */
    record Done<T, E>(T value) implements Outcome<T, E> {}

    /** The call ended with a code that is no error. */
    record Other<T, E>(E code) implements Outcome<T, E> {}
}
