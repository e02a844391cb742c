package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.AvFlags;
import dev.accord.fabric.AvType;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.runtime.InOut;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

@Group("fabric/av")
final class LookupCases {
    /** A value that stands for no peer. */
    enum Unset {
        NEXT,
        FAR,
        REMOVED
    }

    @Case(name = "lookup")
    @Verifies(Rules.AV_LOOKUP_ADDRESS)
    @Observes(Questions.AV_LOOKUP_TEXT_FORM)
    void aLookUpGivesWhatWasInserted(World world, @Sweep(names = {"table", "map"}) AvType type) {
        Directory directory = Directory.of(world);
        Av av = directory.open(type);
        List<Long> values = directory.fill(av);
        boolean texts = directory.host().entry.hasTextAddresses();
        Set<String> lacking = new TreeSet<>();
        for (int peer = 0; peer < values.size(); peer++) {
            Buffer name = directory.names().get(peer);
            Buffer found = directory.host().lookUp(av, values.get(peer));
            long start = texts && schemeLength(found) == 0 ? schemeLength(name) : 0;
            long end = name.size();
            if (start > 0) {
                lacking.add("its scheme");
            }
            if (texts && found.size() == end - start - 1) {
                lacking.add("its zero byte");
                end--;
            }
            Checks.startsWith(found, name.slice(start, end - start), "the address of peer " + peer);
        }
        if (!lacking.isEmpty()) {
            throw Ending.observed("a look-up gives a text without " + String.join(" or ", lacking));
        }
    }

    private static int schemeLength(Buffer text) {
        int separator = Checks.text(text, "the address").value().asText().indexOf("://");
        return separator < 0 ? 0 : separator + "://".length();
    }

    @Case(name = "lookup-size")
    @Verifies(Rules.AV_LOOKUP_SIZE)
    void aShortBufferIsToldTheWholeSize(World world) {
        Directory directory = Directory.of(world);
        Av av = directory.table();
        long value = directory.fill(av).getFirst();
        long whole = world.setUp(() -> directory.host().lookUp(av, value)).size();
        for (long room : new long[] {whole - 1, 4}) {
            lookUp(world, av, value, room);
            assertThat(world.recorder().output("addrlen")).is(whole);
        }
    }

    @Case(name = "lookup-short")
    @Verifies(Rules.AV_LOOKUP_TRUNCATED)
    void aShortBufferGetsTheStartAndNoMore(World world) {
        Directory directory = Directory.of(world);
        Av av = directory.table();
        long value = directory.fill(av).getFirst();
        Buffer whole = world.setUp(() -> directory.host().lookUp(av, value));
        for (long room : new long[] {whole.size() - 1, 4, 1, 0}) {
            Guarded buffer = lookUp(world, av, value, room);
            buffer.assertUntouchedOutside(0, room);
            // The last byte is left out, where a text may be ended.
            Checks.startsWith(buffer.body, whole.slice(0, Math.max(0, room - 1)), "the start of the address");
        }
    }

    @Case(name = "lookup-unset")
    @Verifies(Rules.AV_LOOKUP_UNSET)
    void aValueWithNoPeerHasNoAddress(World world, @Sweep Unset value) {
        Query.since(world, 2, 6);
        Directory directory = Directory.of(world);
        Av av = directory.table();
        lookUp(world, av, unset(directory, av, value), 256);
        assertThat(world.recorder().code()).is(Errno.EINVAL.value());
    }

    @Case(name = "remove-unset")
    @Verifies(Rules.AV_REMOVE_UNSET)
    void aValueWithNoPeerCannotBeRemoved(World world, @Sweep Unset value) {
        Query.since(world, 2, 6);
        Directory directory = Directory.of(world);
        Av av = directory.table();
        long unset = unset(directory, av, value);
        Checks.answers(world, Errno.EINVAL, () -> av.avRemove(List.of(unset), 1, AvFlags.NONE));
    }

