package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.files.UserCache;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** What PoCL, the usual OpenCL runtime for a CPU, must be told in a worker. */
final class Pocl {
    private Pocl() {}

    /** The user's own values go before these. */
    static Map<String, String> environment(Path scratch) {
        // It would otherwise compile a kernel again for each size of launch, and take over SIGFPE.
        Map<String, String> variables =
                new TreeMap<>(Map.of("POCL_WORK_GROUP_SPECIALIZATION", "0", "POCL_SIGFPE_HANDLER", "0"));
        // It has no device if it cannot write its cache.
        if (!canBeMade(UserCache.ofAllPrograms().resolve("pocl"))) {
            variables.put("POCL_CACHE_DIR", scratch.resolve("pocl").toString());
        }
        return variables;
    }

    private static boolean canBeMade(Path folder) {
        Path parent = folder.getParent();
        return (Files.exists(folder) || parent == null) ? Files.isWritable(folder) : canBeMade(parent);
    }
}
