package dev.accord.internal.conformance.rma.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.rma.Flavour;
import dev.accord.internal.conformance.rma.Job;
import dev.accord.internal.conformance.rma.Ranks;
import dev.accord.internal.conformance.rma.Window;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Image;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.questions.rma.Questions;
import dev.accord.rma.Attribute;
import dev.accord.rma.Flavor;
import dev.accord.rma.Info;
import dev.accord.rma.Model;
import dev.accord.rma.Rules;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.extension.ExtendWith;

/** What a window says of itself. */
@Group("rma/query")
@ExtendWith(Ranks.class)
final class QueryCases {
    @Case(name = "memory", ranks = 2)
    @Verifies(Rules.WIN_GET_ATTR_MEMORY)
    void theAttributesAreThisRanks(Job job, @Sweep Flavour flavour, @Sweep({13, 4096}) long size) {
        boolean dynamic = flavour == Flavour.DYNAMIC;
        Window.Plan plan = new Window.Plan(flavour, size * (job.rank() + 1), 3 + job.rank(), Map.of());
        Window window = job.world().setUp(() -> new Window(job, plan));
        job.world().check(() -> {
            ObservedAssert exposed = ObservedAssert.assertThat(window.attribute(Attribute.SIZE, "Aint"));
            // A library may expose more than it was asked to allocate.
            var _ = dynamic
                    ? exposed.is(0)
                    : flavour == Flavour.CREATE ? exposed.is(plan.size()) : exposed.isAtLeast(plan.size());
            ObservedAssert.assertThat(window.attribute(Attribute.DISP_UNIT, "i32"))
                    .is(dynamic ? 1 : plan.unit());
            window.win().winGetAttr(Attribute.BASE);
            ObservedAssert base = ObservedAssert.assertThat(
                    job.world().recorder().output("attribute_val").as("BASE"));
            var _ = dynamic ? base.is(0) : base.pointsTo(window.memory());
        });
    }

    @Case(name = "kind", ranks = 2)
    @Verifies(Rules.WIN_GET_ATTR_KIND)
    void aWindowKnowsItsFlavour(Job job, @Sweep Flavour flavour) {
        Window window = job.window(flavour, 64);
        Flavor expected = switch (flavour) {
            case CREATE -> Flavor.CREATE;
            case ALLOCATE -> Flavor.ALLOCATE;
            case SHARED -> Flavor.SHARED;
            case DYNAMIC -> Flavor.DYNAMIC;
        };
        job.world().check(() -> {
            ObservedAssert.assertThat(window.attribute(Attribute.CREATE_FLAVOR, "Flavor"))
                    .is(expected.value());
            Observed model = window.attribute(Attribute.MODEL, "Model");
            if (model.bits() != Model.SEPARATE.value()) {
                ObservedAssert.assertThat(model).is(Model.UNIFIED.value());
            }
        });
    }

    @Case(name = "model", ranks = 2)
    @Observes(Questions.WIN_GET_ATTR_MODEL)
    void eachFlavourHasAModel(Job job, @Sweep Flavour flavour) {
        job.world()
                .observeAtEnd(job.window(flavour, 64)
                        .attribute(Attribute.MODEL, "Model")
                        .toString());
    }

    @Case(name = "group", ranks = 3)
    @Verifies(Rules.WIN_GET_GROUP_RANKS)
    void theGroupIsTheCommunicators(Job job, @Sweep(names = {"create", "shared"}) Flavour flavour) {
        Job part = job.on(job.comm().commSplit(job.rank() % 2, -job.rank()));
        if (job.rank() == 1) {
            return;
        }
        dev.accord.rma.Group group = part.window(flavour, 64).win().winGetGroup();
        job.world().check(() -> {
            group.groupSize();
            ObservedAssert.assertThat(job.world().recorder().output("size")).is(part.size());
            group.groupRank();
            ObservedAssert.assertThat(job.world().recorder().output("rank")).is(part.rank());
        });
    }

    @Case(name = "hints", ranks = 2)
    @Verifies(Rules.WIN_GET_INFO_USED)
    void noPromiseIsReportedThatWasNotMade(
            Job job,
            @Sweep Flavour flavour,
            @Sweep(names = {"no_locks", "same_size", "accumulate_ops", "accumulate_ordering"}) Hint hint) {
        Info used = job.window(flavour, 64, hint.pair()).win().winGetInfo();
        for (Hint it : EnumSet.complementOf(EnumSet.of(Hint.ACCORD_UNKNOWN))) {
            Buffer value = job.world().allocate("value", 64);
            if (used.infoGet(it.key(), 63, value.memory()) != 0
                    && !it.covers(value.memory().getString(0), it == hint)) {
                String expected = it.value(it == hint);
                job.world()
                        .check(() -> new Image((expected + "\0").getBytes(UTF_8))
                                .check(
                                        value,
                                        it.key(),
                                        _ -> Optional.of(": expected " + expected + ", was "
                                                + value.memory().getString(0))));
            }
        }
    }
}
