package dev.accord.internal.conformance.catalog;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Picks, of many combinations, few that between them have every pair of values which any has. */
final class Pairwise {
    private record Pair(int firstAxis, String first, int secondAxis, String second) {}

    private Pairwise() {}

    /** Greedy, and so the same on every run. The first combination is always picked. */
    static Set<List<String>> cover(List<List<String>> combinations) {
        if (combinations.isEmpty() || combinations.getFirst().size() < 3) {
            return Set.copyOf(combinations);
        }
        Map<Pair, Integer> numbers = new HashMap<>();
        List<int[]> pairs = combinations.stream()
                .map(it -> pairs(it).stream()
                        .mapToInt(pair -> numbers.computeIfAbsent(pair, _ -> numbers.size()))
                        .toArray())
                .toList();
        BitSet covered = new BitSet();
        Set<List<String>> picked = new HashSet<>();
        for (int gain = pairs.getFirst().length; gain > 0; gain--) {
            for (int i = 0; i < combinations.size(); i++) {
                int news = 0;
                for (int pair : pairs.get(i)) {
                    news += covered.get(pair) ? 0 : 1;
                }
                if (news >= gain) {
                    IntStream.of(pairs.get(i)).forEach(covered::set);
                    picked.add(combinations.get(i));
                }
            }
        }
        return picked;
    }

    private static List<Pair> pairs(List<String> values) {
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            for (int j = i + 1; j < values.size(); j++) {
                pairs.add(new Pair(i, values.get(i), j, values.get(j)));
            }
        }
        return pairs;
    }
}
