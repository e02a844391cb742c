package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Command;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.Fid;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.OptLevel;
import dev.accord.fabric.OptName;
import dev.accord.runtime.InOut;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** What all objects share. Their states, and who may be closed when, are mostly the generated skeleton's business. */
abstract class Resource implements Fid {
    /** What the caller opened it with. */
    volatile @Nullable MemorySegment context;

    /** Set on whatever can be waited for. */
    volatile @Nullable WaitObject waitObject;

    @Override
    public void close() {
        if (waitObject != null) {
            waitObject.close();
        }
    }

    @Override
    public void control(Command command, @Nullable MemorySegment arg) {
        require(waitObject != null, Errno.ENOSYS, "this object has no command " + command);
        requireNonNull(waitObject).control(command, arg);
    }

    @Override
    public Fid alias(OpFlags flags) {
        throw new FabricException(Errno.ENOSYS, "only an endpoint has aliases");
    }

    @Override
    public void getname(MemorySegment addr, InOut addrlen) {
        throw new FabricException(Errno.ENOSYS, "only an endpoint has a name");
    }

    @Override
    public void setname(MemorySegment addr, long addrlen) {
        throw new FabricException(Errno.ENOSYS, "this object cannot be given a name");
    }

    @Override
    public void getopt(OptLevel level, OptName optname, MemorySegment optval, InOut optlen) {
        throw new FabricException(Errno.ENOPROTOOPT, "this object has no options");
    }

    @Override
    public void setopt(OptLevel level, OptName optname, MemorySegment optval, long optlen) {
        throw new FabricException(Errno.ENOPROTOOPT, "this object has no option to set");
    }

    @Override
    public void getVal(int name, MemorySegment val) {
        throw new FabricException(Errno.ENOSYS, "the reference defines no parameters");
    }

    @Override
    public void setVal(int name, MemorySegment val) {
        getVal(name, val);
    }

    @Override
    public MemorySegment openOps(String name, long flags, @Nullable MemorySegment context) {
        throw new FabricException(Errno.ENOSYS, "the reference has no calls of its own");
    }

    @Override
    public void setOps(String name, long flags, @Nullable MemorySegment ops, @Nullable MemorySegment context) {
        throw new FabricException(Errno.ENOSYS, "the reference takes no overrides");
    }

    static <R extends Resource> R opened(R resource, @Nullable MemorySegment context) {
        resource.context = context;
        return resource;
    }

    static void require(boolean condition, Errno error, String otherwise) {
        if (!condition) {
            throw new FabricException(error, otherwise);
        }
    }

    /** Something that the caller had to supply. */
    static <T> T present(@Nullable T value, Errno error, String otherwise) {
        if (value == null) {
            throw new FabricException(error, otherwise);
        }
        return value;
    }

    /** The first bytes of a command's argument. */
    static MemorySegment argument(@Nullable MemorySegment arg, long size) {
        return Buffers.first(present(arg, Errno.EINVAL, "the command needs an argument"), size);
    }

    /** Narrows a handle that the caller passed. */
    static <R extends Resource> R own(@Nullable Fid handle, Class<R> kind, String otherwise) {
        require(kind.isInstance(handle), Errno.EINVAL, otherwise);
        return kind.cast(requireNonNull(handle));
    }
}
