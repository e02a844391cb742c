package dev.accord.internal.gate.clang;

import static dev.accord.internal.gate.clang.LibClang.*;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A node of a parsed unit. */
public final class Cursor {
    /** The kinds that Accord tells apart, with libclang's numbers. */
    public enum Kind {
        STRUCT(2),
        UNION(3),
        ENUM(5),
        FIELD(6),
        ENUM_CONSTANT(7),
        FUNCTION(8),
        VARIABLE(9),
        PARAMETER(10),
        TYPEDEF(20),
        TYPE_NAME(43),
        MEMBER_NAME(47),
        IMPLICIT(100),
        REFERENCE(101),
        MEMBER_ACCESS(102),
        CALL(103),
        PARENTHESES(111),
        CAST(117),
        SIZEOF(136),
        BLOCK(202),
        MACRO(501),
        MACRO_USE(502),
        INCLUDE(503),
        OTHER(-1);

        private static final Map<Integer, Kind> BY_NUMBER =
                Stream.of(values()).collect(Collectors.toUnmodifiableMap(it -> it.number, it -> it));
        final int number;

        Kind(int number) {
            this.number = number;
        }
    }

    private static final int FIRST_EXPRESSION = 100;
    private static final int FIRST_STATEMENT = 200;
    private static final int INTEGER_RESULT = 1;
    private static final int DEPRECATED = 1;
    private static final int UNAVAILABLE = 2;
    private static final int INTERNAL_LINKAGE = 2;

    private final Unit unit;
    private final MemorySegment cursor;

    Cursor(Unit unit, MemorySegment cursor) {
        this.unit = unit;
        this.cursor = cursor;
    }

    public Kind kind() {
        return Kind.BY_NUMBER.getOrDefault(cursor.get(JAVA_INT, 0), Kind.OTHER);
    }

    public boolean isExpression() {
        return cursor.get(JAVA_INT, 0) >= FIRST_EXPRESSION && cursor.get(JAVA_INT, 0) < FIRST_STATEMENT;
    }

    public List<Cursor> children() {
        return unit.children(cursor);
    }

    /** This node and all under it, each before its children. */
    public List<Cursor> subtree() {
        List<Cursor> nodes = new ArrayList<>();
        Deque<Cursor> open = new ArrayDeque<>(List.of(this));
        while (!open.isEmpty()) {
            nodes.add(open.pop());
            nodes.getLast().children().reversed().forEach(open::push);
        }
        return nodes;
    }

    public String name() {
        return text("getCursorSpelling");
    }

    /** The name that the linker sees. */
    public String linkName() {
        return text("Cursor_getMangling");
    }

    public String comment() {
        return text("Cursor_getRawCommentText");
    }

    /** A declaration with its macros expanded. */
    public String expanded() {
        return unit.clang.text(unit.clang
                .function("getCursorPrettyPrinted", STRING, CURSOR, ADDRESS)
                .callPointer(unit.arena, cursor, MemorySegment.NULL));
    }

    public Position position() {
        return unit.position(struct("getCursorLocation", LOCATION));
    }

    public Position start() {
        return edge("getRangeStart");
    }

    public Position end() {
        return edge("getRangeEnd");
    }

    public String includedFile() {
        return unit.fileName(
                unit.clang.function("getIncludedFile", ADDRESS, CURSOR).callPointer(cursor));
    }

    public ClangType type() {
        return new ClangType(unit, struct("getCursorType", TYPE));
    }

    /** What a typedef stands for, or an enum's integer type. */
    public ClangType underlyingType() {
        return new ClangType(
                unit, struct(kind() == Kind.ENUM ? "getEnumDeclIntegerType" : "getTypedefDeclUnderlyingType", TYPE));
    }

    /** The declaration that a use refers to. */
    public Cursor referenced() {
        return new Cursor(unit, struct("getCursorReferenced", CURSOR));
    }

    /** Of kind {@link Kind#OTHER} if there is none. */
    public Cursor definition() {
        return new Cursor(unit, struct("getCursorDefinition", CURSOR));
    }

    /** The struct that a field belongs to, past any anonymous ones. */
    public Cursor owner() {
        Cursor parent = new Cursor(unit, struct("getCursorSemanticParent", CURSOR));
        return parent.isAnonymousMember() ? parent.owner() : parent;
    }

    public List<String> parameterNames() {
        return IntStream.range(0, number("Cursor_getNumArguments"))
                .mapToObj(i -> new Cursor(
                                unit,
                                unit.clang
                                        .function("Cursor_getArgument", CURSOR, CURSOR, JAVA_INT)
                                        .callPointer(unit.arena, cursor, i))
                        .name())
                .toList();
    }

    public boolean isInSystemHeader() {
        return unit.clang
                        .function("Location_isInSystemHeader", JAVA_INT, LOCATION)
                        .callInt(struct("getCursorLocation", LOCATION))
                != 0;
    }

    public boolean isDefinition() {
        return number("isCursorDefinition") != 0;
    }

    /** Whether it is a struct or a union whose fields count as those of the one around it. */
    public boolean isAnonymousMember() {
        return number("Cursor_isAnonymousRecordDecl") != 0;
    }

    public boolean isDeprecated() {
        return number("getCursorAvailability") == DEPRECATED;
    }

    public boolean isUnavailable() {
        return number("getCursorAvailability") == UNAVAILABLE;
    }

    public boolean isStatic() {
        return number("getCursorLinkage") == INTERNAL_LINKAGE;
    }

    /** A bit-field's width, or 0. */
    public int bits() {
        return Math.max(0, number("getFieldDeclBitWidth"));
    }

    public long enumValue() {
        return unit.clang
                .function("getEnumConstantDeclValue", JAVA_LONG, CURSOR)
                .callLong(cursor);
    }

    /** The value of an expression or of a variable's initializer, if it is a constant integer. */
    public OptionalLong integer() {
        MemorySegment result =
                unit.clang.function("Cursor_Evaluate", ADDRESS, CURSOR).callPointer(cursor);
        if (result.address() == 0) {
            return OptionalLong.empty();
        }
        OptionalLong value =
                unit.clang.function("EvalResult_getKind", JAVA_INT, ADDRESS).callInt(result) == INTEGER_RESULT
                        ? OptionalLong.of(unit.clang
                                .function("EvalResult_getAsLongLong", JAVA_LONG, ADDRESS)
                                .callLong(result))
                        : OptionalLong.empty();
        unit.clang.function("EvalResult_dispose", null, ADDRESS).run(result);
        return value;
    }

    private Position edge(String function) {
        return unit.position(unit.clang
                .function(function, LOCATION, RANGE)
                .callPointer(unit.arena, struct("getCursorExtent", RANGE)));
    }

    private int number(String function) {
        return unit.clang.function(function, JAVA_INT, CURSOR).callInt(cursor);
    }

    private String text(String function) {
        return unit.clang.text(struct(function, STRING));
    }

    private MemorySegment struct(String function, StructLayout result) {
        return unit.clang.function(function, result, CURSOR).callPointer(unit.arena, cursor);
    }
}
