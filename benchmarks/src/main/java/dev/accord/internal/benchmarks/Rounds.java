package dev.accord.internal.benchmarks;

import dev.accord.internal.benchmarks.latency.Pair;
import dev.accord.internal.files.TempFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs contenders of two ranks in turn, round after round. */
final class Rounds {
    interface Contenders {
        List<Pair> build(Path folder) throws IOException;
    }

    private Rounds() {}

    /** Gives each one's times in each round. The arguments are the project's folder and the number of rounds. */
    @SuppressWarnings("SystemExitOutsideMain") // It reads a main method's arguments.
    static Map<Pair, List<List<Double>>> run(String[] args, Contenders contenders, int batch) throws IOException {
        Run run = Run.of(args);
        Path home = run.home();
        if (!Pair.canRun(home)) {
            System.err.println("error[missing]: the launcher needs a network namespace, and `unshare -rn` makes none");
            System.exit(3);
        }
        Map<Pair, List<List<Double>>> times = new LinkedHashMap<>();
        try (TempFolder scratch = new TempFolder("accord-peers")) {
            List<Pair> pairs = contenders.build(scratch.path());
            for (int round = 0; round < run.rounds(); round++) {
                for (Pair pair : pairs) {
                    times.computeIfAbsent(pair, _ -> new ArrayList<>()).add(pair.run(home, batch));
                }
            }
        }
        return times;
    }
}
