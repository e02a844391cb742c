package dev.accord.internal.conformance.script;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Makes a helper's calls one by one, so that each is recorded and no provider need have the helper. */
public record Helpers(Api api, Invoker next) implements Invoker {
    @Override
    public Reply invoke(String name, Map<String, Value> arguments) {
        Function helper = api.functions().get(name);
        if (helper == null || !helper.isHelper()) {
            return next.invoke(name, arguments);
        }
        Map<String, Value> outputs = new LinkedHashMap<>();
        Map<String, Value> known = new HashMap<>(arguments);
        for (Call call : helper.clauses(Clause.Does.class).getFirst().calls()) {
            Function callee = api.function(call.function().text());
            Map<String, Value> inputs = new LinkedHashMap<>();
            api.inputs(callee)
                    .forEach(it -> call.argument(it.name())
                            .ifPresent(expr -> inputs.put(it.name(), new Evaluator(api, known).evaluate(expr))));
            Reply reply = next.invoke(callee.name(), inputs);
            if (reply.code() != 0) {
                // What it has made so far is released with the rest of the case's belongings.
                return reply;
            }
            api.outputs(callee)
                    .forEach(it ->
                            outputs.put(call.argument(it.name()).orElseThrow().toString(), reply.output(it.name())));
            known.putAll(outputs);
        }
        return new Reply(0, Value.NULL, outputs);
    }
}
