package dev.accord.internal.conformance.natives;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.TempFolder;
import dev.accord.internal.files.UserCache;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Asks a library a question through a small C program, so that the supervisor need not load it. */
public final class Probe {
    private static final int MOST_SECONDS = 30;

    private Probe() {}

    /** The end of what the program prints. */
    public static String run(String source, Path library) {
        // Sites forbid programs in /tmp more often than in a home.
        try (TempFolder folder = new TempFolder(new UserCache("probes").folder(), "probe")) {
            Files.writeString(folder.path().resolve("probe.c"), source);
            Compiler.Run built = Compiler.fromEnvironment()
                    .run(
                            folder.path(),
                            List.of(
                                    "probe.c",
                                    "-o",
                                    "probe",
                                    library.toString(),
                                    "-Wl,-rpath," + library.getParent(),
                                    "-Wl,--allow-shlib-undefined"));
            if (!built.succeeded()) {
                throw new UnavailableException("cannot link a program with " + library + ": "
                        + built.output().strip());
            }
            Process process = new ProcessBuilder(folder.path().resolve("probe").toString())
                    .redirectErrorStream(true)
                    .start();
            Transcript said = new Transcript(process.getInputStream(), _ -> {});
            process.onExit()
                    .completeOnTimeout(process, MOST_SECONDS, TimeUnit.SECONDS)
                    .join()
                    .toHandle()
                    .destroyForcibly();
            return said.last();
        } catch (IOException e) {
            throw new UnavailableException("cannot run a program in the cache (" + BadInputException.reason(e)
                    + "); set ACCORD_CACHE to a folder that allows it");
        }
    }
}
