package dev.accord.internal.conformance.record;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.generator.shim.Shim;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Term;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.NotSupportedException;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Wraps a provider, and keeps the steps of one rank. Only that rank's thread uses it. */
public final class Recorder implements Invoker {
    /** Gets the steps before each call, so that they outlive a crash in it. */
    public interface Sink {
        /** Replaces all steps from an index on. */
        void update(int from, List<Step> steps);
    }

    private record Last(Function function, Step.Call call, Reply reply) {}

    private final Api api;
    private final Invoker provider;
    private final Sink sink;
    private final Symbols symbols;
    private final List<Step> steps = new ArrayList<>();
    private int flushed;
    private boolean repeating;
    private boolean muted;
    private @Nullable Last last;

    public Recorder(Api api, Invoker provider, Sink sink) {
        this.api = api;
        this.provider = provider;
        this.sink = sink;
        this.symbols = new Symbols(api);
    }

    public Api api() {
        return api;
    }

    public Symbols symbols() {
        return symbols;
    }

    @Override
    public Reply invoke(String name, Map<String, Value> arguments) {
        Function function = api.functions().get(name);
        if (function == null) {
            throw new NotSupportedException("the spec has no function " + name);
        }
        if (muted) {
            return provider.invoke(name, arguments);
        }
        Step.Call entered = describe(function, arguments);
        add(entered);
        if (!repeating) {
            flush();
        }
        repeating = false;
        Reply reply = provider.invoke(name, arguments);
        Step.Call call = new Step.Call(
                entered.name(),
                name,
                entered.arguments(),
                entered.outputs(),
                function.returns().canFail() ? api.errors().describe(reply.code(), "") : "");
        replaceLast(call);
        learn(function, arguments, call, reply);
        last = new Last(function, call, reply);
        return reply;
    }

    public void add(Step step) {
        steps.add(step);
    }

    /** A variable's name for the step that comes next. */
    public String variable(String stem) {
        return stem + "_" + (steps.size() + 1);
    }

    /** Turns the call that was just made into another kind of step. */
    public void wrapLastCall(java.util.function.Function<Step.Call, Step> wrapper) {
        replaceLast(wrapper.apply(last().call()));
    }

    /** Forgets the call that was just made, because it is about to be made again. */
    public void repeatLastCall() {
        steps.removeLast();
        flushed = Math.min(flushed, steps.size());
        repeating = true;
    }

    public void unrecorded(Runnable calls) {
        muted = true;
        try {
            calls.run();
        } finally {
            muted = false;
        }
    }

    public void flush() {
        if (flushed < steps.size()) {
            sink.update(flushed, List.copyOf(steps.subList(flushed, steps.size())));
            flushed = steps.size();
        }
    }

    /** The last call's code. */
    public Observed code() {
        return new Observed(
                this,
                cName(),
                api.errors(),
                new Term.CodeOf(last().call().name()),
                new Value.Int(last().reply().code()));
    }

    /** The last call's count or plain value. */
    public Observed returned() {
        return new Observed(
                this,
                cName(),
                resultType(last().function()),
                new Term.Variable(last().call().name()),
                last().reply().result());
    }

    /** What the last call set a parameter to. */
    public Observed output(String name) {
        Type type = api.type(last().function().parameter(name).orElseThrow().type());
        return new Observed(
                this,
                name,
                type,
                new Term.Variable(requireNonNull(last().call().outputs().get(name))),
                last().reply().output(name));
    }

    private Step.Call describe(Function function, Map<String, Value> arguments) {
        Map<String, Term> terms = new LinkedHashMap<>();
        Map<String, String> outputs = new LinkedHashMap<>();
        for (Parameter parameter : function.parameters()) {
            if (!api.isProduced(parameter)) {
                terms.put(
                        parameter.name(),
                        symbols.term(
                                parameter.type().isArray()
                                                && parameter.type().optional()
                                                && arguments
                                                        .getOrDefault(parameter.name(), Value.NULL)
                                                        .isNull()
                                        ? Builtin.POINTER
                                        : api.type(parameter.type()),
                                arguments.getOrDefault(parameter.name(), Value.NULL)));
            }
            if (api.isProduced(parameter) || Shim.comesBackInSlot(api, parameter)) {
                outputs.put(parameter.name(), variable(parameter.name()));
            }
        }
        return new Step.Call(
                variable(function.returns() instanceof Returns.Plain ? function.name() : "ret"),
                function.name(),
                terms,
                outputs,
                null);
    }

    private void learn(Function function, Map<String, Value> arguments, Step.Call call, Reply reply) {
        symbols.learn(resultType(function), reply.result(), new Term.Variable(call.name()));
        call.outputs()
                .forEach((name, variable) -> symbols.learn(
                        api.type(function.parameter(name).orElseThrow().type()),
                        reply.output(name),
                        new Term.Variable(variable)));
        if (reply.code() == 0) {
            function.clauses(Clause.Releases.class)
                    .forEach(it ->
                            symbols.forget(arguments.getOrDefault(it.parameter().text(), Value.NULL)));
        }
    }

    private Type resultType(Function function) {
        return function.returns() instanceof Returns.Plain(TypeRef type) ? api.type(type) : Primitive.SSIZE;
    }

    private void replaceLast(Step step) {
        steps.set(steps.size() - 1, step);
        flushed = Math.min(flushed, steps.size() - 1);
    }

    private String cName() {
        return new CNames(api).function(last().function());
    }

    private Last last() {
        return requireNonNull(last, "no call has been made");
    }
}
