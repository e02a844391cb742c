package dev.accord.internal.conformance.reproduce;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import dev.accord.internal.model.Words;
import dev.accord.internal.results.Condition;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Term;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Spells the terms of one rank's trace in C. Building a struct takes statements, which go before the one that uses it. */
final class CTerms {
    private final Api api;
    private final CNames c;
    private final Scope scope;

    CTerms(Scope scope) {
        this.api = scope.program.api;
        this.c = new CNames(api);
        this.scope = scope;
    }

    String term(Term term) {
        return switch (term) {
            case Term.Int(long value) ->
                value == (int) value ? Long.toString(value) : "0x" + Long.toHexString(value) + "u";
            case Term.Real(double value) -> Double.toHexString(value);
            case Term.Items(List<Term> values) ->
                values.isEmpty() ? "{0}" : values.stream().map(this::element).collect(joining(", ", "{", "}"));
            case Term.Unwritten(String type)
            when api.types().get(type) instanceof Callback callback -> scope.program.callback(callback);
            case Term.Unwritten(String type) ->
                throw BadInputException.usage("the case passes a " + type + ", which is a Java object", null);
            case Term.Symbols symbols -> symbols(symbols);
            case Term.Text(String value) -> string(value);
            case Term.Null _ -> "NULL";
            case Term.Apply apply ->
                apply.arguments().stream().map(this::term).collect(joining(", ", apply.function() + "(", ")"));
            case Term.Variable(String variable) -> scope.name(variable);
            case Term.CodeOf(String returned) -> "CODE(" + scope.name(returned) + ")";
            case Term.Offset offset -> term(offset.base()) + " + " + offset.amount();
            case Term.AddressOf(Term pointer) -> "(uintptr_t)(" + term(pointer) + ")";
            case Term.Select select -> select(select);
            case Term.Element element -> term(element.array()) + "[" + element.index() + "]";
            case Term.At at -> "((" + CNames.pointerTo(pointee(at)) + ")(" + term(at.start()) + "))";
            case Term.Fields record -> struct(record);
        };
    }

    String pointee(Term.At at) {
        return c.type(api.type(at.type()));
    }

    String condition(Condition condition) {
        String actual = term(condition.actual());
        String expected = term(condition.expected());
        String operand = expected.contains(" ") ? "(" + expected + ")" : expected;
        return switch (condition.relation()) {
            case EQUAL -> actual + " == " + operand;
            case AMONG ->
                ((Term.Items) condition.expected())
                        .values().stream()
                                .map(it -> condition(new Condition(condition.actual(), Condition.Relation.EQUAL, it)))
                                .collect(joining(" || "));
            case UNEQUAL -> actual + " != " + operand;
            case AT_LEAST -> actual + " >= " + operand;
            case ABOVE -> actual + " > " + operand;
            case HAS -> "(" + actual + " & " + operand + ") == " + operand;
            case LACKS -> "(" + actual + " & " + operand + ") == 0";
            case WITHIN -> "(" + actual + " & ~(uint64_t)" + operand + ") == 0";
        };
    }

    /** An array that lasts as long as the rank's function. */
    String array(Type element, Term items) {
        return "(" + c.type(element) + "[])"
                + (element instanceof Handle && items instanceof Term.Items(List<Term> handles) && !handles.isEmpty()
                        ? handles.stream().map(it -> as(element, it)).collect(joining(", ", "{", "}"))
                        : term(items));
    }

    /** An address that lies in no buffer of the trace is a number there. */
    static boolean isBareAddress(Type type, Term value) {
        return !type.isScalar() && value instanceof Term.Int;
    }

    /** A handle may be of a type that is derived from the one that its place has. */
    private String as(Type type, Term value) {
        if (isBareAddress(type, value)) {
            return "(void *)" + term(value);
        }
        return (type instanceof Handle ? "(" + c.value(type) + ")" : "") + term(value);
    }

    static String string(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (byte b : text.getBytes(UTF_8)) {
            quoted.append(
                    b >= ' ' && b < 127 && "\"\\?".indexOf(b) < 0
                            ? Character.toString(b)
                            : String.format(Locale.ROOT, "\\%03o", b & 0xFF));
        }
        return quoted + "\"";
    }

    /** An array holds a struct itself, and a term gives a pointer to it. */
    private String element(Term term) {
        return (term instanceof Term.Fields ? "*" : "") + term(term);
    }

