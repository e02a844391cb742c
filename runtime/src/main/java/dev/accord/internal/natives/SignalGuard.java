package dev.accord.internal.natives;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Puts the JVM's signal handlers back after native code has replaced them. PoCL takes SIGFPE, after which a division
 * by zero in Java goes unnoticed, and other libraries take SIGSEGV, which the JVM uses in normal operation.
 */
public final class SignalGuard {
    private static final int LAST_SIGNAL = 31;

    /** More than any platform's {@code struct sigaction}, which is only ever copied whole. */
    private static final int ACTION_SIZE = 512;

    private static final NativeFunction SIGACTION =
            NativeFunction.libc("sigaction", FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS, ADDRESS));

    private SignalGuard() {}

    public static synchronized <T> T around(Supplier<T> action) {
        try (Arena arena = Arena.ofConfined()) {
            Map<Integer, MemorySegment> saved = new HashMap<>();
            for (int signal = 1; signal <= LAST_SIGNAL; signal++) {
                MemorySegment handler = arena.allocate(ACTION_SIZE, 16);
                if (SIGACTION.callInt(signal, MemorySegment.NULL, handler) == 0) {
                    saved.put(signal, handler);
                }
            }
            try {
                return action.get();
            } finally {
                saved.forEach((signal, handler) -> SIGACTION.run(signal, handler, MemorySegment.NULL));
            }
        }
    }
}