    @Case(name = "remove")
    @Verifies(Rules.AV_REMOVE_OTHERS)
    void aRemovalLeavesTheOtherPeers(World world, @Sweep(names = {"table", "map"}) AvType type) {
        Directory directory = Directory.of(world);
        Av av = directory.open(type);
        List<Long> values = directory.fill(av);
        List<Buffer> before = world.setUp(
                () -> values.stream().map(it -> directory.host().lookUp(av, it)).toList());
        av.avRemove(List.of(values.get(0), values.get(2)), 2, AvFlags.NONE);
        IntStream.of(1, 3)
                .forEach(peer -> Checks.startsWith(
                        directory.host().lookUp(av, values.get(peer)),
                        before.get(peer),
                        "the address of peer " + peer));
    }

    @Case(name = "text")
    @Verifies(Rules.AV_STRADDR_TEXT)
    void eachPeerHasATextOfItsOwn(World world) {
        Directory directory = Directory.of(world);
        Av av = directory.table();
        List<Observed> texts = IntStream.range(0, 2)
                .mapToObj(peer -> {
                    Guarded buffer = describe(directory, av, peer, 256);
                    Observed text = Checks.text(buffer.body, "the buffer");
                    Checks.hasText(text);
                    Checks.sameText(world.recorder().returned(), text);
                    return text;
                })
                .toList();
        Checks.otherText(texts.getLast(), texts.getFirst());
    }

    @Case(name = "text-size")
    @Verifies(Rules.AV_STRADDR_SIZE)
    void theSizeOfATextIncludesItsEnd(World world, @Sweep({256, 4}) int room) {
        Directory directory = Directory.of(world);
        Av av = directory.table();
        int length = Checks.text(describe(directory, av, 0, 256).body, "the text")
                .value()
                .asText()
                .length();
        describe(directory, av, 0, room);
        assertThat(world.recorder().output("len")).isAtLeast(length + 1L);
    }

    @Case(name = "text-bounds")
    @Verifies(Rules.AV_STRADDR_BOUNDS)
    void aLongTextStaysInsideTheBuffer(World world) {
        Directory directory = Directory.of(world);
        Av av = directory.table();
        IntStream.of(12, 4, 1).forEach(room -> describe(directory, av, 0, room).assertUntouchedOutside(0, room));
    }

    @Case(name = "shared")
    @Verifies(Rules.AV_OPEN_SHARED)
    void aNamedVectorCanBeReadThroughAnother(World world) {
        Host host = Host.unconnected(world, Caps.MSG.with(Caps.SHARED_AV));
        AvAttr attr =
                AvAttr.builder().type(AvType.TABLE).count(8).name(uniqueName()).build();
        Buffer name = Station.open(host).name();
        long value = host.insert(host.domain.avOpen(attr, null), name);
        Checks.startsWith(
                host.lookUp(
                        host.domain.avOpen(attr.toBuilder().flags(AvFlags.READ).build(), null), value),
                name,
                "the peer's address");
    }

    @Case(name = "shared-missing")
    @Verifies(Rules.AV_OPEN_MUST_EXIST)
    void aVectorThatDoesNotExistCannotBeRead(World world) {
        Host host = Host.unconnected(world, Caps.MSG.with(Caps.SHARED_AV));
        Checks.fails(world.attempt(() -> host.domain.avOpen(
                AvAttr.builder()
                        .type(AvType.TABLE)
                        .count(8)
                        .name(uniqueName())
                        .flags(AvFlags.READ)
                        .build(),
                null)));
    }

    /** Named as the files of shared-memory providers are, so that the runner removes it after a crash. */
    private static String uniqueName() {
        return ProcessHandle.current().pid() + ":av" + Long.toHexString(System.nanoTime());
    }

    private static long unset(Directory directory, Av av, Unset which) {
        List<Long> values = directory.fill(av);
        if (which == Unset.REMOVED) {
            directory.host().setUp(() -> av.avRemove(List.of(values.get(1)), 1, AvFlags.NONE));
        }
        return which == Unset.REMOVED ? values.get(1) : which == Unset.NEXT ? values.size() : 1 << 24;
    }

    private static Guarded lookUp(World world, Av av, long value, long room) {
        Guarded buffer = new Guarded(world, "address", room);
        world.attempt(() -> av.avLookup(value, buffer.body.memory(), new InOut(room)));
        return buffer;
    }

    private static Guarded describe(Directory directory, Av av, int peer, long room) {
        Guarded buffer = new Guarded(directory.host().world, "text", room);
        av.avStraddr(directory.names().get(peer).memory(), buffer.body.memory(), new InOut(room));
        return buffer;
    }
}
