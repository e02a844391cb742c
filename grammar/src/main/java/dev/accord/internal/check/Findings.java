package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.diagnostic.Suggestion;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Type;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects diagnostics, and looks names up so that every unknown name is reported in the same words. */
final class Findings {
    private final Api api;
    private final List<Diagnostic> found;
    private final Suggestion.Budget suggestions = new Suggestion.Budget();

    Findings(Api api, List<Diagnostic> found) {
        this.api = api;
        this.found = found;
    }

    void add(Span span, Code code, String message) {
        add(span, code, message, null);
    }

    void add(Span span, Code code, String message, @Nullable String hint) {
        found.add(new Diagnostic(code, message, span, hint));
    }

    /** Reports that an owner has no such thing: "Caps has no flag TAGED". */
    void unknown(Name name, String owner, String kind, Collection<String> candidates) {
        add(
                name.span(),
                Code.UNKNOWN_NAME,
                owner + " has no " + kind + " " + name,
                suggestions.didYouMean(name.text(), candidates));
    }

    <E extends Element> Optional<E> find(Name name, Element owner, String kind, List<E> elements) {
        Optional<E> match =
                elements.stream().filter(it -> it.name().equals(name.text())).findFirst();
        if (match.isEmpty()) {
            unknown(
                    name,
                    owner.name(),
                    kind,
                    elements.stream().map(Element::name).toList());
        }
        return match;
    }

    Optional<Type> type(Name name) {
        return find(name, "type", api.types());
    }

    /** A type that must be of one kind, such as "a handle". */
    <T extends Type> Optional<T> type(Name name, Class<T> kind, String what) {
        Optional<Type> type = type(name);
        if (type.isPresent() && !kind.isInstance(type.get())) {
            add(name.span(), Code.TYPE_MISMATCH, name + " is not " + what);
        }
        return type.filter(kind::isInstance).map(kind::cast);
    }

    Optional<Function> function(Name name) {
        return find(name, "function", api.functions());
    }

    /** The function that a recipe or a helper calls. */
    Optional<Function> callee(Call call) {
        Optional<Function> function = function(call.function());
        function.filter(it -> !it.isHost())
                .ifPresent(it -> add(
                        call.function().span(),
                        Code.TYPE_MISMATCH,
                        "this runs on the host, and " + it.name() + " is a device function"));
        return function;
    }

    void capability(Name type, Name member) {
        type(type, Enumeration.class, "a set of capabilities").ifPresent(set -> {
            if (set.kind() == Enumeration.Kind.CAPABILITIES) {
                member(member, set);
            } else {
                add(type.span(), Code.TYPE_MISMATCH, type + " is not a set of capabilities");
            }
        });
    }

    Optional<Parameter> parameter(Name name, Function function) {
        return find(name, function, "parameter", function.parameters());
    }

    void member(Name name, Enumeration owner) {
        find(name, owner, owner.isBits() ? "flag" : "member", owner.members());
    }

    /** A member of the API's one enumeration of a kind, such as its errors. */
    void member(Name name, Enumeration.Kind kind) {
        api.enumeration(kind)
                .ifPresentOrElse(
                        owner -> member(name, owner),
                        () -> add(name.span(), Code.UNKNOWN_NAME, api.name() + " declares no " + Keyword.of(kind)));
    }

    private <T> Optional<T> find(Name name, String kind, Map<String, T> table) {
        T match = table.get(name.text());
        if (match == null) {
            unknown(name, api.name(), kind, table.keySet());
        }
        return Optional.ofNullable(match);
    }
}