    /** A struct's field. A step along a list skips the entries that the reproducer has taken out of it. */
    private String select(Term.Select select) {
        int depth = 0;
        Term root = select;
        while (root instanceof Term.Select link && link.field().equals(Step.Keep.LINK)) {
            root = link.struct();
            depth++;
        }
        List<Integer> kept = root instanceof Term.Variable(String list) ? scope.keptOf(list) : null;
        if (kept != null && kept.contains(depth)) {
            return term(root) + ("->" + Step.Keep.LINK).repeat(kept.indexOf(depth));
        }
        // Every struct is held by pointer or in an array, except an array's own element.
        return term(select.struct())
                + (select.struct() instanceof Term.Element ? "." : "->")
                + CNames.identifier(select.field());
    }

    private String symbols(Term.Symbols symbols) {
        Enumeration enumeration = declared(symbols.type(), Enumeration.class);
        String prefix = c.memberPrefix(enumeration);
        // A bit that was given a new name is a number, since the headers may have either.
        List<Enumeration.Member> members = enumeration.membersOf(symbols.value());
        long renamed = members.stream()
                .filter(old -> old.history().removed() != null
                        && members.stream().anyMatch(it -> !it.equals(old) && it.value() == old.value()))
                .mapToLong(Enumeration.Member::value)
                .reduce(0, (a, b) -> a | b);
        return enumeration.describe(symbols.value() & ~renamed, prefix)
                + (renamed == 0 ? "" : " | 0x" + Long.toHexString(renamed) + "u");
    }

    private String struct(Term.Fields record) {
        Struct type = declared(record.type(), Struct.class);
        if (record.base() != null) {
            String base = term(record.base());
            assign(base, record, false);
            return base;
        }
        if (type.isView()) {
            // The member that is set stands for the whole.
            return record.fields().values().stream()
                    .max(Comparator.comparingInt(it ->
                            it instanceof Term.Fields member ? member.fields().size() : 0))
                    .map(this::term)
                    .orElse("NULL");
        }
        String variable = scope.fresh(Words.snake(type.name()));
        Struct.Ownership ownership = type.ownership();
        if (ownership == null) {
            scope.add(c.type(type) + " " + variable + "[1] = {0};");
        } else {
            scope.add(CNames.declare(c.value(type), variable) + " = "
                    + c.function(api.function(ownership.allocator().text())) + "();");
        }
        assign(variable, record, ownership != null);
        return variable;
    }

    /** In a struct from the library's allocator, the inner structs are there already, and the library frees the strings. */
    private void assign(String pointer, Term.Fields record, boolean libraryOwned) {
        Struct type = declared(record.type(), Struct.class);
        type.fields().stream()
                .filter(it -> it.holdsSize() && record.base() == null)
                .forEach(
                        it -> scope.add(pointer + "->" + CNames.identifier(it.name()) + " = sizeof *" + pointer + ";"));
        record.fields().forEach((field, value) -> {
            String place = pointer + "->" + CNames.identifier(field);
            TypeRef declared = type.field(field)
                    .orElseThrow(() -> CCalls.drifted("the field " + field))
                    .type();
            switch (value) {
                case Term.Items items
                when !declared.optional() ->
                    IntStream.range(0, items.values().size())
                            .filter(i -> !items.values().get(i).equals(new Term.Int(0)))
                            .forEach(i -> scope.add(place + "[" + i + "] = "
                                    + element(items.values().get(i)) + ";"));
                case Term.Variable _, Term.Offset _, Term.Select _
                when declared.length() != null && !declared.optional() ->
                    scope.add("memcpy(%s, %s, sizeof %s);".formatted(place, term(value), place));
                case Term.Items _ -> scope.add(place + " = " + array(api.type(declared), value) + ";");
                case Term.Fields inner when !declared.optional() -> assign("(&" + place + ")", inner, libraryOwned);
                case Term.Fields inner
                when inner.base() == null ? libraryOwned : term(inner.base()).equals(place) ->
                    assign(place, inner, libraryOwned);
                case Term.Text _ when libraryOwned -> scope.add(place + " = strdup(" + term(value) + ");");
                default -> scope.add(place + " = " + as(api.type(declared), value) + ";");
            }
        });
    }

    private <T extends Type> T declared(String name, Class<T> kind) {
        if (!kind.isInstance(api.types().get(name))) {
            throw CCalls.drifted("the type " + name);
        }
        return kind.cast(api.type(name));
    }
}
