package dev.accord.internal.gate.clang;

import static dev.accord.internal.gate.clang.LibClang.*;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;

/** A type in a parsed unit. */
public final class ClangType {
    /** The kinds that Accord tells apart. */
    public enum Kind {
        POINTER,
        RECORD,
        ENUM,
        TYPEDEF,
        FUNCTION,
        ARRAY,
        /** A tag with its keyword. */
        ELABORATED,
        /** One that libclang hides, such as {@code typeof}. */
        HIDDEN,
        OTHER
    }

    private static final int WITH_PROTOTYPE = 111;

    private final Unit unit;
    private final MemorySegment type;

    ClangType(Unit unit, MemorySegment type) {
        this.unit = unit;
        this.type = type;
    }

    public Kind kind() {
        return switch (type.get(JAVA_INT, 0)) {
            case 1, 118 -> Kind.HIDDEN;
            case 101 -> Kind.POINTER;
            case 105 -> Kind.RECORD;
            case 106 -> Kind.ENUM;
            case 107 -> Kind.TYPEDEF;
            case 110, WITH_PROTOTYPE -> Kind.FUNCTION;
            case 112, 114, 115 -> Kind.ARRAY;
            case 119 -> Kind.ELABORATED;
            default -> Kind.OTHER;
        };
    }

    public String spelling() {
        return unit.clang.text(
                unit.clang.function("getTypeSpelling", STRING, TYPE).callPointer(unit.arena, type));
    }

    public Cursor declaration() {
        return new Cursor(
                unit, unit.clang.function("getTypeDeclaration", CURSOR, TYPE).callPointer(unit.arena, type));
    }

    public ClangType canonical() {
        return part("getCanonicalType");
    }

    /** What a pointer points to, an array holds, a function returns or a keyword goes with. */
    public ClangType inner() {
        return part(
                switch (kind()) {
                    case POINTER -> "getPointeeType";
                    case ARRAY -> "getArrayElementType";
                    case FUNCTION -> "getResultType";
                    default -> "Type_getNamedType";
                });
    }

    public List<ClangType> parameters() {
        return IntStream.range(0, number("getNumArgTypes"))
                .mapToObj(i -> new ClangType(
                        unit,
                        unit.clang.function("getArgType", TYPE, TYPE, JAVA_INT).callPointer(unit.arena, type, i)))
                .toList();
    }

    public boolean isVariadic() {
        return type.get(JAVA_INT, 0) == WITH_PROTOTYPE && number("isFunctionTypeVariadic") != 0;
    }

    public boolean isConst() {
        return number("isConstQualifiedType") != 0;
    }

    /** Negative where none is stated. */
    public long length() {
        return measure("getArraySize");
    }

    public long size() {
        return measure("Type_getSizeOf");
    }

    public long alignment() {
        return measure("Type_getAlignOf");
    }

    /** In bits. */
    public long offsetOf(String field) {
        return unit.clang
                .function("Type_getOffsetOf", JAVA_LONG, TYPE, ADDRESS)
                .callLong(type, unit.arena.allocateFrom(field));
    }

    private ClangType part(String function) {
        return new ClangType(unit, unit.clang.function(function, TYPE, TYPE).callPointer(unit.arena, type));
    }

    private int number(String function) {
        return unit.clang.function(function, JAVA_INT, TYPE).callInt(type);
    }

    private long measure(String function) {
        return unit.clang.function(function, JAVA_LONG, TYPE).callLong(type);
    }
}
