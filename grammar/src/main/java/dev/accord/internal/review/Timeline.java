package dev.accord.internal.review;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Places elements among an API's versions. A version that the API does not list counts as unstated. */
final class Timeline {
    /** The versions from {@code first} up to but not including {@code end}, by their place in the list. */
    record Life(int first, int end) {
        Life within(Life other) {
            return new Life(Math.max(first, other.first), Math.min(end, other.end));
        }

        boolean isEmpty() {
            return first >= end;
        }
    }

    private final List<Name> versions;
    private final Map<String, Integer> places = new HashMap<>();

    Timeline(Api api) {
        versions = api.settings().versions();
        IntStream.range(0, versions.size())
                .forEach(i -> places.putIfAbsent(versions.get(i).text(), i));
    }

    Life of(Element element) {
        return new Life(place(element.since(), 0), place(element.history().removed(), Integer.MAX_VALUE));
    }

    Name version(int place) {
        return versions.get(place);
    }

    private int place(@Nullable Name version, int unstated) {
        return version == null ? unstated : places.getOrDefault(version.text(), unstated);
    }
}
