package dev.accord.internal.conformance.supervisor;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.results.CasePattern;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cases that a request selects, of all that there are. */
final class Plan {
    final Map<Api, List<CaseEntry>> selected = new LinkedHashMap<>();

    /** The rules of each case that there is, selected or not. */
    final Map<String, List<String>> known = new HashMap<>();

    private final RunRequest request;

    Plan(RunRequest request) {
        this.request = request;
        boolean processes = request.target().kind().startsRanksTogether();
        apis().forEach(api -> selected.put(api, processes ? Catalog.asProcesses(api) : Catalog.of(api)));
        cases().forEach(entry -> known.put(entry.id(), entry.rules()));
        if (known.isEmpty()) {
            throw BadInputException.usage(
                    "the spec has no cases",
                    "a rule of the form `provider must ID: when CONDITION fails CODE` gives one");
        }
        request.selection().check(cases());
        List<CaseEntry> all = request.selection().apply(cases());
        if (all.isEmpty()) {
            throw BadInputException.usage("--skip leaves none of the cases that are selected", null);
        }
        Set<String> own = request.shard().of(all).stream().map(CaseEntry::id).collect(Collectors.toSet());
        if (own.isEmpty()) {
            throw BadInputException.usage(
                    "shard " + request.shard().index() + " has none of the " + all.size() + " cases",
                    "use fewer shards");
        }
        selected.replaceAll(
                (_, cases) -> cases.stream().filter(it -> own.contains(it.id())).toList());
        selected.values().removeIf(List::isEmpty);
    }

    List<CaseEntry> cases() {
        return selected.values().stream().flatMap(List::stream).toList();
    }

    /** Whether the request asks for a case of an earlier run that is no longer there. */
    boolean misses(CaseResult earlier) {
        List<String> globs = request.selection().globs();
        return !known.containsKey(earlier.id())
                && (request.api() == null
                        || earlier.id().startsWith(request.api().split("@", 2)[0] + "/"))
                && (globs.isEmpty()
                        || globs.stream()
                                .anyMatch(glob -> !known.containsKey(glob)
                                        && new CasePattern(glob).matches(earlier.id(), earlier.rules())));
    }

    /** What the rules and questions of some results say. */
    Map<String, Results.RuleText> texts(List<CaseResult> results) {
        Map<String, Results.RuleText> texts = new TreeMap<>();
        for (Api api : selected.keySet()) {
            api.rules()
                    .values()
                    .forEach(it -> texts.put(
                            api.idOf(it),
                            new Results.RuleText(
                                    Keyword.of(it.strength()),
                                    it.source(),
                                    it.doc().isEmpty() ? it.condition() : firstParagraph(it.doc()))));
            api.questions()
                    .values()
                    .forEach(it -> texts.put(
                            api.idOf(it), new Results.RuleText("question", it.source(), firstParagraph(it.doc()))));
        }
        texts.keySet()
                .retainAll(results.stream()
                        .flatMap(it -> Stream.concat(it.rules().stream(), it.questions().stream()))
                        .collect(Collectors.toSet()));
        return texts;
    }

    private static String firstParagraph(String doc) {
        return DocLink.plain(doc.split("\n\n", 2)[0]);
    }

    private List<Api> apis() {
        ProviderKind provider = request.target().kind();
        List<Api> asked = request.api() == null
                ? Specs.load(request.specs())
                : List.of(Specs.loadOne(request.specs(), request.api()));
        List<Api> implemented = asked.stream().filter(provider::implementsApi).toList();
        if (implemented.isEmpty()) {
            throw BadInputException.usage(
                    request.target().provider() + " does not implement "
                            + asked.stream().map(Api::name).collect(joining(" or ")),
                    "name a provider that does with --provider c:LIBRARY or java:JAR");
        }
        return provider.mustBeAsked() && implemented.size() > 1
                ? Survey.implemented(implemented, request)
                : implemented;
    }
}
