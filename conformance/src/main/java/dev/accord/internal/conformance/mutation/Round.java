package dev.accord.internal.conformance.mutation;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.catalog.EachValue;
import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.conformance.mutant.Mutant;
import dev.accord.internal.conformance.supervisor.Testbed;
import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Rule;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One API's part of a campaign. It uses the cases of a default run: for the rules' mutants, that of the reference. */
final class Round {
    /** A blind mutant that survives costs this many cases. */
    private static final int MOST_CASES = 80;

    private final Api api;
    private final Campaign campaign;
    private final Testbed testbed;
    private final Consumer<Outcome> listener;
    private final List<CaseEntry> cases;
    private final List<CaseEntry> fewest;
    private final Set<String> failedFamilies = ConcurrentHashMap.newKeySet();

    Round(Api api, Campaign campaign, Testbed testbed, Consumer<Outcome> listener) {
        this.api = api;
        this.campaign = campaign;
        this.testbed = testbed;
        this.listener = listener;
        Set<String> providers = api.rules().values().stream()
                .filter(it -> it.party() == Rule.Party.PROVIDER)
                .map(api::idOf)
                .collect(Collectors.toSet());
        Predicate<CaseEntry> judgesProvider = it -> it.rules().stream().anyMatch(providers::contains);
        List<CaseEntry> pairs = new Selection(List.of(), false).apply(Catalog.of(api));
        this.cases = pairs.stream().filter(judgesProvider).toList();
        this.fewest = EachValue.cover(pairs).stream().filter(judgesProvider).toList();
    }

    List<Outcome> ofRules(List<Mutant> mutants) {
        return testbed.each(mutants, (bench, mutant) -> {
            long start = System.nanoTime();
            List<CaseEntry> own =
                    interleaved(fewest.stream().filter(it -> it.rules().contains(mutant.rule())));
            Hunt hunt = new Hunt(bench, mutant);
            Optional<Hunt.Kill> kill = hunt.among(own, Hunt.HURRIED).or(() -> hunt.among(own, 1));
            kill.ifPresent(it -> failedFamilies.add(it.entry().family()));
            String why = own.isEmpty()
                    ? "no case names its rule"
                    : "the rule's " + own.size() + " cases ended so: " + hunt.endings();
            return told(mutant, kill, why, start, campaign.others() == 0 ? null : bystanders(bench, mutant));
        });
    }

    /** The families that cannot be made to fail. Those that have killed a mutant already are not run again. */
    List<String> unproven(List<Mutant> mutants) {
        List<List<CaseEntry>> left = families(cases.stream().filter(it -> !failedFamilies.contains(it.family())));
        return testbed
                .each(left, (bench, family) -> {
                    List<Mutant> own = mutants.stream()
                            .filter(it -> family.getFirst().rules().contains(it.rule()))
                            .toList();
                    boolean fails = Stream.of(Hunt.HURRIED, 1.0)
                            .anyMatch(scale -> own.stream()
                                    .anyMatch(it -> new Hunt(bench, it)
                                            .among(interleaved(family.stream()), scale)
                                            .isPresent()));
                    return fails
                            ? Optional.<String>empty()
                            : Optional.of(family.getFirst().family());
                })
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** First watches the cases on the sound provider, to learn which of them each mutant could matter to. */
    List<Outcome> blind(List<Mutant> mutants) {
        List<CaseEntry> watched = mutants.isEmpty() ? List.of() : cases;
        List<Set<String>> shown = testbed.each(
                watched,
                (bench, entry) -> Set.copyOf(
                        bench.run(new Message.Trial(entry, null, 1, true)).shown()));
        return testbed.each(mutants, (bench, mutant) -> {
            long start = System.nanoTime();
            String subject = api.name() + "." + mutant.id().split("/", 3)[1].toLowerCase(Locale.ROOT) + ".";
            List<CaseEntry> reaching = interleaved(IntStream.range(0, watched.size())
                            .filter(i -> shown.get(i).contains(mutant.id()))
                            .mapToObj(watched::get))
                    .stream()
                    .sorted(Comparator.comparing(it -> it.rules().stream().noneMatch(rule -> rule.startsWith(subject))))
                    .limit(MOST_CASES)
                    .toList();
            Hunt hunt = new Hunt(bench, mutant);
            Optional<Hunt.Kill> kill = hunt.among(reaching, Hunt.HURRIED);
            String why = reaching.isEmpty()
                    ? "no case makes a call that it changes"
                    : reaching.size() + " cases whose calls it changes ended so: " + hunt.endings();
            return told(mutant, kill, why, start, null);
        });
    }

    /** Those of a few cases of other rules that notice the mutant too. */
    private List<String> bystanders(Testbed.Bench bench, Mutant mutant) {
        return families(cases.stream().filter(it -> !it.rules().contains(mutant.rule()))).stream()
                .map(List::getFirst)
                .sorted(Comparator.comparingLong(it -> campaign.lot(it.id() + mutant.id())))
                .limit(campaign.others())
                .filter(it -> bench.run(new Message.Trial(it, mutant.id(), Hunt.HURRIED, false))
                        .verdict()
                        .isFinding())
                .map(CaseEntry::id)
                .toList();
    }

    private Outcome told(
            Mutant mutant, Optional<Hunt.Kill> kill, String otherwise, long start, @Nullable List<String> others) {
        Outcome outcome = new Outcome(
                mutant.id(),
                mutant.rule(),
                kill.isPresent(),
                kill.map(it -> it.entry().id()).orElse(null),
                kill.map(Hunt.Kill::message).orElse(otherwise),
                TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start),
                others);
        listener.accept(outcome);
        return outcome;
    }

    /** The cases that bring a new value come first, and the families take turns, so that a sly fault is met early. */
    private static List<CaseEntry> interleaved(Stream<CaseEntry> cases) {
        Map<CaseEntry, Integer> turns = new LinkedHashMap<>();
        for (List<CaseEntry> family : families(cases)) {
            List<CaseEntry> order = Stream.concat(EachValue.cover(family).stream(), family.stream())
                    .distinct()
                    .toList();
            IntStream.range(0, order.size()).forEach(i -> turns.put(order.get(i), i));
        }
        return turns.keySet().stream().sorted(Comparator.comparing(turns::get)).toList();
    }

    private static List<List<CaseEntry>> families(Stream<CaseEntry> cases) {
        return List.copyOf(
                cases.collect(Collectors.groupingBy(CaseEntry::family, LinkedHashMap::new, Collectors.toList()))
                        .values());
    }
}
