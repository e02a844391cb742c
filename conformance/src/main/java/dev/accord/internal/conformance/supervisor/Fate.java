package dev.accord.internal.conformance.supervisor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says how a worker ended, from its exit status and its last words, as in "was killed by SIGSEGV at …". */
final class Fate {
    private static final Pattern JVM_CRASH =
            Pattern.compile("(?s)#\\s+(SIG\\w+) .*?# Problematic frame:\\n# \\S+\\s+([^\\n#]*)");
    private static final Pattern SANITIZER = Pattern.compile("SUMMARY: AddressSanitizer: (\\S+) ([^\\n]*)");

    /** A frame of {@code abort_trace.c} that is neither its own nor the C library's. */
    private static final Pattern ABORT_FRAME = Pattern.compile(
            "(?s)accord: SIGABRT\\n(?:[^\\n]*/(?:abort_trace|libc\\.so|libasan|libpthread)[^\\n]*\\n)*+(?:[^\\n]*/)?([^/\\n]+\\))\\s?\\[");

    /** What glibc's allocator says before it aborts. The frame is then only where the damage was found. */
    private static final Pattern HEAP = Pattern.compile(
            "(?m)^(?:(?:malloc|free|realloc|malloc_consolidate|munmap_chunk)\\(\\): |double free |corrupted [ds]).*");

    private static final Pattern NATIVE_STACK = Pattern.compile("Native frames:[^\\n]*\\n(?:C [^\\n]*\\n)+");
    private static final Map<Integer, String> SIGNALS = Map.of(
            4, "SIGILL", 5, "SIGTRAP", 6, "SIGABRT", 7, "SIGBUS", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV", 13,
            "SIGPIPE", 15, "SIGTERM");

    private static final int HEADING = 4096;

    private Fate() {}

    static String of(int status, String output) {
        Matcher heap = HEAP.matcher(output);
        return ending(status, output)
                + (heap.find() ? " (the heap is damaged: " + heap.group() + "; -fsanitize=address shows where)" : "");
    }

    private static String ending(int status, String output) {
        Matcher sanitizer = SANITIZER.matcher(output);
        if (sanitizer.find()) {
            return "was ended by AddressSanitizer's " + sanitizer.group(1) + " at "
                    + sanitizer.group(2).strip();
        }
        Matcher crash = JVM_CRASH.matcher(output);
        if (crash.find()) {
            return "was killed by " + crash.group(1) + " at "
                    + crash.group(2).strip().replaceAll("\\s+", " ");
        }
        Matcher abort = ABORT_FRAME.matcher(output);
        if (abort.find()) {
            return "was killed by SIGABRT at " + abort.group(1);
        }
        String signal = SIGNALS.get(status - 128);
        return signal == null ? "exited with status " + status : "was killed by " + signal;
    }

    /** The start of the JVM's report of a crash, which it prints too, but which other output may have pushed out. */
    static String heading(Path crashLog) {
        String report = read(crashLog);
        return report.substring(0, Math.min(report.length(), HEADING));
    }

    /** The native frames in that report, if it wrote one. */
    static String stack(Path crashLog) {
        Matcher stack = NATIVE_STACK.matcher(read(crashLog));
        return stack.find() ? stack.group() : "";
    }

    private static String read(Path crashLog) {
        try {
            return Files.readString(crashLog, java.nio.charset.StandardCharsets.ISO_8859_1);
        } catch (IOException _) {
            return "";
        }
    }
}
