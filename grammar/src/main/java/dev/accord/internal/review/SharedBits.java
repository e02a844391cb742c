package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Enumeration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Two flags are one bit at the same time. A mask of several bits is a name for a combination, and may overlap. */
final class SharedBits implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        Timeline timeline = new Timeline(api);
        for (Enumeration set : api.all(Enumeration.class)) {
            Map<Long, Enumeration.Member> holders = new HashMap<>();
            for (Enumeration.Member flag : singleBits(set, timeline)) {
                Enumeration.Member holder = holders.get(flag.value());
                if (holder != null
                        && timeline.of(holder).end() > timeline.of(flag).first()) {
                    warnings.add(
                            Code.SHARED_BIT,
                            set.name() + "." + flag.name(),
                            flag.span(),
                            flag.name() + " and " + holder.name() + " are both bit "
                                    + Long.numberOfTrailingZeros(flag.value()) + " of " + set.name());
                }
                if (holder == null
                        || timeline.of(holder).end() < timeline.of(flag).end()) {
                    holders.put(flag.value(), flag);
                }
            }
        }
    }

    /** Oldest first. */
    static List<Enumeration.Member> singleBits(Enumeration set, Timeline timeline) {
        return set.members().stream()
                .filter(it -> set.isBits()
                        && Long.bitCount(it.value()) == 1
                        && !it.history().isRejected())
                .sorted(Comparator.comparingInt(it -> timeline.of(it).first()))
                .toList();
    }
}
