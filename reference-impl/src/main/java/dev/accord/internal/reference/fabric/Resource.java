package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.Fid;
import dev.accord.runtime.InOut;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** What all objects share. Their states, and who may be closed when, are the generated skeleton's business. */
abstract class Resource implements Fid {
    @Override
    public void close() {}

    @Override
    public void getname(MemorySegment addr, InOut addrlen) {
        throw new FabricException(Errno.ENOSYS, "only an endpoint has a name");
    }

    static void require(boolean condition, Errno error, String otherwise) {
        if (!condition) {
            throw new FabricException(error, otherwise);
        }
    }

    /** Narrows a handle that the caller passed. */
    static <R extends Resource> R own(@Nullable Fid handle, Class<R> kind, String otherwise) {
        require(kind.isInstance(handle), Errno.EINVAL, otherwise);
        return kind.cast(requireNonNull(handle));
    }
}
