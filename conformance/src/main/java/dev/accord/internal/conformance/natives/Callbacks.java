package dev.accord.internal.conformance.natives;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.conformance.script.Evaluator;
import dev.accord.internal.generator.shim.Shim;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Real;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Trampolines from C to the caller's callbacks. C may keep one for ever, so they last as long as the process. */
final class Callbacks {
    private static final MethodHandle ENTER = enter();

    private final Api api;
    private final ShimLibrary library;
    private final Map<Value.Callback, Long> pointers = new HashMap<>();
    private final Map<Long, Value> callbacks = new HashMap<>();

    Callbacks(Api api, ShimLibrary library) {
        this.api = api;
        this.library = library;
    }

    synchronized long pointer(Callback type, Value.Callback callback) {
        long pointer = pointers.computeIfAbsent(callback, _ -> trampoline(type, callback.invoker()));
        callbacks.put(pointer, callback);
        return pointer;
    }

    /** The callback behind a pointer that C hands back; null for one of the library's own. */
    synchronized Value known(long pointer) {
        return callbacks.getOrDefault(pointer, Value.NULL);
    }

    private long trampoline(Callback type, Invoker target) {
        MemoryLayout[] parameters = type.parameters().stream()
                .map(it -> it.direction() == Parameter.Direction.IN ? layout(api.type(it.type())) : JAVA_LONG)
                .toArray(MemoryLayout[]::new);
        Type result = resultType(type.returns());
        FunctionDescriptor descriptor = result == null
                ? FunctionDescriptor.ofVoid(parameters)
                : FunctionDescriptor.of(layout(result), parameters);
        MethodHandle entry = MethodHandles.insertArguments(ENTER, 0, this, type, target)
                .asCollector(Object[].class, parameters.length);
        entry = entry.asType(entry.type().changeReturnType(result instanceof Real ? double.class : long.class));
        return Linker.nativeLinker()
                .upcallStub(
                        MethodHandles.explicitCastArguments(entry, descriptor.toMethodType()),
                        descriptor,
                        Arena.global())
                .address();
    }

    /** Called from C, where an exception would end the process. */
    Number enter(Callback type, Invoker target, Object[] raw) {
        try (Encoder encoder = new Encoder(api, library)) {
            long returned = returned(type.returns(), call(type, target, raw, encoder), encoder);
            return resultType(type.returns()) instanceof Real
                    ? (Number) Double.longBitsToDouble(returned)
                    : (Number) returned;
        } catch (RuntimeException | AssertionError e) {
            e.printStackTrace();
            return -1L;
        }
    }

    private Reply call(Callback type, Invoker target, Object[] raw, Encoder encoder) {
        Decoder decoder = new Decoder(api, library);
        Map<String, Long> slots = new HashMap<>();
        Map<String, Value> arguments = new LinkedHashMap<>();
        for (int i = 0; i < raw.length; i++) {
            Parameter parameter = type.parameters().get(i);
            Type declared = api.type(parameter.type());
            Number number = (Number) raw[i];
            long slot = number instanceof Float || number instanceof Double
                    ? Double.doubleToRawLongBits(number.doubleValue())
                    : number.longValue();
            slots.put(parameter.name(), slot);
            if (!api.isProduced(parameter)) {
                arguments.put(
                        parameter.name(),
                        Shim.comesBackInSlot(api, parameter)
                                ? decoder.stored(declared, slot)
                                : decoder.value(declared, slot));
            }
        }
        for (Parameter parameter : type.parameters()) {
            Expr length = parameter.type().length();
            if (length != null && arguments.get(parameter.name()) instanceof Value.Memory(MemorySegment start)) {
                arguments.put(
                        parameter.name(),
                        new Value.Memory(start.reinterpret(
                                new Evaluator(api, arguments).evaluate(length).asLong())));
            }
        }
        Reply reply = target.invoke(type.name(), arguments);
        reply.outputs().forEach((name, value) -> {
            Type declared =
                    api.type(type.asFunction().parameter(name).orElseThrow().type());
            if (requireNonNull(slots.get(name)) != 0) {
                Raw.store(declared, slots.get(name), (int) library.size(declared), encoder.encode(declared, value));
            }
        });
        return reply;
    }

    private long returned(Returns returns, Reply reply, Encoder encoder) {
        if (returns instanceof Returns.Plain(TypeRef type)) {
            return encoder.encode(api.type(type), reply.result());
        }
        if (reply.code() == 0) {
            return reply.result().asLong();
        }
        return (api.errors().negated() ? -1 : 1) * library.toNative(api.errors(), reply.code());
    }

    private @Nullable Type resultType(Returns returns) {
        return switch (returns) {
            case Returns.Nothing _ -> null;
            case Returns.Status status -> status.carrier();
            case Returns.Count count -> count.carrier();
            case Returns.Plain plain -> api.type(plain.type());
        };
    }

    private ValueLayout layout(Type type) {
        if (type instanceof Real) {
            return type == Real.F32 ? ValueLayout.JAVA_FLOAT : ValueLayout.JAVA_DOUBLE;
        }
        return switch (type.isScalar() || type instanceof Handle ? (int) library.size(type) : Long.BYTES) {
            case 1 -> JAVA_BYTE;
            case 2 -> JAVA_SHORT;
            case 4 -> JAVA_INT;
            default -> JAVA_LONG;
        };
    }

    private static MethodHandle enter() {
        try {
            return MethodHandles.lookup()
                    .findVirtual(
                            Callbacks.class,
                            "enter",
                            MethodType.methodType(Number.class, Callback.class, Invoker.class, Object[].class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("enter", e);
        }
    }
}
