package dev.accord.internal.generator.c;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;

/** The statements of a helper: its calls, each followed by what undoes the earlier ones if it fails. */
final class HelperBody {
    /** A C expression, and whether it is the address of a struct, where otherwise it is the value itself. */
    private record Operand(String text, Type type, boolean address) {}

    private final Spelling spelling;
    private final Api api;
    private final CNames c;
    private final Function helper;
    private final String status;
    private final List<String> lines = new ArrayList<>();
    private final List<String> reads = new ArrayList<>();
    private final Set<String> locals = new HashSet<>();

    /** What has been made so far, oldest first, with the values that each holds. */
    private final SequencedMap<String, Set<String>> made = new LinkedHashMap<>();

    HelperBody(Spelling spelling, Function helper, Clause.Does does) {
        this.spelling = spelling;
        this.api = spelling.api();
        this.c = spelling.c();
        this.helper = helper;
        this.status = fresh("status");
        api.outputs(helper).stream().filter(it -> it.type().optional()).forEach(this::keepUnwanted);
        if (does.calls().stream()
                .anyMatch(it -> api.function(it.function().text()).returns() instanceof Returns.Status)) {
            lines.add(CText.line("statement", CNames.declare(c.returns(helper), status)));
        }
        does.calls().forEach(this::call);
        lines.add(CText.line("returning", "0"));
    }

    List<String> lines() {
        return lines;
    }

    /** The structs that it looks into. */
    List<String> reads() {
        return reads;
    }

    private String fresh(String name) {
        return helper.parameter(name).isPresent() || !locals.add(name) ? fresh(name + "_") : name;
    }

    /** Later calls may need an output that the caller has no use for. */
    private void keepUnwanted(Parameter output) {
        String name = spelling.local(output.name());
        String own = fresh("own_" + output.name());
        Type type = api.type(output.type());
        lines.add(CText.line("statement", CNames.declare(isStorage(type) ? c.type(type) : c.value(type), own)));
        lines.add(CText.block("when", "!" + name, List.of(CText.line("assignment", name, "&" + own))));
    }

    private void call(Call call) {
        Function callee = api.function(call.function().text());
        List<String> arguments = callee.parameters().stream()
                .map(it -> call.argument(it.name())
                        .map(value -> argument(value, it))
                        .orElseGet(() -> spelling.zero(c.parameter(it))))
                .toList();
        String name = c.function(callee);
        switch (callee.returns()) {
            case Returns.Status _ -> {
                lines.add(CText.line("statement", CText.parenthesized(status + " = " + name, arguments)));
                lines.add(CText.block("when", status + " != 0", undo(status)));
            }
            case Returns.Count _ -> {
                String count = fresh(callee.name() + "_count");
                lines.add(CText.line(
                        "statement",
                        CText.parenthesized(CNames.declare(c.returns(callee), count) + " = " + name, arguments)));
                lines.add(CText.block("when", count + " < 0", undo("(" + c.returns(helper) + ")" + count)));
            }
            case Returns.Nothing _, Returns.Plain _ ->
                lines.add(CText.line(
                        "statement", callee.isAccessor() ? "(void)" + name : CText.parenthesized(name, arguments)));
        }
        remember(call, callee);
    }

    private void remember(Call call, Function callee) {
        java.util.function.Function<Name, String> passed =
                it -> call.argument(it.text()).map(Expr::toString).orElse("");
        callee.clauses(Clause.Releases.class).forEach(it -> made.remove(passed.apply(it.parameter())));
        callee.clauses(Clause.Binds.class)
                .forEach(it -> made.getOrDefault(passed.apply(it.holder()), new HashSet<>())
                        .add(passed.apply(it.held())));
        Set<String> inputs = api.inputs(callee).stream()
                .flatMap(it -> call.argument(it.name()).stream())
                .map(Expr::toString)
                .collect(Collectors.toSet());
        api.outputs(callee)
                .forEach(it -> made.put(call.argument(it.name()).orElseThrow().toString(), new HashSet<>(inputs)));
    }

    /** The newest goes first, unless another still holds it. */
    private List<String> undo(String result) {
        List<String> undo = new ArrayList<>();
        SequencedMap<String, Set<String>> left = new LinkedHashMap<>(made);
        while (!left.isEmpty()) {
            String next = left.reversed().keySet().stream()
                    .filter(name -> left.values().stream().noneMatch(held -> held.contains(name)))
                    .findFirst()
                    .orElse(left.lastEntry().getKey());
            left.remove(next);
            release(helper.parameter(next).orElseThrow(), undo);
        }
        undo.add(CText.line("returning", result));
        return undo;
    }

    private void release(Parameter output, List<String> undo) {
        Type type = api.type(output.type());
        Expr value = new Expr.Variable(output.name(), output.span());
        api.releaser(type).filter(it -> it.isHost() && !it.equals(helper)).ifPresent(releaser -> {
            Parameter released = releaser.parameters().stream()
                    .filter(it -> api.isA(type, api.type(it.type())))
                    .findFirst()
                    .orElseThrow();
            List<String> arguments = releaser.parameters().stream()
                    .map(it -> it.equals(released) ? argument(value, it) : spelling.zero(c.parameter(it)))
                    .toList();
            undo.add(CText.line("statement", CText.parenthesized(c.function(releaser), arguments)));
            undo.add(CText.line("assignment", operand(value).text(), spelling.zero(c.value(type))));
        });
    }

    private String argument(Expr value, Parameter wanted) {
        Type type = api.type(wanted.type());
        if (value instanceof Expr.Null) {
            return spelling.zero(c.parameter(wanted));
        }
        if (value.variables().findAny().isEmpty()) {
            return spelling.constant(value, type);
        }
        if (value instanceof Expr.Binary union) {
            return argument(union.left(), wanted) + " | " + argument(union.right(), wanted);
        }
        Operand operand = operand(value);
        if (isStorage(type) && !wanted.type().isArray()) {
            reads.addAll(wanted.byValue() ? List.of(spelling.tag((Struct) type)) : List.of());
            return (operand.address() == wanted.byValue() ? (wanted.byValue() ? "*" : "&") : "") + operand.text();
        }
        String text = isIndirect(wanted) ? spelling.local(value.toString()) : operand.text();
        boolean upcast = type instanceof Handle && !c.type(type).equals(c.type(operand.type()));
        return upcast ? "(" + c.parameter(wanted) + ")" + text : text;
    }

    private Operand operand(Expr path) {
        if (path instanceof Expr.Select select) {
            Operand owner = operand(select.target());
            Struct struct = (Struct) owner.type();
            TypeRef field = struct.field(select.field()).orElseThrow().type();
            reads.add(spelling.tag(struct));
            String target = owner.text().startsWith("*") ? "(" + owner.text() + ")" : owner.text();
            return new Operand(
                    target + (owner.address() ? "->" : ".") + spelling.local(select.field()),
                    api.type(field),
                    field.optional());
        }
        Parameter own = helper.parameter(path.toString()).orElseThrow();
        return new Operand(
                (isIndirect(own) ? "*" : "") + spelling.local(own.name()), api.type(own.type()), !own.byValue());
    }

    /** Whether C has a pointer to the variable that takes the value. */
    private boolean isIndirect(Parameter parameter) {
        Type type = api.type(parameter.type());
        return parameter.direction() != Parameter.Direction.IN
                && !(parameter.type().isArray()
                        || type == Builtin.BYTES
                        || type instanceof DeviceHandle
                        || isStorage(type));
    }

    private static boolean isStorage(Type type) {
        return type instanceof Struct struct && struct.ownership() == null;
    }
}
