package dev.accord.internal.generator.java;

import dev.accord.internal.generator.Templates;
import dev.accord.internal.generator.contract.ContractText;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.TypeRef;
import dev.accord.internal.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the classes that carry typed calls into the seam, and calls from the seam to a typed provider. */
final class SeamClasses {
    private static final Templates SEAM = new Templates(SeamClasses.class, "seam.stg");

    /** One value that crosses, under its name in the spec. The sender encodes it and the other side decodes it. */
    private record Crossing(String key, String name, String encode, String decode, String way) {}

    private record StructView(String name, List<Crossing> fields) {}

    private record CallView(
            String key,
            String title,
            String generics,
            JavaMethod method,
            @Nullable Crossing receiver,
            List<Crossing> inputs,
            List<Crossing> arguments,
            List<Crossing> results,
            String counted,
            String resultType,
            List<String> outcomes,
            String errors,
            String exception,
            boolean readsReply) {}

    private record HandleView(String key, String name, String generics, String base, List<CallView> calls) {}

    private record ApiView(
            String api,
            String stem,
            List<String> contract,
            List<StructView> structs,
            List<CallView> callbacks,
            List<CallView> calls,
            List<CallView> root,
            List<HandleView> handles) {}

    private final Api api;
    private final JavaNames names;
    private final Conversions conversions;
    private final JavaFiles out;

    SeamClasses(Api api, JavaFiles out) {
        this.api = api;
        this.names = new JavaNames(api);
        this.conversions = new Conversions(api, names);
        this.out = out;
    }

    void write() {
        List<CallView> calls = new ArrayList<>();
        Map<Optional<DeclaredType>, List<CallView>> byReceiver = new HashMap<>();
        for (Function function : api.all(Function.class)) {
            if (function.isHost()) {
                Optional<DeclaredType> receiver = JavaMethod.receiver(api, function);
                List<CallView> forms = Stream.concat(
                                Stream.of(JavaMethod.of(api, names, function)),
                                JavaMethod.twoWay(api, names, function).stream())
                        .map(it -> call(function, Words.pascal(function.name()), it, receiver.isPresent()))
                        .toList();
                calls.add(forms.getLast());
                // A helper's default method makes its calls one by one, so a client leaves it alone.
                if (!function.isHelper()) {
                    byReceiver.computeIfAbsent(receiver, _ -> new ArrayList<>()).addAll(forms);
                }
            }
        }
        List<HandleView> handles = api.all(Handle.class).stream()
                .map(it -> new HandleView(
                        it.name(),
                        names.type(it),
                        names.typeParameters(it),
                        api.lineage(it).stream()
                                .skip(1)
                                .findFirst()
                                .map(names::type)
                                .orElse(""),
                        byReceiver.getOrDefault(Optional.<DeclaredType>of(it), List.of())))
                .toList();
        ApiView view = new ApiView(
                api.name(),
                names.stem(),
                ContractText.of(api),
                api.all(Struct.class).stream().map(this::struct).toList(),
                api.all(Callback.class).stream()
                        .map(it -> call(it.asFunction(), names.type(it), JavaMethod.of(api, names, it), false))
                        .toList(),
                calls,
                byReceiver.getOrDefault(Optional.empty(), List.of()),
                handles);
        for (String part : List.of("seam", "contract", "codec", "client", "server")) {
            out.add(names.stem() + Words.pascal(part), SEAM.render(part, view));
        }
    }

    private StructView struct(Struct struct) {
        return new StructView(
                names.type(struct),
                struct.fields().stream()
                        .map(it -> crossing(
                                it.name(),
                                names.member(it),
                                it.type(),
                                "struct." + names.member(it) + "()",
                                "struct.field(\"" + it.name() + "\")"))
                        .toList());
    }

    private CallView call(Function function, String title, JavaMethod method, boolean isMethod) {
        List<Crossing> inputs = new ArrayList<>();
        api.inputs(function)
                .forEach(it -> inputs.add(input(it, isMethod && inputs.isEmpty() ? "this" : names.member(it))));
        if (!method.fallBack().isEmpty()) {
            inputs.add(twoWay(
                    function.twoWay().orElseThrow(),
                    method.parameters().getLast().name()));
        }
        List<JavaMethod.Result> results = JavaMethod.results(api, function);
        boolean canFail = function.returns().canFail();
        return new CallView(
                function.name(),
                title,
                names.generics(function, List.of()),
                method,
                isMethod ? inputs.getFirst() : null,
                inputs,
                inputs.subList(isMethod ? 1 : 0, inputs.size()),
                results.stream().map(it -> result(it, results.size() > 1)).toList(),
                counted(function, results.size() > 1),
                JavaNames.boxed(JavaMethod.resultType(api, names, function)),
                function.clauses(Clause.Outcome.class).stream()
                        .map(it -> names.constant(
                                api.errors().member(it.code().text()).orElseThrow()))
                        .toList(),
                canFail ? names.type(api.errors()) : "",
                names.stem() + "Exception",
                canFail || !results.isEmpty());
    }

    /** The list whose size is the C return value, where there is one. Java has no need of the count apart from it. */
    private String counted(Function function, boolean inRecord) {
        if (function.returns() instanceof Returns.Count count && count.of() != null) {
            return inRecord
                    ? "result."
                            + names.member(function.parameter(count.of().text()).orElseThrow()) + "()"
                    : "result";
        }
        return "";
    }

    private Crossing input(Parameter parameter, String typed) {
        String key = parameter.name();
        return JavaMethod.isInOut(api, parameter)
                ? new Crossing(key, typed, typed, "call.inOut(\"" + key + "\")", "inOut")
                : crossing(key, typed, parameter.type(), typed, "call.in(\"" + key + "\")");
    }

    private Crossing twoWay(Parameter parameter, String typed) {
        String key = parameter.name();
        TypeRef type = parameter.type();
        return parameter.isPreset()
                ? crossing(key, typed, new TypeRef(type.name(), type.length(), true), typed, "call.in(\"" + key + "\")")
                : new Crossing(
                        key,
                        typed,
                        "it$ -> %s.accept(%s)".formatted(typed, conversions.decode(type.required(), "it$")),
                        "it$ -> call.out(\"%s\", %s)".formatted(key, conversions.encode(type.required(), "it$")),
                        "updated");
    }

    private Crossing result(JavaMethod.Result result, boolean inRecord) {
        String name = Interfaces.component(names, result);
        String typed = inRecord ? "result." + name + "()" : "result";
        Parameter parameter = result.parameter();
        return parameter == null
                ? crossing("", name, result.type(), typed, "reply.result()")
                : crossing(parameter.name(), name, result.type(), typed, "reply.output(\"" + parameter.name() + "\")");
    }

    private Crossing crossing(String key, String name, TypeRef type, String typed, String value) {
        return new Crossing(key, name, conversions.encode(type, typed), conversions.decode(type, value), "in");
    }
}
