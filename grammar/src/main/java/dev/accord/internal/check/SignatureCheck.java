package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.Optional;

/** Each parameter and result has a type, a direction and a length that go together. */
final class SignatureCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        for (Function function : api.all(Function.class)) {
            for (Parameter parameter : function.parameters()) {
                findings.type(parameter.type().name())
                        .flatMap(type ->
                                function.isHost() ? hostProblem(parameter, type) : deviceProblem(parameter, type))
                        .ifPresent(problem ->
                                findings.add(parameter.span(), Code.BAD_PARAMETER, parameter.name() + ": " + problem));
            }
            returns(api, function, findings);
        }
    }

    private static Optional<String> hostProblem(Parameter parameter, Type type) {
        boolean integer = type.carrier() != null;
        boolean plainStruct = type instanceof Struct struct && struct.ownership() == null;
        TypeRef reference = parameter.type();
        if (reference.isArray() && !(parameter.isOut() && (integer || plainStruct))) {
            return Optional.of("an array is `out`, and holds integers or structs that the caller allocates");
        }
        if (type == Builtin.BYTES && reference.length() == null && parameter.direction() != Parameter.Direction.IN) {
            return Optional.of("a buffer that is written needs a length, as in bytes[len]");
        }
        if (reference.optional() && integer) {
            return Optional.of("an integer cannot be null");
        }
        if (parameter.direction() == Parameter.Direction.INOUT
                && !(type instanceof Primitive)
                && type != Builtin.BYTES) {
            return Optional.of("only an integer or a buffer can be `inout`");
        }
        return Optional.empty();
    }

    private static Optional<String> deviceProblem(Parameter parameter, Type type) {
        if (type instanceof Handle
                || type instanceof Struct
                || type == Builtin.STRING
                || parameter.type().isArray()) {
            return Optional.of("a kernel cannot pass " + parameter.type());
        }
        return parameter.direction() != Parameter.Direction.IN && type != Builtin.BYTES
                ? Optional.of("a device function writes only to buffers")
                : hostProblem(parameter, type);
    }

    private static void returns(Api api, Function function, Findings findings) {
        if (function.returns().canFail()
                && api.enumeration(Enumeration.Kind.ERRORS).isEmpty()) {
            findings.add(
                    function.span(),
                    Code.UNKNOWN_NAME,
                    function.name() + " can fail, but " + api.name() + " declares no errors");
            return;
        }
        switch (function.returns()) {
            case Returns.Plain(TypeRef reference) ->
                findings.type(reference.name())
                        .filter(type -> reference.length() != null
                                || type == Builtin.BYTES
                                || type instanceof DeviceHandle
                                || (type.carrier() == null ? !function.isHost() : reference.optional()))
                        .ifPresent(_ -> findings.add(
                                reference.name().span(),
                                Code.TYPE_MISMATCH,
                                "a " + Keyword.of(function.side()) + " function cannot return " + reference));
            case Returns.Count count -> count(api, function, count, findings);
            case Returns.Status _, Returns.Nothing _ -> {}
        }
    }

    private static void count(Api api, Function function, Returns.Count count, Findings findings) {
        if (!api.errors().negated() || !count.carrier().signed()) {
            findings.add(
                    function.span(),
                    Code.TYPE_MISMATCH,
                    "a count can be told from an error only when errors are negative",
                    "it needs a signed type, and `negated` errors");
        }
        Name of = count.of();
        if (of != null
                && findings.parameter(of, function)
                        .filter(it -> !it.type().isArray())
                        .isPresent()) {
            findings.add(of.span(), Code.TYPE_MISMATCH, of + " is not an array");
        }
    }
}
