package dev.accord.internal.contract;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * The handles that came inside a struct, and that the provider ends by itself, such as connection requests. No call says
 * when, so each is forgotten once no caller could name it again.
 */
final class Loans {
    /** Each token's root types. */
    private final Map<Object, Set<String>> objects = new WeakHashMap<>();

    /** The same for tokens that can be made again, such as C's addresses. */
    private final Map<Object, Set<String>> values = new HashMap<>();

    void add(Ledger.Key key) {
        (isValue(key.token()) ? values : objects)
                .computeIfAbsent(key.token(), _ -> new HashSet<>())
                .add(key.root());
    }

    boolean contains(Ledger.Key key) {
        return roots(key).contains(key.root());
    }

    void remove(Ledger.Key key) {
        if (contains(key)) {
            roots(key).remove(key.root());
        }
    }

    private Set<String> roots(Ledger.Key key) {
        return objects.getOrDefault(key.token(), values.getOrDefault(key.token(), Set.of()));
    }

    private static boolean isValue(Object token) {
        try {
            return token.getClass().getMethod("equals", Object.class).getDeclaringClass() != Object.class;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("every class has equals", e);
        }
    }
}
