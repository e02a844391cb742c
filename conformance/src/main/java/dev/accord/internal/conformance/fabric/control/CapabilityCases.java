package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Mode;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.internal.results.Condition;
import dev.accord.internal.results.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

@Group("fabric/getinfo")
final class CapabilityCases {
    private static final Caps MESSAGING = Caps.SEND.with(Caps.RECV);
    private static final Caps ACCESSING = Caps.READ.with(Caps.WRITE, Caps.REMOTE_READ, Caps.REMOTE_WRITE);
    private static final Caps KINDS = Caps.MSG.with(Caps.RMA, Caps.TAGGED, Caps.ATOMIC);
    private static final Caps PRIMARY =
            KINDS.with(Caps.MULTICAST, Caps.COLLECTIVE, Caps.HMEM, Caps.NAMED_RX_CTX, Caps.DIRECTED_RECV);

    /** Those that later releases call primary too. */
    private static final Caps NEWER = Caps.AV_USER_ID.with(Caps.PEER, Caps.XPU, Caps.TAGGED_DIRECTED_RECV);

    private static final Caps SECONDARY = Caps.MULTI_RECV.with(
            Caps.TRIGGER,
            Caps.FENCE,
            Caps.RMA_PMEM,
            Caps.SOURCE_ERR,
            Caps.LOCAL_COMM,
            Caps.REMOTE_COMM,
            Caps.SHARED_AV,
            Caps.RMA_EVENT,
            Caps.SOURCE);

    enum Duties {
        FEW,
        MANY
    }

    @Case(name = "granted")
    @Verifies(Rules.GETINFO_GRANTED)
    void everyEntryHasWhatWasAskedFor(
            World world,
            @Sweep(
                            names = {
                                "msg",
                                "rma",
                                "tagged",
                                "atomic",
                                "multicast",
                                "collective",
                                "hmem",
                                "named_rx_ctx",
                                "directed_recv",
                                "multi_recv",
                                "trigger",
                                "fence",
                                "rma_pmem",
                                "source_err",
                                "local_comm",
                                "remote_comm",
                                "shared_av",
                                "rma_event",
                                "source"
                            })
                    Caps caps) {
        Query.of(world, request(caps))
                .entries()
                .forEach(entry ->
                        assertThat(entry.field("caps")).hasBits(request(caps).value()));
    }

    @Case(name = "primary")
    @Verifies(Rules.GETINFO_PRIMARY)
    void noOtherPrimaryCapabilityIsOn(
            World world, @Sweep(names = {"msg", "rma", "tagged", "atomic", "multi_recv", "source"}) Caps caps) {
        for (Entry entry : Query.of(world, request(caps)).offered()) {
            // Only bits that the entry has, since its headers may lack the others.
            assertThat(entry.field("caps"))
                    .lacksBits(PRIMARY.with(NEWER.within(entry.info().caps()))
                            .without(request(caps))
                            .value());
        }
    }

    @Case(name = "modifiers")
    @Verifies(Rules.GETINFO_MODIFIERS)
    void withNoModifierAllAreOn(World world, @Sweep(names = {"msg", "rma", "tagged", "atomic"}) Caps caps) {
        Query.of(world, caps)
                .offered()
                .forEach(entry ->
                        assertThat(entry.field("caps")).hasBits(modifiers(caps).value()));
    }

    @Case(name = "narrowed")
    @Verifies(Rules.GETINFO_NARROWED)
    void aModifierKeepsPeersOut(World world, @Sweep(names = {"send", "read", "write", "remote_read"}) Caps modifier) {
        Caps kind = modifier.equals(Caps.SEND) ? Caps.MSG : Caps.RMA;
        Caps exposing = Caps.RECV
                .with(Caps.REMOTE_READ, Caps.REMOTE_WRITE)
                .within(modifiers(kind))
                .without(modifier);
        Query.of(world, kind.with(modifier))
                .offered()
                .forEach(entry -> assertThat(entry.field("caps"))
                        .hasBits(modifier.value())
                        .lacksBits(exposing.value()));
    }

