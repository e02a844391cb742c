package dev.accord.internal.conformance.supervisor;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.conformance.natives.ShimBuilder;
import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Versions;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the cases that a request selects. */
public final class Supervisor {
    private final RunRequest request;
    private final ProviderKind provider;
    private final Map<Api, List<CaseEntry>> plan = new LinkedHashMap<>();
    private final List<CaseResult> results = new ArrayList<>();
    private Results.Subject subject;
    private @Nullable String device;

    /**
     * Works out what to run.
     *
     * @throws BadInputException if the request makes no sense, or selects nothing
     */
    public Supervisor(RunRequest request) {
        this.request = request;
        this.provider = ProviderKind.parse(request.provider());
        this.subject = new Results.Subject(request.provider(), "", null, null);
        apis().forEach(api -> plan.put(api, Catalog.of(api)));
        request.selection().check(cases());
        plan.replaceAll((_, cases) -> request.selection().apply(cases));
        plan.values().removeIf(List::isEmpty);
        if (plan.isEmpty()) {
            throw BadInputException.usage(
                    "the spec has no cases",
                    "a rule of the form `provider must ID: when CONDITION fails CODE` gives one");
        }
    }

    public List<CaseEntry> cases() {
        return plan.values().stream().flatMap(List::stream).toList();
    }

    /**
     * Runs them, and tells the listener of each result.
     *
     * @throws UnavailableException if the provider, the device or a tool is missing
     */
    public Results run(Consumer<CaseResult> listener) {
        try (Scratch scratch = new Scratch()) {
            for (Map.Entry<Api, List<CaseEntry>> part : plan.entrySet()) {
                run(part.getKey(), part.getValue(), scratch, listener);
            }
        } catch (IOException e) {
            throw new UnavailableException(
                    "cannot run workers in the temporary folder " + System.getProperty("java.io.tmpdir") + " ("
                            + e.getMessage() + "); set TMPDIR to a writable folder with a short path");
        }
        return new Results(
                Results.FORMAT,
                subject,
                request.device(),
                device,
                request.seed(),
                request.command(),
                request.shipped() ? List.of() : request.absoluteSpecs(),
                texts(),
                results);
    }

    private List<Api> apis() {
        List<Api> all = Specs.read(request.specs()).checked();
        List<Api> asked = request.api() == null ? all : List.of(Versions.select(all, request.api()));
        List<Api> implemented = asked.stream().filter(provider::implementsApi).toList();
        if (implemented.isEmpty()) {
            throw BadInputException.usage(
                    request.provider() + " does not implement "
                            + asked.stream().map(Api::name).collect(joining(" or ")),
                    "name a provider that does with --provider c:LIBRARY or java:JAR");
        }
        return implemented;
    }

    private void run(Api api, List<CaseEntry> cases, Scratch scratch, Consumer<CaseResult> listener)
            throws IOException {
        Installation installation = provider.installation(api, request.prefix()).orElse(null);
        String shim = installation == null
                ? null
                : new ShimBuilder(api, installation, scratch.newFolder())
                        .build()
                        .toString();
        Message.Start start = new Message.Start(
                request.absoluteSpecs(),
                Objects.requireNonNullElse(request.api(), api.name()),
                request.provider(),
                shim,
                installation == null ? null : installation.library(),
                request.device(),
                request.seed(),
                request.timeScale());
        try (WorkerPool pool = new WorkerPool(scratch, provider, start)) {
            Judge judge = new Judge(api, pool, request);
            for (CaseEntry entry : cases) {
                if (request.failFast()
                        && results.stream().anyMatch(it -> it.verdict().isFinding())) {
                    break;
                }
                results.add(judge.judge(entry));
                listener.accept(results.getLast());
            }
            Results.Build build = installation == null
                    ? null
                    : new Results.Build(installation.compileFlags(), installation.linkFlags(), provider.environment());
            pool.ready().ifPresent(ready -> {
                subject = new Results.Subject(request.provider(), ready.version(), ready.library(), build);
                device = ready.device();
            });
        }
    }

    private Map<String, Results.RuleText> texts() {
        Map<String, Results.RuleText> texts = new TreeMap<>();
        for (Api api : plan.keySet()) {
            api.rules()
                    .values()
                    .forEach(it -> texts.put(
                            api.idOf(it),
                            new Results.RuleText(
                                    Keyword.of(it.strength()),
                                    it.source(),
                                    it.doc().isEmpty() ? it.condition() : DocLink.plain(it.doc()))));
            api.questions()
                    .values()
                    .forEach(it -> texts.put(
                            api.idOf(it), new Results.RuleText("question", it.source(), DocLink.plain(it.doc()))));
        }
        texts.keySet()
                .retainAll(results.stream()
                        .flatMap(it -> Stream.concat(it.rules().stream(), it.questions().stream()))
                        .collect(Collectors.toSet()));
        return texts;
    }
}
