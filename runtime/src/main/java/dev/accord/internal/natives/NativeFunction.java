package dev.accord.internal.natives;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** A C function. One that returns a struct takes an allocator before its arguments. */
public final class NativeFunction {
    private final MethodHandle handle;

    public NativeFunction(MemorySegment address, FunctionDescriptor descriptor) {
        MethodHandle direct = Linker.nativeLinker().downcallHandle(address, descriptor);
        handle = direct.asSpreader(Object[].class, direct.type().parameterCount())
                .asType(MethodType.methodType(Object.class, Object[].class));
    }

    /** A function of the C library. */
    public static NativeFunction libc(String name, FunctionDescriptor descriptor) {
        return new NativeFunction(Linker.nativeLinker().defaultLookup().findOrThrow(name), descriptor);
    }

    public void run(Object... arguments) {
        call(arguments);
    }

    public int callInt(Object... arguments) {
        return (Integer) requireNonNull(call(arguments));
    }

    public long callLong(Object... arguments) {
        return (Long) requireNonNull(call(arguments));
    }

    public MemorySegment callPointer(Object... arguments) {
        return (MemorySegment) requireNonNull(call(arguments));
    }

    private @Nullable Object call(Object[] arguments) {
        try {
            return (Object) handle.invokeExact(arguments);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("a C function cannot throw", e);
        }
    }
}
