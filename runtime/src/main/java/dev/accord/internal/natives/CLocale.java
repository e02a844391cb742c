package dev.accord.internal.natives;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Gives native libraries the numbers and letters that a C program starts with. The JVM puts its process into the user's
 * locale, and has no more use for that once it has started. With a dotless i libclang knows none of its options, and with a
 * decimal comma a library misreads its settings.
 */
final class CLocale {
    // As on Linux.
    private static final int LC_CTYPE = 0;
    private static final int LC_NUMERIC = 1;

    /** Those that need nothing, and so spare a short command the time to link two functions. */
    private static final Pattern PLAIN = Pattern.compile("(C|POSIX|en_US|en_GB)(\\..*)?");

    private static boolean done;

    private CLocale() {}

    /** Call it before a library is loaded. */
    static synchronized void restore() {
        if (done || !System.getProperty("os.name").equals("Linux")) {
            return;
        }
        done = true;
        if (!isPlain("LC_NUMERIC")) {
            set(LC_NUMERIC, "C");
        }
        if (!isPlain("LC_CTYPE")
                && NativeFunction.libc("tolower", FunctionDescriptor.of(JAVA_INT, JAVA_INT))
                                .callInt((int) 'I')
                        != 'i') {
            set(LC_CTYPE, "C");
        }
    }

    private static boolean isPlain(String category) {
        for (String variable : List.of("LC_ALL", category, "LANG")) {
            String name = System.getenv(variable);
            if (name != null && !name.isEmpty()) {
                return PLAIN.matcher(name).matches();
            }
        }
        return true;
    }

    private static void set(int category, String name) {
        try (Arena arena = Arena.ofConfined()) {
            NativeFunction.libc("setlocale", FunctionDescriptor.of(ADDRESS, JAVA_INT, ADDRESS))
                    .run(category, arena.allocateFrom(name));
        }
    }
}
