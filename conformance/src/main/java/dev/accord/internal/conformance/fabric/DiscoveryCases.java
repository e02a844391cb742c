package dev.accord.internal.conformance.fabric;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Caps;
import dev.accord.fabric.FabricAttr;
import dev.accord.fabric.Info;
import dev.accord.fabric.Mode;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.Questions;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.model.Enumeration;
import dev.accord.runtime.Value;
import java.util.List;
import java.util.stream.Stream;

@Group("fabric/getinfo")
final class DiscoveryCases {
    enum Wanted {
        MSG,
        RMA;

        Caps caps() {
            return this == MSG ? Caps.MSG : Caps.RMA;
        }
    }

    enum Duties {
        FEW,
        MANY
    }

    @Case(name = "granted")
    @Verifies(Rules.GETINFO_GRANTED)
    void everyEntryHasWhatWasAskedFor(World world, @Sweep Wanted caps) {
        entries(world, Hints.of(caps.caps(), Hints.MODES, Hints.MR_MODES))
                .forEach(entry ->
                        assertThat(entry.field("caps")).hasBits(caps.caps().value()));
    }

    @Case(name = "primary")
    @Verifies(Rules.GETINFO_PRIMARY)
    void noOtherPrimaryCapabilityIsOn(World world, @Sweep Wanted caps) {
        entries(world, Hints.of(caps.caps(), Hints.MODES, Hints.MR_MODES))
                .forEach(entry -> assertThat(entry.field("caps"))
                        .lacksBits(primaries(world, entry).without(caps.caps()).value()));
    }

    @Case(name = "modes")
    @Verifies(Rules.GETINFO_MODES)
    void onlyAcceptedDutiesAreDemanded(World world, @Sweep Duties accepted) {
        Mode modes = accepted == Duties.FEW ? Mode.NONE : Hints.MODES;
        // Never empty: the library takes an mr_mode of 0 to mean anything.
        MrMode mrModes = accepted == Duties.FEW ? MrMode.LOCAL : Hints.MR_MODES;
        for (Observed entry : entries(world, Hints.of(Caps.MSG.with(Caps.RMA), modes, mrModes))) {
            assertThat(entry.field("mode")).hasNoBitsBut(modes.value());
            assertThat(entry.field("domain_attr").field("mr_mode")).hasNoBitsBut(mrModes.value());
        }
    }

    @Case(name = "fabric-name")
    @Observes(Questions.GETINFO_FABRIC_NAME)
    void whatAnUnknownFabricNameGives(World world) {
        Info hints = Hints.of(Caps.MSG, Hints.MODES, Hints.MR_MODES).toBuilder()
                .fabricAttr(FabricAttr.builder().name("no such fabric").build())
                .build();
        throw Ending.observed("an unknown fabric name gave " + world.attempt(() -> Hints.ask(world, hints)));
    }

    /** The entries as the provider linked them, less those of any other provider. */
    private static List<Observed> entries(World world, Info hints) {
        Info own = Hints.offers(world, hints);
        Value name =
                new Value.Text(String.valueOf(requireNonNull(own.fabricAttr()).provName()));
        return Stream.iterate(
                        world.recorder().output("info"), entry -> !entry.value().isNull(), entry -> entry.field("next"))
                .filter(entry ->
                        entry.field("fabric_attr").field("prov_name").value().equals(name))
                .toList();
    }

    /** The spec's primary capabilities: those of its first version, which every header has, and any that this entry has. */
    private static Caps primaries(World world, Observed entry) {
        Enumeration caps = (Enumeration) world.recorder().api().type("Caps");
        return new Caps(caps.members().stream()
                .filter(it -> it.role() == Enumeration.Role.PRIMARY
                        && (it.since() == null || (entry.field("caps").bits() & it.value()) != 0))
                .mapToLong(Enumeration.Member::value)
                .reduce(0, (a, b) -> a | b));
    }
}