    @Case(name = "advertised")
    @Verifies(Rules.GETINFO_ADVERTISED)
    void whatIsListedCanBeAskedFor(World world) {
        Set<List<Object>> tried = new HashSet<>();
        for (Entry entry : world.setUp(Query.of(world, Caps.NONE)::offered)) {
            for (int bit = 0; bit < Long.SIZE; bit++) {
                Caps one = new Caps(1L << bit);
                if (PRIMARY.with(SECONDARY).has(one)
                        && entry.info().caps().has(request(one))
                        && tried.add(List.of(one, entry.ep().type()))) {
                    Condition listed = entry.field("caps")
                            .is(Condition.Relation.HAS, request(one).value())
                            .condition();
                    world.recorder().add(new Step.Premise("the entry does not have " + request(one), listed));
                    assertThat(Query.of(world, request(one))
                                    .with(entry.ep().type())
                                    .attempt(Query.api(world).version())
                                    .as("asking for " + request(one)))
                            .is(Errno.SUCCESS.value());
                }
            }
        }
    }

    @Case(name = "context-caps")
    @Verifies(Rules.GETINFO_CONTEXT_CAPS)
    void aSideHasNoMoreThanItsEndpoint(World world, @Sweep(names = {"msg", "rma", "tagged"}) Caps caps) {
        for (Entry entry : Query.of(world, request(caps)).offered()) {
            long lacking = PRIMARY.with(MESSAGING, ACCESSING)
                    .without(entry.info().caps())
                    .value();
            assertThat(entry.field("tx_attr.caps")).lacksBits(lacking);
            assertThat(entry.field("rx_attr.caps")).lacksBits(lacking);
        }
    }

    @Case(name = "idle-side")
    @Observes(Questions.GETINFO_IDLE_SIDE)
    void whatTheReceivingSideOfASenderHas(World world) {
        Entry sender = Query.of(world, Caps.MSG.with(Caps.SEND)).first();
        throw Ending.observed("for MSG and SEND, rx_attr.caps was " + sender.field("rx_attr.caps"));
    }

    @Case(name = "context-inherits")
    @Verifies(Rules.GETINFO_CONTEXT_INHERITS)
    void aSideHasWhatAppliesToIt(
            World world,
            @Sweep(names = {"msg", "rma", "tagged", "atomic", "directed_recv", "multi_recv", "source"}) Caps caps) {
        Caps asked = request(caps);
        Caps all = asked.with(modifiers(asked));
        for (Entry entry : Query.of(world, asked).offered()) {
            assertThat(entry.field("tx_attr.caps"))
                    .hasBits(all.within(KINDS.with(Caps.SEND, Caps.READ, Caps.WRITE))
                            .value());
            assertThat(entry.field("rx_attr.caps"))
                    .hasBits(all.without(Caps.SEND.with(Caps.READ, Caps.WRITE)).value());
        }
    }

    @Case(name = "domain-caps")
    @Verifies(Rules.GETINFO_DOMAIN_CAPS)
    void aDomainHasWhatWasAskedOfIt(World world, @Sweep(names = {"local_comm", "remote_comm", "shared_av"}) Caps caps) {
        Query.of(world, Caps.NONE)
                .with("domain_attr.caps", caps.value())
                .entries()
                .forEach(entry -> assertThat(entry.field("domain_attr.caps")).hasBits(caps.value()));
    }

    @Case(name = "modes")
    @Verifies(Rules.GETINFO_MODES)
    void onlyAcceptedDutiesAreDemanded(World world, @Sweep Duties accepted, @Sweep(names = {"msg", "rma"}) Caps caps) {
        Mode modes = accepted == Duties.FEW ? Mode.NONE : Query.MODES;
        // Never empty: the library takes an mr_mode of 0 to mean anything.
        MrMode mrModes = accepted == Duties.FEW ? MrMode.LOCAL : Query.MR_MODES;
        for (Entry entry : Query.of(world, caps)
                .with("mode", modes.value())
                .with("domain_attr.mr_mode", mrModes.value())
                .entries()) {
            assertThat(entry.field("mode")).hasNoBitsBut(modes.value());
            assertThat(entry.field("domain_attr.mr_mode")).hasNoBitsBut(mrModes.value());
        }
    }

