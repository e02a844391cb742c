package dev.accord.internal.runtime;

import dev.accord.runtime.Value;
import org.jspecify.annotations.Nullable;

/** The base of the typed objects that stand for handles behind the seam. */
public abstract class Remote {
    private final Value.Handle handle;

    protected Remote(Value.Handle handle) {
        this.handle = handle;
    }

    /** Static, so that no function of a spec can clash with it. */
    public static Value handleOf(Object typed) {
        if (typed instanceof Remote remote) {
            return remote.handle;
        }
        throw new IllegalArgumentException(typed + " belongs to another provider");
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Remote remote && handle.equals(remote.handle);
    }

    @Override
    public final int hashCode() {
        return handle.hashCode();
    }

    @Override
    public final String toString() {
        return handle.type() + " " + handle.token();
    }
}
