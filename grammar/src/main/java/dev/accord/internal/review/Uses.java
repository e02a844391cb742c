package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Acknowledgement;
import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Definition;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Elements;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Generic;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Header;
import dev.accord.internal.model.JavaType;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Omission;
import dev.accord.internal.model.Profile;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Setup;
import dev.accord.internal.model.Source;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Table;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists what each element of an API refers to. Examples and recipes are no part of a version, and are left out. */
final class Uses {
    /**
     * One reference.
     *
     * @param user the declaration, followed by the part of it that has the reference, if a part has
     * @param used likewise
     */
    record Use(List<Element> user, List<Element> used, Span span) {}

    private final Api api;
    private final Slots slots;
    private final Consumer<Use> sink;
    private final Map<String, Element> parts = new HashMap<>();

    private Uses(Api api, Consumer<Use> sink) {
        this.api = api;
        this.sink = sink;
        this.slots = new Slots(api);
        api.all(DeclaredType.class)
                .forEach(type ->
                        Elements.inside(type).forEach(it -> parts.putIfAbsent(type.name() + "." + it.name(), it)));
    }

    static void forEach(Api api, Consumer<Use> sink) {
        forEach(api, api.declarations(), sink);
    }

    static void forEach(Api api, List<? extends Declaration> users, Consumer<Use> sink) {
        users.forEach(new Uses(api, sink)::declaration);
    }

    private void declaration(Declaration declaration) {
        List<Element> user = List.of(declaration);
        switch (declaration) {
            case Function function -> function(function);
            case Callback callback -> callback.asFunction().typeRefs().forEach(it -> type(user, it.name()));
            case Constant constant -> type(user, constant.type().name());
            case Struct struct ->
                struct.fields().forEach(field -> {
                    type(List.of(struct, field), field.type().name());
                    Stream.of(field.type().length(), field.initial())
                            .filter(Objects::nonNull)
                            .forEach(it -> expr(
                                    List.of(struct, field),
                                    it,
                                    Map.of(),
                                    api.types().get(field.type().name().text())));
                });
            case Handle handle -> {
                Stream.of(handle.base(), handle.parent())
                        .filter(Objects::nonNull)
                        .forEach(it -> type(user, it));
                handle.interfaces().forEach(it -> type(user, it.name()));
                handle.keeps().forEach(it -> type(user, it.type().name()));
            }
            case Enumeration set ->
                set.members()
                        .forEach(member -> member.relations().stream()
                                .filter(it -> it.relation() == Enumeration.Relation.IMPLIES)
                                .forEach(it -> part(List.of(set, member), set, it.other())));
            case Profile profile ->
                profile.capabilities()
                        .forEach(it -> part(user, api.types().get(it.type().text()), it.member()));
            case Alias _,
                    Generic _,
                    JavaType _,
                    DeviceHandle _,
                    Table _,
                    Setup _,
                    Question _,
                    Definition _,
                    Header _,
                    Acknowledgement _,
                    Source _,
                    Omission _ -> {}
        }
    }

    private void function(Function function) {
        List<Element> user = List.of(function);
        Map<String, TypeRef> variables = Facts.variables(function);
        function.typeRefs().forEach(it -> {
            type(user, it.name());
            it.arguments().forEach(argument -> type(user, argument));
            Optional.ofNullable(it.length()).ifPresent(length -> expr(user, length, variables, null));
        });
        for (Clause clause : function.clauses()) {
            switch (clause) {
                case Clause.Needs it -> part(user, api.types().get(it.type().text()), it.member());
                case Clause.Outcome it -> member(user, Enumeration.Kind.ERRORS, it.code());
                case Clause.InScope it -> member(user, Enumeration.Kind.SCOPES, it.scope());
                case Clause.Orders it -> member(user, Enumeration.Kind.ORDERINGS, it.ordering());
                case Clause.Via via ->
                    slots.find(function, via)
                            .ifPresent(it -> sink.accept(new Use(
                                    user,
                                    List.of(it.table(), it.slot()),
                                    via.slot().span())));
                case Clause.Does does ->
                    does.calls()
                            .forEach(call -> whole(
                                    user,
                                    api.functions().get(call.function().text()),
                                    call.function().span()));
                case Rule rule -> {
                    Facts.condition(rule)
                            .ifPresent(it -> Facts.terms(it)
                                    .forEach(term -> expr(List.of(function, rule), term, variables, null)));
                    if (rule.form() instanceof Rule.Refusal refusal) {
                        member(List.of(function, rule), Enumeration.Kind.ERRORS, refusal.code());
                    }
                }
                default -> {}
            }
        }
    }

    private void expr(List<Element> user, Expr expr, Map<String, TypeRef> variables, @Nullable Type wanted) {
        switch (expr) {
            case Expr.Symbol it
            when api.constants().containsKey(it.name()) ->
                whole(user, api.constants().get(it.name()), it.span());
            case Expr.Symbol it -> part(user, wanted, new Name(it.name(), it.span()));
            case Expr.Select it ->
                part(user, api.typeOf(variables, it.target()).orElse(null), new Name(it.field(), it.span()));
            case Expr.Is it -> type(user, new Name(it.what(), it.span()));
            default -> {}
        }
        Type operands = expr instanceof Expr.Binary it
                ? api.typeOf(variables, it.left()).orElse(wanted)
                : null;
        expr.parts().forEach(it -> expr(user, it, variables, operands));
    }

    private void type(List<Element> user, Name name) {
        if (api.types().get(name.text()) instanceof DeclaredType type) {
            whole(user, type, name.span());
        }
    }

    private void whole(List<Element> user, @Nullable Element used, Span span) {
        if (used != null) {
            sink.accept(new Use(user, List.of(used), span));
        }
    }

    private void member(List<Element> user, Enumeration.Kind kind, Name name) {
        part(user, api.enumeration(kind).orElse(null), name);
    }

    private void part(List<Element> user, @Nullable Type owner, Name name) {
        if (owner instanceof DeclaredType type) {
            Optional.ofNullable(parts.get(type.name() + "." + name))
                    .ifPresent(part -> sink.accept(new Use(user, List.of(type, part), name.span())));
        }
    }
}
