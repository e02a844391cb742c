package dev.accord.internal.runtime;

import java.util.List;
import java.util.Optional;

/** Decides which capabilities a request is granted. */
public record Negotiation(List<Bit> bits) {
    /**
     * One capability, with masks of the others that it is related to.
     *
     * @param of the primary capabilities that it is a modifier of
     */
    public record Bit(long mask, boolean secondary, long implies, long excludes, long of) {}

    public Optional<Long> grant(long asked, long offered) {
        if (asked == 0) {
            return Optional.of(offered);
        }
        long needed = withImplied(asked);
        if ((needed & ~offered) != 0 || conflicts(needed)) {
            return Optional.empty();
        }
        long narrowed = bits.stream()
                .filter(it -> (needed & it.mask()) != 0)
                .mapToLong(Bit::of)
                .reduce(0, (a, b) -> a | b);
        long granted = needed;
        for (Bit bit : bits) {
            boolean free = bit.secondary() || (bit.of() & needed & ~narrowed) != 0;
            long more = granted | bit.mask();
            if (free && (offered & bit.mask()) != 0 && withImplied(more) == more && !conflicts(more)) {
                granted = more;
            }
        }
        return Optional.of(granted);
    }

    private long withImplied(long set) {
        long more = bits.stream()
                .filter(it -> (set & it.mask()) != 0)
                .mapToLong(Bit::implies)
                .reduce(set, (a, b) -> a | b);
        return more == set ? set : withImplied(more);
    }

    private boolean conflicts(long set) {
        return bits.stream().anyMatch(it -> (set & it.mask()) != 0 && (set & it.excludes()) != 0);
    }
}
