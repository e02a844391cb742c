package dev.accord.internal.conformance.provider;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.DomainAttr;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.GetinfoFlags;
import dev.accord.fabric.Info;
import dev.accord.runtime.UnavailableException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks an implementation of the fabric API what it has. */
final class FabricListings {
    static final long OLDEST_VERSION = 0x10011;

    private FabricListings() {}

    /** By the providers' own names. */
    static SortedMap<String, List<Listing.Claim>> claims(FabricApi fabric) {
        Map<String, Map<EpType, List<Info>>> entries = new HashMap<>();
        for (Info entry : entries(fabric, null)) {
            entries.computeIfAbsent(
                            String.valueOf(requireNonNull(entry.fabricAttr()).provName()), _ -> new LinkedHashMap<>())
                    .computeIfAbsent(requireNonNull(entry.epAttr()).type(), _ -> new ArrayList<>())
                    .add(entry);
        }
        SortedMap<String, List<Listing.Claim>> claims = new TreeMap<>();
        entries.forEach((name, types) -> claims.put(
                name, types.values().stream().map(FabricListings::claim).toList()));
        return claims;
    }

    static List<Info> entries(FabricApi fabric, @Nullable Info hints) {
        try {
            return Stream.iterate(
                            fabric.getinfo(OLDEST_VERSION, null, null, GetinfoFlags.NONE, hints),
                            Objects::nonNull,
                            Info::next)
                    .toList();
        } catch (FabricException e) {
            if (e.error().equals(Errno.ENOSYS)) {
                throw new UnavailableException("this libfabric is older than 1.17; install a newer one");
            }
            return List.of();
        }
    }

    private static Listing.Claim claim(List<Info> entries) {
        Info first = entries.getFirst();
        DomainAttr domain = requireNonNull(first.domainAttr());
        return new Listing.Claim(
                requireNonNull(first.epAttr()).type().toString(),
                entries.stream()
                        .map(it ->
                                String.valueOf(requireNonNull(it.domainAttr()).name()))
                        .distinct()
                        .toList(),
                names(entries, Info::caps),
                names(entries, Info::mode),
                names(entries, it -> requireNonNull(it.domainAttr()).mrMode()),
                domain.threading().toString(),
                domain.dataProgress().toString(),
                new BigInteger(
                        Long.toUnsignedString(requireNonNull(first.epAttr()).maxMsgSize())),
                requireNonNull(first.txAttr()).injectSize());
    }

    private static List<String> names(List<Info> entries, java.util.function.Function<Info, Object> bits) {
        return entries.stream()
                .flatMap(it -> Stream.of(bits.apply(it).toString().split("\\s*\\|\\s*", -1)))
                .filter(it -> !it.equals("0") && !it.equals("NONE"))
                .distinct()
                .toList();
    }
}
