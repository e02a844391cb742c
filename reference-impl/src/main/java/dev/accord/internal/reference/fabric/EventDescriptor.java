package dev.accord.internal.reference.fabric;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.fabric.Errno;
import dev.accord.internal.natives.NativeFunction;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;

/** A file descriptor that the system's own calls can wait on. It is made only for a caller who asks for one. */
final class EventDescriptor implements Alarm {
    private static final int NON_BLOCKING_AND_CLOSE_ON_EXEC = 0x80800;
    private static final FunctionDescriptor TRANSFER = FunctionDescriptor.of(JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG);

    final int number;
    private final NativeFunction read = NativeFunction.libc("read", TRANSFER);
    private final NativeFunction write = NativeFunction.libc("write", TRANSFER);
    private final MemorySegment word = Arena.ofAuto().allocate(JAVA_LONG);
    private boolean signalled;
    private boolean closed;

    EventDescriptor() {
        Resource.require(
                Linker.nativeLinker().defaultLookup().find("eventfd").isPresent(),
                Errno.ENOSYS,
                "this system has no eventfd");
        number = NativeFunction.libc("eventfd", FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT))
                .callInt(0, NON_BLOCKING_AND_CLOSE_ON_EXEC);
        Resource.require(number >= 0, Errno.EMFILE, "the system gave no file descriptor");
    }

    @Override
    public synchronized void signal() {
        if (!signalled && !closed) {
            word.set(JAVA_LONG, 0, 1);
            signalled = write.callLong(number, word, word.byteSize()) > 0;
        }
    }

    @Override
    public synchronized void clear() {
        if (signalled && !closed) {
            signalled = read.callLong(number, word, word.byteSize()) < 0;
        }
    }

    @Override
    public synchronized void close() {
        // A second close would hit whichever file has the number by then.
        if (!closed) {
            closed = true;
            NativeFunction.libc("close", FunctionDescriptor.of(JAVA_INT, JAVA_INT))
                    .run(number);
        }
    }
}
