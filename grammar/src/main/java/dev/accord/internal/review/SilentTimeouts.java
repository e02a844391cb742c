package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Returns;

/** A function waits for a limited time, and has neither a result nor an output that could say that the time ran out. */
final class SilentTimeouts implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        for (Function function : api.all(Function.class)) {
            if (function.returns() instanceof Returns.Nothing
                    && function.parameters().stream().allMatch(it -> it.direction() == Parameter.Direction.IN)) {
                function.clauses(Clause.Waits.class)
                        .forEach(waits -> warnings.add(
                                Code.SILENT_TIMEOUT,
                                function.name(),
                                waits.timeout().span(),
                                function.name() + " can time out, and has no way to say so"));
            }
        }
    }
}
