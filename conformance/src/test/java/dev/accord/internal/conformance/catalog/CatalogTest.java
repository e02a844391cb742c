package dev.accord.internal.conformance.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogTest {
    @Test
    void aSkippedIdLeavesTheRestOfItsFamily() {
        List<CaseEntry> all = Catalog.of(Runs.RMA);
        List<CaseEntry> family = new Selection(List.of("rma/active/test"), true).apply(all);
        assertThat(new Selection(
                                List.of("rma/active/test"),
                                Depth.ALL,
                                List.of(family.getFirst().id()))
                        .apply(all))
                .isEqualTo(family.subList(1, family.size()));
        assertThat(new Selection(List.of("rma/active/test"), Depth.ALL, List.of("rma/active")).apply(all))
                .isEmpty();
    }

    private static final List<CaseEntry> CASES = Catalog.of(Runs.FABRIC);

    @Test
    void theLeastDepthHasEveryRuleAndEveryValueOfEachFamilyInFarFewerCases() {
        List<CaseEntry> pairs = new Selection(List.of(), Depth.PAIRS, List.of()).apply(CASES);
        List<CaseEntry> values = new Selection(List.of(), Depth.VALUES, List.of()).apply(CASES);
        assertThat(Set.copyOf(pairs).containsAll(values)).isTrue();
        assertThat(values).hasSizeLessThan(pairs.size() / 2).anyMatch(CaseEntry::processes);
        assertThat(values).extracting(CaseEntry::id).contains("fabric/atomic/base:op=prod,type=float");
        assertThat(facts(values)).isEqualTo(facts(CASES));
    }

    private static Set<String> facts(List<CaseEntry> cases) {
        return cases.stream()
                .flatMap(it -> Stream.concat(
                                it.rules().stream(),
                                Stream.ofNullable(it.written()).flatMap(own -> own.parameters().entrySet().stream()))
                        .map(fact -> it.family() + " " + fact))
                .collect(Collectors.toSet());
    }

    @Test
    void everyProviderRuleHasACaseOrAReason() {
        assertThat(Coverage.of(Runs.FABRIC).unverified()).isEmpty();
    }

    @Test
    void aRuleWithNoCaseIsNamed() {
        Api api =
                Specs.of(List.of(new SourceFile("demo.accord", """
                api demo {}
                errors Error: i32 { OK = 0 BAD = 1 }
                handle Lost
                host fn f(lost: Lost, n: size) -> status {
                  /// Prose.
                  provider must f.prose
                  /// Excused.
                  provider must f.excused untestable "it needs a power cut"
                  provider must f.unreachable: when n == 0 fails BAD
                }
                """))).checked().getFirst();
        assertThat(Coverage.of(api).unverified()).containsExactly("demo.f.prose", "demo.f.unreachable");
        assertThat(Coverage.of(api).untestable()).isEqualTo(1);
    }

    @Test
    void everySectionHasARuleOrAReason() {
        assertThat(Coverage.of(Runs.FABRIC).overlooked()).isEmpty();
    }

    @Test
    void everyIdSelectsItsOwnCase() {
        assertThat(CASES).extracting(CaseEntry::id).doesNotHaveDuplicates();
        // The first and the last case of each family, of which the last is often outside the pairwise sweep.
        CASES.stream().collect(Collectors.groupingBy(CaseEntry::family)).values().stream()
                .flatMap(family ->
                        Stream.of(family.getFirst().id(), family.getLast().id()))
                .forEach(id -> assertThat(select(id)).containsExactly(id));
    }

    @Test
    void aSelectionMayBeAFamilyAFolderAGlobOrARule() {
        assertThat(select("fabric/msg/truncation"))
                .contains("fabric/msg/truncation:endpoint=rdm,family=untagged,size=64,arrival=expected")
                .hasSizeGreaterThan(3)
                .isSubsetOf(select("fabric.recv.olen"))
                .isEqualTo(select("*/msg/trunc?tion:*"));
        assertThat(select("fabric/msg/truncation:size=64,ranks=threads"))
                .hasSizeGreaterThan(1)
                .allMatch(id -> id.contains(",size=64,") && !id.contains("processes"));
        assertThat(select("fabric/mr")).isNotEmpty().allMatch(id -> id.startsWith("fabric/mr/"));
        assertThatThrownBy(() -> new Selection(List.of("fabric/mr", "fabric/msg/truncaton"), false).check(CASES))
                .hasMessageContaining("did you mean fabric/msg/truncation?");
    }

    @Test
    void aCasesSourceIsItsMethod() {
        assertThat(CaseSource.of(Runs.FABRIC))
                .filteredOn(it -> it.id().equals("fabric/cq/empty"))
                .singleElement()
                .satisfies(source -> assertThat(source.text())
                        .startsWith("@Case(name = \"empty\"")
                        .endsWith("\n}"));
    }

    private static List<String> select(String glob) {
        return new Selection(List.of(glob), false)
                .apply(CASES).stream().map(CaseEntry::id).toList();
    }
}
