package dev.accord.internal.conformance.fabric;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.conformance.worker.LocalRanks;
import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.results.Verdict;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Each family of cases fails once the reference breaks any one of its rules, in a case that passes otherwise.
 * {@code -Daccord.select=GLOB} runs a part.
 */
class CasesCatchFaultsTest {
    /** A fault often shows as a wait that ends, so most of the time is idle, and short waits are tried first. */
    private static final List<Double> TIME_SCALES = List.of(0.06, 1.0);

    private static final int AT_ONCE = 3;

    @TestFactory
    Stream<DynamicTest> aFamilyFailsWhenItsRuleIsBroken() {
        Selection selection =
                new Selection(List.of(System.getProperty("accord.select", "*").split(" ")), false);
        selection.check(Catalog.of(Runs.FABRIC));
        ExecutorService threads = Executors.newFixedThreadPool(
                AT_ONCE, Thread.ofPlatform().daemon().factory());
        List<DynamicTest> tests = new ArrayList<>();
        selection.apply(Catalog.of(Runs.FABRIC)).stream()
                .collect(Collectors.groupingBy(CaseEntry::family, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, family) -> {
                    for (String rule : family.getFirst().rules()) {
                        CompletableFuture<?> check = CompletableFuture.runAsync(() -> check(family, rule), threads);
                        tests.add(DynamicTest.dynamicTest(name + " " + rule, () -> check.get(2, TimeUnit.MINUTES)));
                    }
                });
        threads.shutdown();
        return tests.stream();
    }

    private static void check(List<CaseEntry> family, String rule) {
        Set<String> seen = new TreeSet<>();
        for (double scale : TIME_SCALES) {
            for (CaseEntry entry : family) {
                Message.Finished broken = run(entry, rule, scale);
                if (broken.verdict() == Verdict.FAIL) {
                    // With the same waits, so that a slow machine cannot pass for the fault.
                    Message.Finished sound = run(entry, "no rule", scale);
                    if (sound.verdict() == Verdict.PASS) {
                        return;
                    }
                    seen.add("with no fault, " + sound.verdict().id() + " " + sound.detail());
                    break;
                }
                seen.add(broken.verdict().id() + " " + broken.detail());
            }
        }
        throw new AssertionError(family.getFirst().family() + " does not catch the fault for " + rule + ": " + seen);
    }

    private static Message.Finished run(CaseEntry entry, String broken, double scale) {
        try (Device device = Reference.device("jvm")) {
            return new LocalRanks(Runs.FABRIC, Faults.breaking(broken, device), device, entry.ranks())
                    .run(entry, scale, true);
        }
    }
}
