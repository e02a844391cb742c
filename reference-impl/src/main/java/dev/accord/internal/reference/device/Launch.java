package dev.accord.internal.reference.device;

import dev.accord.internal.kernel.BoundKernel;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.Dialect;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kernel to run, within the device's {@link Limits}.
 *
 * @param call has an {@link ArrayArgument} in the place of each operand
 * @param threads a group's three extents, or none if the device is to choose
 * @param sharedBytes each group's memory; 0 for a kernel that uses none
 * @param checked whether translated code checks each index
 * @param watch what ends it if it waits too long
 */
public record Launch(
        BoundKernel call,
        Range range,
        List<Integer> threads,
        long sharedBytes,
        boolean checked,
        DeviceLibrary library,
        @Nullable Watch watch) {
    /** One with no time limit. */
    public Launch(
            KernelCall call,
            Range range,
            List<Integer> threads,
            long sharedBytes,
            boolean checked,
            DeviceLibrary library) {
        this(BoundKernel.of(call), range, threads, sharedBytes, checked, library, null);
    }

    /** Equal for launches whose kernels are in the same program, even if each has its own wrapper of a library. */
    public record Program(Class<?> owner, boolean checked, String library) {}

    public Program program(Dialect dialect) {
        return new Program(call.code().owner(), checked, library.source(dialect));
    }

    /** The text of that program. */
    public String source(Dialect dialect) {
        return (checked ? "#define ACCORD_CHECKED 1\n" : "")
                + (library.equals(DeviceLibrary.NONE) ? "#define ACCORD_NO_LIBRARY 1\n" : library.source(dialect))
                + call.source(dialect);
    }
}
