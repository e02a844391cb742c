package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Caps;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Fid;
import dev.accord.fabric.GetinfoFlags;
import dev.accord.fabric.Info;
import dev.accord.fabric.PassiveEndpoint;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sharing;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.results.Term;
import dev.accord.internal.runtime.Remote;
import dev.accord.runtime.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

@Group("fabric/getinfo")
final class EntryCases {
    private static final List<String> ATTRIBUTES =
            List.of("tx_attr", "rx_attr", "ep_attr", "domain_attr", "fabric_attr");

    @Case(name = "api-version")
    @Verifies(Rules.GETINFO_API_VERSION)
    void everyEntryHasTheVersionThatWasAskedFor(World world) {
        for (long version : new long[] {0x10010, Query.api(world).version()}) {
            Query.of(world, Caps.MSG)
                    .entries(version)
                    .forEach(entry ->
                            assertThat(entry.field("fabric_attr.api_version")).is(version));
        }
    }

    @Case(name = "complete")
    @Verifies(Rules.GETINFO_COMPLETE)
    void everyEntryIsFilledIn(World world) {
        for (Entry entry : Query.of(world, Caps.NONE).offered()) {
            ATTRIBUTES.forEach(it -> Checks.isSet(entry.field(it)));
            Checks.hasText(entry.field("fabric_attr.name"));
            Checks.hasText(entry.field("domain_attr.name"));
            assertThat(entry.field("ep_attr.type")).isNot(EpType.UNSPEC.value());
            Stream.of("src_addr", "dest_addr")
                    .filter(it -> !entry.field(it).value().isNull())
                    .forEach(it -> assertThat(entry.field(it + "len")).isPositive());
        }
    }

    @Case(name = "threads")
    @Verifies(Rules.GETINFO_THREADS)
    void threadsGetTheSameAnswer(World world) {
        Query query = Query.of(world, Caps.MSG);
        Entry alone = query.first();
        world.inParallel(4, Sharing.FREE, _ -> {
            for (int round = 0; round < 5; round++) {
                assertThat(query.attempt(Query.api(world).version())).is(Errno.SUCCESS.value());
                assertThat(query.offered().getFirst().field("caps"))
                        .is(alone.info().caps().value());
            }
        });
    }

    @Case(name = "source")
    @Verifies(Rules.GETINFO_SOURCE)
    void aLocalServiceIsInTheSourceAddress(World world) {
        addressesDiffer(world, GetinfoFlags.SOURCE, "src_addr");
    }

    @Case(name = "destination")
    @Verifies(Rules.GETINFO_DESTINATION)
    void aRemoteServiceIsInTheDestinationAddress(World world) {
        addressesDiffer(world, GetinfoFlags.NONE, "dest_addr");
    }

    @Case(name = "handle")
    @Verifies(Rules.GETINFO_HANDLE)
    void aPassiveEndpointInTheHintsIsInTheAnswer(World world) {
        PassiveEndpoint passive = Listener.open(world).passive();
        Query.of(world, Caps.MSG)
                .with(EpType.MSG)
                .with("handle", Remote.handleOf(passive))
                .offered()
                .forEach(entry -> Checks.sameObject(entry.field("handle"), passive, "the passive endpoint"));
    }

    @Case(name = "providers-only")
    @Verifies(Rules.GETINFO_PROVIDERS_ONLY)
    void aProviderIsListedOnceByName(World world) {
        List<Entry> entries = Query.of(world, Caps.NONE)
                .at(null, null, GetinfoFlags.PROV_ATTR_ONLY)
                .offered();
        assertThat(entries.getFirst().field("caps")).is(0);
        assertThat(entries.getFirst().field("fabric_attr.prov_version")).isPositive();
        entries.stream().skip(1).forEach(it -> Checks.isNull(it.seen().as("a second entry")));
    }

    @Case(name = "open-fabric")
    @Verifies(Rules.GETINFO_OPEN_FABRIC)
    void anOpenFabricIsReferredTo(World world) {
        Checks.isSet(again(Host.any(world, Caps.MSG)).first().field("fabric_attr.fabric"));
    }

    @Case(name = "open-domain")
    @Verifies(Rules.GETINFO_OPEN_DOMAIN)
    void anOpenDomainIsReferredTo(World world) {
        Checks.isSet(again(Host.any(world, Caps.MSG)).first().field("domain_attr.domain"));
    }

