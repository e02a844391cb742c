package dev.accord.internal.site;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Table;
import java.util.HashMap;
import java.util.Map;

/** Where each thing of an API is on the site, from its root. */
final class Paths {
    private final Api api;
    private final Map<String, Function> owners = new HashMap<>();

    Paths(Api api) {
        this.api = api;
        api.all(Function.class)
                .forEach(function -> function.rules().forEach(rule -> owners.put(rule.name(), function)));
        api.all(Question.class)
                .forEach(question -> owners.put(
                        question.name(), api.function(question.about().text())));
    }

    static String toRoot(String page) {
        return "../".repeat((int) page.chars().filter(c -> c == '/').count());
    }

    String overview() {
        return api.name() + "/index.html";
    }

    String rules() {
        return api.name() + "/rules.html";
    }

    String of(Function function) {
        return api.name() + "/fn/" + function.name() + ".html";
    }

    String of(DeclaredType type) {
        return api.name() + "/type/" + type.name() + ".html";
    }

    String of(Table table) {
        return api.name() + "/table/" + table.name() + ".html";
    }

    String of(CaseListing listing) {
        return api.name() + "/case/"
                + listing.id().substring(api.name().length() + 1).replace('/', '-') + ".html";
    }

    /** The function on whose page a rule or a question is. */
    Function owner(Element element) {
        return requireNonNull(owners.get(element.name()));
    }

    String anchor(Element element) {
        return of(owner(element)) + "#" + api.idOf(element);
    }
}
