package dev.accord.internal.model;

/** The floating-point types. */
public enum Real implements Type {
    F32,
    F64;

    @Override
    public String toString() {
        return Keyword.of(this);
    }
}