    @Case(name = "given-fabric")
    @Verifies(Rules.GETINFO_GIVEN_FABRIC)
    void aGivenFabricRestrictsTheAnswer(World world) {
        Host host = Host.any(world, Caps.MSG);
        restricted(host, "fabric_attr", "fabric", host.fabric);
    }

    @Case(name = "given-domain")
    @Verifies(Rules.GETINFO_GIVEN_DOMAIN)
    void aGivenDomainRestrictsTheAnswer(World world) {
        Host host = Host.any(world, Caps.MSG);
        restricted(host, "domain_attr", "domain", host.domain);
    }

    @Case(name = "allocate")
    @Verifies(Rules.ALLOCINFO_ZERO)
    void aNewEntryIsZero(World world) {
        Query.api(world).allocinfo();
        Observed blank = Checks.isSet(world.recorder().returned());
        ATTRIBUTES.forEach(it -> Checks.isSet(blank.field(it)));
        leaves(blank).forEach(leaf -> {
            if (leaf.type().isScalar()) {
                assertThat(leaf).is(0);
            } else {
                Checks.isNull(leaf);
            }
        });
    }

    @Case(name = "duplicate")
    @Verifies(Rules.DUPINFO_COPY)
    void aCopyOutlivesItsOriginal(World world) {
        FabricApi api = Query.api(world);
        Entry entry = Query.of(world, Caps.MSG).first();
        Info original = api.dupinfo(entry.info());
        Info copy = api.dupinfo(original);
        api.freeinfo(original);
        // Copying is how a case gets to read a struct again.
        api.dupinfo(copy);
        Map<Term, Observed> expected = new LinkedHashMap<>();
        leaves(entry.seen())
                .forEach(it -> expected.put(path(it.term(), entry.seen().term()), it));
        Observed again = Checks.isSet(world.recorder().returned());
        for (Observed leaf : leaves(again).toList()) {
            Observed before = expected.get(path(leaf.term(), again.term()));
            if (before == null) {
                Checks.isNull(leaf);
            } else if (leaf.type().isScalar()) {
                assertThat(leaf).is(before);
            } else if (before.value() instanceof Value.Text) {
                Checks.sameText(leaf, before);
            } else if (leaf.type() == Builtin.BYTES && !before.value().isNull()) {
                Checks.startsWith(Checks.bytes(world, leaf), Checks.bytes(world, before), leaf.label());
            }
        }
    }

    @Case(name = "duplicate-one")
    @Verifies(Rules.DUPINFO_SINGLE)
    void aCopyHasNoSuccessor(World world) {
        Query.api(world).dupinfo(Query.of(world, Caps.NONE).first().info());
        Checks.isNull(Checks.isSet(world.recorder().returned()).field("next"));
    }

    /** The numbers and pointers of an entry and of its five attribute structs, as far as the provider's headers have them. */
    private static Stream<Observed> leaves(Observed struct) {
        return struct.value().asStruct().fields().keySet().stream()
                .filter(it -> !it.equals("next") && !it.equals("nic"))
                .map(struct::field)
                .flatMap(it -> it.value() instanceof Value.Struct ? leaves(it) : Stream.of(it));
    }

    /** A field's term, with its struct's taken off. */
    private static Term path(Term field, Term root) {
        return field instanceof Term.Select select && !field.equals(root)
                ? new Term.Select(path(select.struct(), root), select.field())
                : new Term.Null();
    }

    private static Query again(Host host) {
        return Query.of(host.world, Caps.MSG).with(host.entry.ep().type());
    }

    private static void restricted(Host host, String attribute, String field, Fid open) {
        Query query = again(host).with(attribute + "." + field, Remote.handleOf(open));
        assertThat(query.attempt(Query.api(host.world).version())).is(Errno.SUCCESS.value());
        query.entries()
                .forEach(entry ->
                        Checks.sameText(entry.field(attribute + ".name"), host.entry.field(attribute + ".name")));
    }

    /** Only the provider can read its addresses, but two services cannot have the same one. Nothing is sent to them. */
    private static void addressesDiffer(World world, GetinfoFlags flags, String field) {
        List<Buffer> first = addresses(world, "47591", flags, field);
        addresses(world, "47592", flags, field)
                .forEach(it -> Checks.otherBytes(it, first.getFirst(), field + " for another service"));
    }

    private static List<Buffer> addresses(World world, String service, GetinfoFlags flags, String field) {
        return Query.of(world, Caps.MSG)
                .at("127.0.0.1", service, flags.with(GetinfoFlags.NUMERICHOST))
                .offered()
                .stream()
                .map(entry -> Checks.bytes(world, entry.field(field)))
                .toList();
    }
}
