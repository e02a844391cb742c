package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Enumeration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A member takes a value that is retired, or the bit of a removed flag. Old programs still pass it with its old meaning. */
final class RetiredBits implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        Timeline timeline = new Timeline(api);
        for (Enumeration set : api.all(Enumeration.class)) {
            Map<Long, Enumeration.Member> retired = new HashMap<>();
            set.retired().forEach(old -> parts(set, old).forEach(part -> retired.putIfAbsent(part, old)));
            for (Enumeration.Member member : set.members()) {
                // A member that was itself removed may be the very one that is now retired.
                if (member.history().removed() == null) {
                    parts(set, member)
                            .map(retired::get)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .ifPresent(old -> warn(set, member, "the retired " + old.name(), warnings));
                }
            }
            Map<Long, Enumeration.Member> first = new HashMap<>();
            for (Enumeration.Member flag : SharedBits.singleBits(set, timeline)) {
                Enumeration.Member old = first.putIfAbsent(flag.value(), flag);
                if (old != null
                        && !retired.containsKey(flag.value())
                        && timeline.of(old).end() <= timeline.of(flag).first()) {
                    warn(set, flag, "the removed " + old.name(), warnings);
                }
            }
        }
    }

    private static Stream<Long> parts(Enumeration set, Enumeration.Member member) {
        return set.isBits()
                ? LongStream.iterate(member.value(), rest -> rest != 0, rest -> rest & (rest - 1))
                        .mapToObj(Long::lowestOneBit)
                : Stream.of(member.value());
    }

    private static void warn(Enumeration set, Enumeration.Member member, String old, Warnings warnings) {
        warnings.add(
                Code.RETIRED_BIT,
                set.name() + "." + member.name(),
                member.span(),
                member.name() + " reuses the " + (set.isBits() ? "bit" : "value") + " of " + old);
    }
}
