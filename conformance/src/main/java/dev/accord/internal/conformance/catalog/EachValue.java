package dev.accord.internal.conformance.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Picks few cases that between them have every family, and every value of each family's parameters. */
public final class EachValue {
    private EachValue() {}

    /**
     * Keeps their order. Ranks are threads where a family allows it, but each folder of cases keeps one whose ranks are
     * processes.
     */
    public static List<CaseEntry> cover(List<CaseEntry> cases) {
        Set<String> picked = new HashSet<>();
        Set<String> foldersWithProcesses = new HashSet<>();
        for (List<CaseEntry> family : cases.stream()
                .collect(Collectors.groupingBy(CaseEntry::family, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            ofFamily(family).forEach(it -> picked.add(it.id()));
        }
        cases.stream()
                .filter(CaseEntry::processes)
                .sorted(Comparator.comparing((CaseEntry it) -> !picked.contains(it.id()))
                        .thenComparingInt(CaseEntry::ranks))
                .filter(it -> foldersWithProcesses.add(
                        it.family().substring(0, it.family().lastIndexOf('/'))))
                .toList()
                .forEach(it -> picked.add(it.id()));
        return cases.stream().filter(it -> picked.contains(it.id())).toList();
    }

    /** Greedy, and so the same on every run. */
    private static List<CaseEntry> ofFamily(List<CaseEntry> family) {
        Set<Map.Entry<String, String>> met = new HashSet<>();
        List<CaseEntry> picked = new ArrayList<>();
        family.stream()
                .filter(it -> it.written() != null && it.written().always())
                .limit(1)
                .forEach(it -> {
                    met.addAll(values(it));
                    picked.add(it);
                });
        for (boolean processes : List.of(false, true)) {
            for (int gain = values(family.getFirst()).size(); gain > 0; gain--) {
                for (CaseEntry entry : family) {
                    if (entry.processes() == processes && news(entry, met) >= gain) {
                        met.addAll(values(entry));
                        picked.add(entry);
                    }
                }
            }
        }
        return picked.isEmpty() ? List.of(family.getFirst()) : picked;
    }

    private static int news(CaseEntry entry, Set<Map.Entry<String, String>> met) {
        int news = 0;
        for (Map.Entry<String, String> value : values(entry)) {
            news += met.contains(value) ? 0 : 1;
        }
        return news;
    }

    private static Set<Map.Entry<String, String>> values(CaseEntry entry) {
        return entry.written() == null ? Set.of() : entry.written().parameters().entrySet();
    }
}
