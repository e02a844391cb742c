package dev.accord.internal.benchmarks.soak;

import dev.accord.internal.benchmarks.Run;
import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.catalog.Depth;
import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.conformance.provider.Devices;
import dev.accord.internal.conformance.provider.Nic;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.conformance.worker.LocalRanks;
import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.kernel.Device;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/**
 * Takes the checkout and a number of minutes, and runs the reference's cases in this one process all that time. It exits
 * with 1 if a case fails, or if the process holds more in the last third than in the one before it.
 */
public final class Soak {
    private static final int READINGS = 30;

    /** It leaves most of a core to others, and its waits allow for them. */
    private static final Duration PAUSE = Duration.ofMillis(25);

    private static final double TIME_SCALE = 4;

    /** Nothing undoes an import, so the reference can never free the memory that these have had imported. */
    private static final List<String> IMPORTING = List.of("fabric/xpu*callbacks");

    private record Turn(CaseEntry entry, LocalRanks ranks) {}

    private final List<Turn> turns = new ArrayList<>();
    private final Random random = new Random(1);
    private int done;
    private int failed;

    private Soak(Path specs) {
        Device device = Devices.open("jvm");
        for (Api api : Specs.load(List.of(specs))) {
            Opened provider = ProviderKind.parse("reference", Nic.DEFAULT).open(api, null, device);
            Map<Integer, LocalRanks> teams = new HashMap<>();
            for (CaseEntry entry : new Selection(List.of(), Depth.VALUES, IMPORTING).apply(Catalog.of(api))) {
                if (!entry.processes()) {
                    turns.add(new Turn(
                            entry,
                            teams.computeIfAbsent(entry.ranks(), it -> new LocalRanks(api, provider, device, it))));
                }
            }
        }
    }

    public static void main(String[] args) {
        Run run = Run.of(args);
        System.exit(new Soak(run.home().resolve("spec")).run(Duration.ofMinutes(run.rounds())) ? 0 : 1);
    }

    private boolean run(Duration time) {
        System.out.println("| Minute | Cases " + Reading.HEADING + "\n" + "| --- ".repeat(8) + "|");
        List<Reading> readings = new ArrayList<>();
        long start = System.nanoTime();
        for (int i = 1; i <= READINGS; i++) {
            Duration due = time.multipliedBy(i).dividedBy(READINGS);
            while (System.nanoTime() - start < due.toNanos()) {
                next();
                LockSupport.parkNanos(PAUSE.toNanos());
            }
            readings.add(Reading.take());
            System.out.println("| " + due.toMinutes() + " | " + done + " "
                    + readings.getLast().row());
        }
        Reading middle = least(readings.subList(READINGS / 3, 2 * READINGS / 3));
        Reading last = least(readings.subList(2 * READINGS / 3, READINGS));
        System.out.println("| least of the middle third | " + middle.row());
        System.out.println("| least of the last third | " + last.row());
        System.out.println("\n" + failed + " cases failed, and what the process holds is "
                + (last.isFlatSince(middle) ? "flat." : "growing."));
        return failed == 0 && last.isFlatSince(middle);
    }

    private static Reading least(List<Reading> readings) {
        return readings.stream().reduce(Reading::least).orElseThrow();
    }

    private void next() {
        if (done % turns.size() == 0) {
            Collections.shuffle(turns, random);
        }
        Turn turn = turns.get(done++ % turns.size());
        CaseEntry.Written written = turn.entry().written();
        Message.Finished end = turn.ranks().run(turn.entry(), TIME_SCALE, written != null && written.fresh());
        if (end.verdict().isFinding()) {
            failed++;
            System.err.println(end.verdict().id() + " " + turn.entry().id() + ": " + end.detail());
        }
    }
}
