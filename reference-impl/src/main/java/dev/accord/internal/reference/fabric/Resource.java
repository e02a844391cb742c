package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.Fid;
import dev.accord.runtime.InOut;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object's life: it holds its parent and what is bound to it, and cannot be closed while it is held. */
abstract class Resource implements Fid {
    /** One lock for the whole graph. Opening and closing are rare, and it cannot deadlock. */
    private static final Object GRAPH = new Object();

    private final List<Resource> held = new ArrayList<>();
    private int holders;
    private volatile boolean closed;

    final void hold(Resource other) {
        synchronized (GRAPH) {
            other.checkOpen();
            other.holders++;
            held.add(other);
        }
    }

    final void checkOpen() {
        require(!closed, Errno.EINVAL, "the object is closed");
    }

    final boolean isClosed() {
        return closed;
    }

    @Override
    public final void close() {
        synchronized (GRAPH) {
            checkOpen();
            require(holders == 0, Errno.EBUSY, "an open object depends on this one");
            closed = true;
        }
        release();
        synchronized (GRAPH) {
            held.forEach(other -> other.holders--);
        }
    }

    @Override
    public void getname(MemorySegment addr, InOut addrlen) {
        throw new FabricException(Errno.ENOSYS, "only an endpoint has a name");
    }

    /** Frees what the object itself has. */
    void release() {}

    static void require(boolean condition, Errno error, String otherwise) {
        if (!condition) {
            throw new FabricException(error, otherwise);
        }
    }

    /** Narrows a handle that the caller passed. */
    static <R extends Resource> R own(@Nullable Fid handle, Class<R> kind, String otherwise) {
        require(kind.isInstance(handle), Errno.EINVAL, otherwise);
        R resource = kind.cast(requireNonNull(handle));
        resource.checkOpen();
        return resource;
    }
}
