package dev.accord.internal.conformance.catalog;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Picks, of many combinations, few that between them have every pair of values which any has. */
final class Pairwise {
    private Pairwise() {}

    /** Greedy, and so the same on every run. The first combination is always picked. */
    static Set<List<String>> cover(List<List<String>> combinations) {
        if (combinations.isEmpty() || combinations.getFirst().size() < 3) {
            return Set.copyOf(combinations);
        }
        List<int[]> pairs = pairs(combinations);
        BitSet covered = new BitSet();
        Set<List<String>> picked = new HashSet<>();
        for (int gain = pairs.getFirst().length; gain > 0; gain--) {
            for (int i = 0; i < combinations.size(); i++) {
                int news = 0;
                for (int pair : pairs.get(i)) {
                    news += covered.get(pair) ? 0 : 1;
                }
                if (news >= gain) {
                    for (int pair : pairs.get(i)) {
                        covered.set(pair);
                    }
                    picked.add(combinations.get(i));
                }
            }
        }
        return picked;
    }

    /** The pairs of values that each combination has, as numbers. */
    private static List<int[]> pairs(List<List<String>> combinations) {
        int axes = combinations.getFirst().size();
        List<Map<String, Integer>> numbers = new ArrayList<>();
        int count = 0;
        for (int axis = 0; axis < axes; axis++) {
            Map<String, Integer> own = new HashMap<>();
            for (List<String> combination : combinations) {
                count += own.putIfAbsent(combination.get(axis), count) == null ? 1 : 0;
            }
            numbers.add(own);
        }
        List<int[]> all = new ArrayList<>();
        int[] values = new int[axes];
        for (List<String> combination : combinations) {
            int[] pairs = new int[axes * (axes - 1) / 2];
            int next = 0;
            for (int i = 0; i < axes; i++) {
                values[i] = requireNonNull(numbers.get(i).get(combination.get(i)));
                for (int j = 0; j < i; j++) {
                    pairs[next++] = values[j] * count + values[i];
                }
            }
            all.add(pairs);
        }
        return all;
    }
}
