package dev.accord.internal.reference.fabric;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.fabric.Errno;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The authorization keys of an address vector, and the endpoints that were enabled with each. */
final class AuthKeys {
    private static final long SIZE = 8;

    /** The value of the first key, which no peer has. */
    private static final long FIRST = 1L << 31;

    private final List<@Nullable MemorySegment> keys = new ArrayList<>();
    private final Map<Object, List<MemorySegment>> users = new HashMap<>();

    synchronized long add(MemorySegment key) {
        Resource.require(key.byteSize() == SIZE, Errno.EINVAL, "an authorization key has " + SIZE + " bytes");
        keys.add(MemorySegment.ofArray(key.toArray(JAVA_BYTE)));
        return FIRST + keys.size() - 1;
    }

    synchronized MemorySegment get(long value) {
        long index = value - FIRST;
        return Resource.present(
                index >= 0 && index < keys.size() ? keys.get((int) index) : null,
                Errno.EINVAL,
                "the address vector has no such key");
    }

    synchronized void remove(long value) {
        MemorySegment key = get(value);
        Resource.require(
                users.values().stream().noneMatch(it -> it.contains(key)),
                Errno.EBUSY,
                "an endpoint was enabled with the key");
        keys.set((int) (value - FIRST), null);
    }

    synchronized void use(Object endpoint) {
        users.put(endpoint, keys.stream().flatMap(Stream::ofNullable).toList());
    }

    synchronized void release(Object endpoint) {
        users.remove(endpoint);
    }
}
