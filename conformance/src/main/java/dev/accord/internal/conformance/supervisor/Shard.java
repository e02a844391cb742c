package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.diagnostic.BadInputException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One of several parts of a run, which between them have each case once.
 *
 * @param index counted from 1
 */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    public Shard {
        if (index < 1 || index > count) {
            throw BadInputException.usage("there is no shard " + index + "/" + count, "shards are counted from 1");
        }
    }

    public static Shard parse(String text) {
        if (!text.matches("\\d{1,9}/\\d{1,9}")) {
            throw BadInputException.usage("--shard takes I/N, such as 2/4, not " + text, null);
        }
        String[] parts = text.split("/", 2);
        return new Shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    /** The cases are dealt out in turn, since neighbours take about as long as each other. */
    <T> List<T> of(List<T> all) {
        return IntStream.range(0, all.size())
                .filter(i -> i % count == index - 1)
                .mapToObj(all::get)
                .toList();
    }
}
