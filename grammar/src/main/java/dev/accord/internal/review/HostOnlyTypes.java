package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import java.util.List;

/** A device function takes something that lives on the host. A kernel can pass the address on, but nothing can read it there. */
final class HostOnlyTypes implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        for (Function function : api.all(Function.class)) {
            for (Parameter parameter : function.isHost() ? List.<Parameter>of() : function.parameters()) {
                Type type = api.types().get(parameter.type().name().text());
                if (type instanceof Handle || type instanceof Struct || type == Builtin.STRING) {
                    warnings.add(
                            Code.HOST_ONLY_TYPE,
                            function.name() + "." + parameter.name(),
                            parameter.type().name().span(),
                            "the device function " + function.name() + " takes "
                                    + parameter.type().name() + ", which only the host can use");
                }
            }
        }
    }
}
