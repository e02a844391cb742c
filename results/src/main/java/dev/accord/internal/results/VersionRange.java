package dev.accord.internal.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Bounds that a version must all meet, as in {@code >=1.17, <2.0}. A bound looks at as many parts as it has, so
 * {@code <=1.17} and plain {@code 1.17} both take 1.17.3.
 */
record VersionRange(List<Bound> bounds) {
    static final VersionRange ANY = new VersionRange(List.of());

    private static final Pattern BOUND = Pattern.compile("\\s*(>=|<=|>|<|=|)\\s*(\\d{1,9}(?:\\.\\d{1,9}){0,5})\\s*");
    private static final Pattern NUMBERS = Pattern.compile("\\d{1,9}(?:\\.\\d{1,9}){0,5}");

    record Bound(String relation, List<Integer> parts) {
        boolean admits(List<Integer> version) {
            int order = IntStream.range(0, parts.size())
                    .map(i -> Integer.compare(i < version.size() ? version.get(i) : 0, parts.get(i)))
                    .filter(it -> it != 0)
                    .findFirst()
                    .orElse(0);
            return order == 0 ? relation.isEmpty() || relation.contains("=") : relation.contains(order < 0 ? "<" : ">");
        }
    }

    /** Empty if the text is not a range. */
    static Optional<VersionRange> parse(String text) {
        List<Bound> bounds = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher bound = BOUND.matcher(part);
            if (!bound.matches()) {
                return Optional.empty();
            }
            bounds.add(new Bound(bound.group(1), parts(bound.group(2))));
        }
        return Optional.of(new VersionRange(bounds));
    }

    /** A version with no number in it meets no bound. */
    boolean contains(String version) {
        Matcher numbers = NUMBERS.matcher(version);
        return bounds.isEmpty()
                || (numbers.find() && bounds.stream().allMatch(it -> it.admits(parts(numbers.group()))));
    }

    private static List<Integer> parts(String numbers) {
        return Stream.of(numbers.split("\\.", -1)).map(Integer::valueOf).toList();
    }
}
