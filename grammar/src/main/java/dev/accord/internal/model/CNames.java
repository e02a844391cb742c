package dev.accord.internal.model;

import java.util.Locale;

/** How C spells an API's names and types. */
public record CNames(Api api) {
    public String function(Function function) {
        return api.settings().prefix() + function.name();
    }

    public String constant(Constant constant) {
        return upperPrefix() + constant.name();
    }

    public String member(Enumeration owner, Enumeration.Member member) {
        return memberPrefix(owner) + member.name();
    }

    public String memberPrefix(Enumeration owner) {
        return owner.prefix() == null ? upperPrefix() : owner.prefix();
    }

    /** The type itself: for a struct or a device handle, not a pointer to it. */
    public String type(Type type) {
        if (type instanceof DeclaredType declared && declared.cName() != null) {
            return declared.cName();
        }
        return switch (type) {
            case Primitive primitive -> primitive(primitive);
            case Builtin builtin -> builtin == Builtin.STRING ? "char *" : "void *";
            case Alias alias -> primitive(alias.carrier());
            case Enumeration enumeration -> primitive(enumeration.carrier());
            case Struct struct -> tag(struct);
            case DeviceHandle handle -> tag(handle);
            case Handle handle -> pointerTo(tag(handle));
        };
    }

    /** The type of a field, a result or a variable that holds a value of this type. */
    public String value(Type type) {
        return type instanceof Struct || type instanceof DeviceHandle ? pointerTo(type(type)) : type(type);
    }

    public String parameter(Parameter parameter) {
        Type type = api.type(parameter.type());
        boolean in = parameter.direction() == Parameter.Direction.IN;
        if (type == Builtin.STRING || type == Builtin.BYTES) {
            return (in ? "const " : "") + type(type);
        }
        if (parameter.type().isArray()) {
            return (in ? "const " : "") + pointerTo(type(type));
        }
        boolean callerStorage =
                type instanceof DeviceHandle || (type instanceof Struct struct && struct.ownership() == null);
        return in || callerStorage ? value(type) : pointerTo(value(type));
    }

    public String returns(Function function) {
        return switch (function.returns()) {
            case Returns.Nothing _ -> "void";
            case Returns.Status status -> primitive(status.carrier());
            case Returns.Count count -> primitive(count.carrier());
            case Returns.Plain plain -> value(api.type(plain.type()));
        };
    }

    /** A name with its type, spaced as C programmers do. */
    public static String declare(String type, String name) {
        return type + (type.endsWith("*") ? "" : " ") + name;
    }

    public static String pointerTo(String type) {
        return declare(type, "*");
    }

    private String tag(DeclaredType type) {
        return "struct " + api.settings().prefix() + Words.snake(type.name());
    }

    private String upperPrefix() {
        return api.settings().prefix().toUpperCase(Locale.ROOT);
    }

    private static String primitive(Primitive primitive) {
        return switch (primitive) {
            case I32 -> "int";
            case SIZE -> "size_t";
            case SSIZE -> "ssize_t";
            default -> (primitive.signed() ? "int" : "uint") + primitive.bits() + "_t";
        };
    }
}
