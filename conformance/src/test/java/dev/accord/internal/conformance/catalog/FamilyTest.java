package dev.accord.internal.conformance.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.fabric.EpType;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sharing;
import dev.accord.internal.conformance.world.Sweep;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FamilyTest {
    /** Nested, so that no catalog and no test run finds it. */
    @Group("demo/sweep")
    static final class Swept {
        @Case(name = "wide", ranks = 2)
        void wide(
                @Sweep({1, 2, 3, 4}) long size,
                @Sweep Sharing sharing,
                @Sweep boolean early,
                @Sweep(names = {"x", "y", "z"}) String text) {}

        @Case(name = "narrow", ranks = 3, as = Placement.PROCESSES, where = "fits")
        void narrow(@Sweep({1, 2}) int size, @Sweep(names = {"rdm", "msg"}) EpType type) {}

        static boolean fits(EpType type, int size) {
            return size == 1 || type.equals(EpType.RDM);
        }

        @Case(name = "crossed", ranks = 2)
        void crossed(@Sweep(crossed = true) boolean kind, @Sweep({1, 2, 3}) int size, @Sweep Sharing sharing) {}

        @Case(name = "misspelt")
        void misspelt(@Sweep(names = "rmd") EpType type) {}
    }

    @Test
    void aDefaultRunHasEveryPairInFarFewerCases() {
        List<CaseEntry> all = cases("wide");
        List<CaseEntry> quick = new Selection(List.of(), false).apply(all);
        assertThat(new Selection(List.of(), true).apply(all)).hasSize(2 * 4 * 3 * 2 * 3);
        assertThat(quick).hasSizeBetween(12, 18);
        assertThat(pairs(quick)).isEqualTo(pairs(all));
    }

    @Test
    void anIdRunsItsCaseInEitherMode() {
        List<CaseEntry> all = cases("wide");
        for (CaseEntry entry : all) {
            assertThat(new Selection(List.of(entry.id()), false).apply(all)).containsExactly(entry);
            assertThat(new Selection(List.of(entry.id()), true).apply(all)).containsExactly(entry);
        }
    }

    @Test
    void eachValueOfACrossedParameterHasEveryPairOfTheOthers() {
        for (String kind : List.of("kind=false", "kind=true")) {
            List<CaseEntry> all = cases("crossed").stream()
                    .filter(it -> it.id().contains(kind))
                    .toList();
            List<CaseEntry> quick =
                    all.stream().filter(it -> !it.exhaustiveOnly()).toList();
            assertThat(quick).hasSizeLessThan(all.size());
            assertThat(pairs(quick)).isEqualTo(pairs(all));
        }
    }

    @Test
    void aConstraintLeavesCombinationsOut() {
        assertThat(cases("narrow"))
                .extracting(CaseEntry::id)
                .containsExactly(
                        "demo/sweep/narrow:size=1,type=rdm,ranks=processes",
                        "demo/sweep/narrow:size=1,type=msg,ranks=processes",
                        "demo/sweep/narrow:size=2,type=rdm,ranks=processes");
    }

    @Test
    void aMisspeltValueIsNamed() {
        assertThatThrownBy(() -> cases("misspelt")).hasMessage("type of misspelt has no value rmd");
    }

    private static Set<String> pairs(List<CaseEntry> cases) {
        return cases.stream()
                .flatMap(entry -> {
                    List<String> values = List.of(
                            (entry.id().split(":", 2)[1] + (entry.processes() ? "" : ",threads")).split(",", -1));
                    return values.stream().flatMap(one -> values.stream().map(other -> one + " " + other));
                })
                .collect(Collectors.toSet());
    }

    private static List<CaseEntry> cases(String name) {
        return Stream.of(Swept.class.getDeclaredMethods())
                .filter(it -> it.getName().equals(name))
                .flatMap(it -> new Family(it).cases())
                .toList();
    }
}
