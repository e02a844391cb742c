package dev.accord.internal.generator.java;

import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Generic;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Real;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;

/** The Java expressions that turn one typed value into the seam's, and back. */
record Conversions(Api api, JavaNames names) {
    String encode(TypeRef reference, String typed) {
        Type type = api.type(reference);
        if (reference.isArray()) {
            return "new Value.Items(%s.stream().<Value>map(item -> %s).toList())"
                    .formatted(typed, encode(type, "item"));
        }
        return (reference.optional() ? typed + " == null ? Value.NULL : " : "") + encode(type, typed);
    }

    String decode(TypeRef reference, String value) {
        Type type = api.type(reference);
        if (reference.isArray()) {
            return "%s.asItems().stream().map(item -> %s).toList()".formatted(value, decode(type, "item"));
        }
        return (reference.optional() ? value + ".isNull() ? null : " : "") + decode(type, value);
    }

    private String encode(Type type, String typed) {
        return switch (type) {
            case Primitive _, Alias _ -> "new Value.Int(%s)".formatted(typed);
            case Real _, Callback _, Generic _ -> throw new UnsupportedOperationException(type.toString());
            case Enumeration _ -> "new Value.Int(%s.value())".formatted(typed);
            case Builtin builtin -> "new Value.%s(%s)".formatted(builtin == Builtin.STRING ? "Text" : "Memory", typed);
            case Struct struct -> "encode%s(%s)".formatted(names.type(struct), typed);
            case Handle handle -> "fromHandle(\"%s\", %s)".formatted(handle.name(), typed);
            case DeviceHandle _ -> "new Value.Memory(%s.pointer().memory())".formatted(typed);
        };
    }

    private String decode(Type type, String value) {
        return switch (type) {
            case Primitive _, Alias _ ->
                (names.value(type, Function.Side.HOST).equals("int") ? "(int) " : "") + value + ".asLong()";
            case Real _, Callback _, Generic _ -> throw new UnsupportedOperationException(type.toString());
            case Enumeration enumeration -> "new %s(%s.asLong())".formatted(names.type(enumeration), value);
            case Builtin builtin -> value + (builtin == Builtin.STRING ? ".asText()" : ".asMemory()");
            case Struct struct -> "decode%s(%s)".formatted(names.type(struct), value);
            case Handle handle -> "(%s) toHandle(%s.asHandle())".formatted(names.type(handle), value);
            case DeviceHandle handle -> "new %s(new Pointer(%s.asMemory()))".formatted(names.type(handle), value);
        };
    }
}
