package dev.accord.internal.generator.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An API's states, ownership and typed rules, as one S-expression for each handle and function. The runtime has no
 * parser of specs, so generated code carries this text; for a spec with no generated code, it is made as it is needed.
 * Each word is URL-encoded, and so is safe inside any string literal.
 */
public final class ContractText {
    private final Api api;

    private ContractText(Api api) {
        this.api = api;
    }

    public static List<String> of(Api api) {
        ContractText text = new ContractText(api);
        return Stream.concat(
                        api.all(Handle.class).stream().map(text::handle),
                        api.all(Function.class).stream()
                                .filter(Function::isHost)
                                .map(text::function))
                .toList();
    }

    private String handle(Handle handle) {
        Name parent = handle.parent();
        return list(
                "handle",
                handle.name(),
                list("is", api.lineage(handle).stream().map(Handle::name)),
                list("state", handle.states().stream().limit(1).map(Name::text)),
                list("keeps", handle.keeps().stream().map(Struct.Field::name)),
                list("parent", parent == null ? Stream.empty() : Stream.of(parent.text(), Handle.parentField(parent))));
    }

    private String function(Function function) {
        List<String> parts = new ArrayList<>(List.of(function.name(), api.idOf(function)));
        for (Clause clause : function.clauses()) {
            switch (clause) {
                case Clause.Needs it ->
                    api.granted(function, it.type().text())
                            .ifPresent(path -> parts.add(list(
                                    "needs",
                                    it.member().text(),
                                    Long.toString(
                                            ((Enumeration) api.type(it.type().text()))
                                                    .member(it.member().text())
                                                    .map(Enumeration.Member::value)
                                                    .orElse(0L)),
                                    expr(function, path))));
                case Clause.Moves it ->
                    parts.add(list(
                            "moves",
                            it.parameter().text(),
                            it.from().text(),
                            it.to().text()));
                case Clause.Binds it ->
                    parts.add(list("binds", it.held().text(), it.holder().text()));
                case Clause.Releases it ->
                    parts.add(list("releases", it.parameter().text()));
                case Clause.Serialize it ->
                    parts.add(list(
                            "serialize",
                            Stream.concat(
                                    Stream.of(it.parameter().text()),
                                    it.models().stream().flatMap(this::model))));
                case Rule rule -> rule(function, rule).ifPresent(parts::add);
                default -> {}
            }
        }
        api.threading(function).ifPresent(path -> parts.add(list("threading", expr(function, path))));
        if (function.clauses(Clause.ThreadSafe.class).isEmpty()) {
            api.enumeration(Enumeration.Kind.THREADING).stream()
                    .flatMap(it -> it.members().stream())
                    .forEach(model -> model.related(Enumeration.Relation.SERIALIZES)
                            .forEach(handle ->
                                    parts.add(list("under", Long.toString(model.value()), model.name(), handle))));
        }
        return list("fn", parts.stream());
    }

    private Stream<String> model(Name name) {
        return api
                .enumeration(Enumeration.Kind.THREADING)
                .flatMap(it -> it.member(name.text()))
                .map(it -> Long.toString(it.value()))
                .stream();
    }

    private Optional<String> rule(Function function, Rule rule) {
        if (rule.history().isRejected() || rule.strength() == Rule.Strength.MAY) {
            return Optional.empty();
        }
        return switch (rule.form()) {
            case Rule.Precondition(Expr condition) ->
                Optional.of(list("require", api.idOf(rule), word(condition.toString()), expr(function, condition)));
            case Rule.Refusal(Expr when, Name code) ->
                api.errors()
                        .member(code.text())
                        .map(it -> list(
                                "refuse",
                                api.idOf(rule),
                                Long.toString(it.value()),
                                Boolean.toString(when.variables()
                                        .anyMatch(variable -> function.parameter(variable.name())
                                                        .orElseThrow()
                                                        .direction()
                                                == Parameter.Direction.INOUT)),
                                expr(function, when)));
            case Rule.Acceptance _, Rule.Prose _, Rule.Untestable _ -> Optional.empty();
        };
    }

    private String expr(Function function, Expr expr) {
        return switch (expr) {
            case Expr.Int it -> list("int", Long.toString(it.value()));
            case Expr.Symbol it -> list("int", Long.toString(it.value()));
            case Expr.Text it -> list("text", word(it.value()));
            case Expr.Null _, Expr.Literal _, Expr.With _ -> list("null");
            case Expr.Variable it -> list("var", it.name());
            case Expr.Select it -> list("select", expr(function, it.target()), it.field());
            case Expr.Is it -> list("is", expr(function, it.subject()), it.what());
            case Expr.Binary it ->
                list(
                        Keyword.of(it.operator()),
                        expr(function, it.left()),
                        expr(function, it.right()),
                        Boolean.toString(isSigned(function, it.left())));
        };
    }

    private boolean isSigned(Function function, Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return isSigned(function, binary.left());
        }
        return api.typeOf(
                        function.parameters().stream().collect(Collectors.toMap(Parameter::name, Parameter::type)),
                        expr)
                .map(Type::carrier)
                .map(Primitive::signed)
                .orElse(true);
    }

    /** The quote keeps an empty string a word. */
    private static String word(String text) {
        return "'" + java.net.URLEncoder.encode(text, UTF_8);
    }

    private static String list(String head, String... rest) {
        return list(head, Stream.of(rest));
    }

    private static String list(String head, Stream<String> rest) {
        return Stream.concat(Stream.of(head), rest).collect(joining(" ", "(", ")"));
    }
}
