package dev.accord.internal.generator;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import java.util.List;

/** Finds the helpers of one version of an API that call a function which only another version has. */
public final class Dangling {
    private Dangling() {}

    /**
     * Gives the API back if it has none.
     *
     * @throws BadInputException if it has any
     */
    public static Api refuse(Api api) {
        List<Diagnostic> found = api.all(Function.class).stream()
                .flatMap(helper -> helper.clauses(Clause.Does.class).stream()
                        .flatMap(does -> does.calls().stream().map(Call::function))
                        .filter(callee -> !api.functions().containsKey(callee.text()))
                        .map(callee -> missing(api, helper, callee)))
                .toList();
        if (!found.isEmpty()) {
            throw new BadInputException(found);
        }
        return api;
    }

    private static Diagnostic missing(Api api, Function helper, Name callee) {
        return Diagnostic.at(
                        callee.span(),
                        Code.UNKNOWN_NAME,
                        "version " + api.settings().versions().getLast() + " has " + helper.name() + ", but not "
                                + callee)
                .withHint("make their `since` and `removed` agree");
    }
}
