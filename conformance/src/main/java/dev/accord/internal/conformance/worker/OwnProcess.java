package dev.accord.internal.conformance.worker;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.natives.NativeFunction;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a worker needs of its own process that Java does not offer. */
public final class OwnProcess {
    private static final int STANDARD_OUTPUT = 1;
    private static final int STANDARD_ERROR = 2;
    private static final int SECONDS_TO_END = 5;

    private OwnProcess() {}

    /** Equal for processes that share a loopback interface. */
    public static String network() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/random/boot_id")).strip() + " "
                    + Files.readSymbolicLink(Path.of("/proc/self/ns/net"));
        } catch (IOException _) {
            return "";
        }
    }

    /** Takes standard output for the caller alone. What a provider prints there then goes to standard error. */
    static OutputStream takeStandardOutput() {
        int taken = NativeFunction.libc("dup", FunctionDescriptor.of(JAVA_INT, JAVA_INT))
                .callInt(STANDARD_OUTPUT);
        NativeFunction.libc("dup2", FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT))
                .run(STANDARD_ERROR, STANDARD_OUTPUT);
        NativeFunction write =
                NativeFunction.libc("write", FunctionDescriptor.of(JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG));
        return new OutputStream() {
            @Override
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                try (Arena arena = Arena.ofConfined()) {
                    MemorySegment rest = arena.allocateFrom(JAVA_BYTE, bytes).asSlice(offset, length);
                    while (rest.byteSize() > 0) {
                        long written = write.callLong(taken, rest, rest.byteSize());
                        if (written < 0) {
                            throw new IOException("standard output is closed");
                        }
                        rest = rest.asSlice(written);
                    }
                }
            }
        };
    }

    /**
     * An action after which the process has a few seconds to live. It is linked now, since nothing can be linked while a
     * library hangs in its constructor.
     */
    static Runnable deadline() {
        NativeFunction alarm = NativeFunction.libc("alarm", FunctionDescriptor.of(JAVA_INT, JAVA_INT));
        alarm.run(0);
        return () -> alarm.run(SECONDS_TO_END);
    }

    /** Ends it and its children at once. Even {@code halt} would run a provider's exit handlers, which may hang. */
    static void end(int status, boolean hasNativeCode) {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        if (hasNativeCode) {
            NativeFunction.libc("_exit", FunctionDescriptor.ofVoid(JAVA_INT)).run(status);
        }
        Runtime.getRuntime().halt(status);
    }
}
