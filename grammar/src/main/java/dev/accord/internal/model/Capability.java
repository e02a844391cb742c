package dev.accord.internal.model;

/** A use of one member of a set of capabilities. */
public record Capability(Name type, Name member) {
    @Override
    public String toString() {
        return type + "." + member;
    }
}