    @Case(name = "context-modes")
    @Verifies(Rules.GETINFO_CONTEXT_MODES)
    void aSideDemandsNoMoreThanItsEndpoint(World world) {
        for (Entry entry : acceptingAll(world).offered()) {
            assertThat(entry.field("tx_attr.mode"))
                    .hasNoBitsBut(entry.info().mode().value());
            assertThat(entry.field("rx_attr.mode"))
                    .hasNoBitsBut(entry.info().mode().value());
        }
    }

    @Case(name = "basic")
    @Verifies(Rules.GETINFO_BASIC_KEPT)
    @SuppressWarnings("deprecation") // The rule is about what is deprecated.
    void basicRegistrationIsNotCleared(World world) {
        Query.of(world, Caps.RMA)
                .with("domain_attr.mr_mode", MrMode.BASIC.value())
                .offered()
                .forEach(entry -> assertThat(entry.field("domain_attr.mr_mode")).is(MrMode.BASIC.value()));
    }

    @Case(name = "prefix-size")
    @Verifies(Rules.GETINFO_PREFIX_SIZE)
    void aPrefixIsWholeWordsAndGoesWithItsMode(World world) {
        acceptingAll(world)
                .offered()
                .forEach(entry -> assertThat(entry.field("ep_attr.msg_prefix_size"))
                        .lacksBits(entry.info().mode().has(Mode.MSG_PREFIX) ? 7 : -1));
    }

    @Case(name = "cq-data-size")
    @Verifies(Rules.GETINFO_CQ_DATA_SIZE)
    void remoteDataIsAbsentOrAtLeastFourBytes(World world) {
        acceptingAll(world).offered().stream()
                .filter(entry -> entry.domain().cqDataSize() != 0)
                .forEach(entry ->
                        assertThat(entry.field("domain_attr.cq_data_size")).isAtLeast(4));
    }

    @Case(name = "key-size")
    @Verifies(Rules.GETINFO_KEY_SIZE)
    void aLongKeyIsRaw(World world) {
        acceptingAll(world).offered().stream()
                .filter(entry -> entry.domain().mrKeySize() > Long.BYTES)
                .forEach(entry -> assertThat(entry.field("domain_attr.mr_mode")).hasBits(MrMode.RAW.value()));
    }

    @Case(name = "bad-caps")
    @Observes(Questions.GETINFO_BAD_CAPS)
    void whatAModifierWithoutItsCapabilityGives(World world) {
        Query query = Query.of(world, Caps.MSG.with(Caps.READ));
        throw Ending.observed(
                "MSG with READ gave " + query.attempt(Query.api(world).version()));
    }

    private static Query acceptingAll(World world) {
        return Query.of(world, Caps.NONE)
                .with(
                        "mode",
                        Query.MODES
                                .with(Mode.MSG_PREFIX, Mode.RX_CQ_DATA, Mode.ASYNC_IOV)
                                .value());
    }

    /** A capability, with those that it builds on. */
    private static Caps request(Caps caps) {
        if (KINDS.has(caps)) {
            return caps;
        }
        if (caps.equals(Caps.RMA_EVENT) || caps.equals(Caps.RMA_PMEM)) {
            return caps.with(Caps.RMA, ACCESSING);
        }
        return caps.with(Caps.MSG, caps.equals(Caps.SOURCE_ERR) ? Caps.SOURCE : Caps.NONE);
    }

    private static Caps modifiers(Caps caps) {
        return caps.within(Caps.RMA.with(Caps.ATOMIC)).isEmpty() ? MESSAGING : ACCESSING;
    }
}
