package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Returns;
import java.util.List;
import java.util.Optional;

/** A function has at most one body, and the table slot that it calls exists and is its own. */
final class BodyCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        api.all(Handle.class)
                .forEach(handle -> handle.ops().stream()
                        .filter(ops -> !api.tables().containsKey(ops.table().text()))
                        .forEach(ops -> findings.unknown(
                                ops.table(), api.name(), "table", api.tables().keySet())));
        for (Function function : api.all(Function.class)) {
            List<Clause.Body> bodies = function.clauses(Clause.Body.class);
            if (bodies.size() > 1) {
                findings.add(
                        function.span(),
                        Code.BAD_CLAUSE,
                        function.name() + " has more than one of via, inline and does");
            }
            function.clauses(Clause.Via.class).forEach(via -> via(api, function, via, findings));
            if (function.isHelper()
                    && !(function.isHost()
                            && function.returns() instanceof Returns.Status
                            && function.clauses(Clause.Outcome.class).isEmpty())) {
                findings.add(
                        function.span(),
                        Code.BAD_CLAUSE,
                        "a helper is a host function that returns a status, and has no other outcome");
            }
            if (function.variadic()
                    && (!function.isHost() || bodies.stream().anyMatch(it -> !(it instanceof Clause.Inline)))) {
                findings.add(
                        function.span(),
                        Code.BAD_CLAUSE,
                        function.name() + " could not pass on its variable arguments");
            }
        }
    }

    private static void via(Api api, Function function, Clause.Via via, Findings findings) {
        if (via.guarded() && (!function.returns().canFail() || api.settings().unsupported() == null)) {
            findings.add(
                    via.slot().span(),
                    Code.BAD_CLAUSE,
                    "a guard needs a code to answer with",
                    "the function must return a status or a count, and the api block must name the `unsupported` code");
        }
        ClauseCheck.handle(api, function, via.parameter(), findings).ifPresent(handle -> {
            List<Handle.Ops> all = api.lineage(handle).stream()
                    .flatMap(it -> it.ops().stream())
                    .toList();
            all.stream()
                    .filter(it -> it.field().text().equals(via.ops().text()))
                    .findFirst()
                    .ifPresentOrElse(
                            ops -> Optional.ofNullable(
                                            api.tables().get(ops.table().text()))
                                    .ifPresent(table -> findings.find(via.slot(), table, "slot", table.slots())),
                            () -> findings.unknown(
                                    via.ops(),
                                    handle.name(),
                                    "ops table",
                                    all.stream().map(it -> it.field().text()).toList()));
        });
    }
}
