package dev.accord.internal.gate.surface;

import dev.accord.internal.model.Primitive;
import java.util.Map;
import java.util.Optional;

/** C's integer types, as 64-bit Unix systems have them. */
public final class Scalars {
    private static final Map<String, Primitive> OWN = Map.ofEntries(
            Map.entry("bool", Primitive.BOOL),
            Map.entry("char", Primitive.I8),
            Map.entry("signed char", Primitive.I8),
            Map.entry("unsigned char", Primitive.U8),
            Map.entry("short", Primitive.I16),
            Map.entry("unsigned short", Primitive.U16),
            Map.entry("int", Primitive.I32),
            Map.entry("unsigned int", Primitive.U32),
            Map.entry("long", Primitive.I64),
            Map.entry("unsigned long", Primitive.U64),
            Map.entry("long long", Primitive.I64),
            Map.entry("unsigned long long", Primitive.U64));

    private static final Map<String, String> STANDARD = Map.ofEntries(
            Map.entry("int8_t", "signed char"),
            Map.entry("uint8_t", "unsigned char"),
            Map.entry("int16_t", "short"),
            Map.entry("uint16_t", "unsigned short"),
            Map.entry("int32_t", "int"),
            Map.entry("uint32_t", "unsigned int"),
            Map.entry("int64_t", "long"),
            Map.entry("uint64_t", "unsigned long"),
            Map.entry("size_t", "unsigned long"),
            Map.entry("ssize_t", "long"),
            Map.entry("intptr_t", "long"),
            Map.entry("uintptr_t", "unsigned long"),
            Map.entry("ptrdiff_t", "long"),
            Map.entry("off_t", "long"),
            Map.entry("unsigned", "unsigned int"));

    private Scalars() {}

    /** Whether it is a typedef that every system has. */
    public static boolean isStandard(String name) {
        return STANDARD.containsKey(name);
    }

    /** The type of C's own that a standard typedef stands for; any other name as it is. */
    public static String canonical(String name) {
        return STANDARD.getOrDefault(name, name);
    }

    public static Optional<Primitive> primitive(String name) {
        return Optional.ofNullable(OWN.get(canonical(name)));
    }
}
