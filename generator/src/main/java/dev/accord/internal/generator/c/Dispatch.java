package dev.accord.internal.generator.c;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Table;
import dev.accord.internal.model.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Ops tables, the structs of the handles that point to them, and the calls through them. */
final class Dispatch {
    /** The table that a call goes through, and the C path to it from the handle. */
    private record Route(Table table, String path) {}

    private record Guard(String ops, String size, String table, String slot, String code) {}

    private final Spelling spelling;
    private final Comments comments;
    private final Api api;
    private final Map<String, Function> callers = new HashMap<>();

    Dispatch(Spelling spelling, Comments comments) {
        this.spelling = spelling;
        this.comments = comments;
        this.api = spelling.api();
        for (Function function : api.all(Function.class)) {
            for (Clause.Via via : function.isHost() ? function.clauses(Clause.Via.class) : List.<Clause.Via>of()) {
                Function first =
                        callers.putIfAbsent(route(function, via).table().name() + "." + via.slot(), function);
                if (first != null && !shape(first).equals(shape(function))) {
                    throw Spelling.noCForm(
                            function,
                            function.name() + " and " + first.name() + " share the slot " + via.slot()
                                    + ", and differ in their types",
                            "give each its own slot");
                }
            }
        }
    }

    private List<String> shape(Function function) {
        return Stream.concat(
                        Stream.of(spelling.c().returns(function)),
                        function.parameters().stream().map(spelling.c()::parameter))
                .toList();
    }

    /** The function whose signature a slot has. */
    Optional<Function> caller(Table table, Table.Slot slot) {
        return Optional.ofNullable(callers.get(table.name() + "." + slot.name()));
    }

    static String sizeField(Table table) {
        return table.slots().stream().anyMatch(it -> it.name().equals("size")) ? "table_size" : "size";
    }

    List<String> members(Table table) {
        List<String> members = new ArrayList<>(List.of(CText.line("statement", "size_t " + sizeField(table))));
        for (Table.Slot slot : table.slots()) {
            if (slot.cType() != null) {
                members.add(CText.commented(
                        comments.of(slot), CText.line("statement", slot.cType().declare(spelling.local(slot.name())))));
                continue;
            }
            String pointer = "(*" + spelling.local(slot.name()) + ")";
            members.add(caller(table, slot)
                    .map(it -> CText.commented(
                            comments.of(slot),
                            CText.line("statement", spelling.signature(spelling.head(it, pointer), it))))
                    .orElseGet(() -> CText.commented(
                            comments.of(slot, "Reserved."), CText.line("statement", "void " + pointer + "(void)"))));
        }
        return members;
    }

    /** Empty for a handle that has no tables, and so stays opaque. */
    List<String> members(Handle handle) {
        List<String> members = new ArrayList<>();
        api.lineage(handle).stream()
                .skip(1)
                .limit(1)
                .filter(base -> !members(base).isEmpty())
                .forEach(base -> members.add(CNames.declare(spelling.tag(base), baseField(base))));
        SortedMap<Span, String> own =
                new TreeMap<>(Comparator.comparingInt(Span::line).thenComparingInt(Span::column));
        handle.ops()
                .forEach(ops -> own.put(
                        ops.field().span(),
                        "const " + CNames.pointerTo(tableType(ops))
                                + spelling.local(ops.field().text())));
        handle.fields().forEach(field -> own.put(field.span(), new Structs(spelling, comments).declaration(field)));
        members.addAll(own.values());
        if (!members.isEmpty() && Spelt.of(spelling.c().type(handle)).isStandard()) {
            throw Spelling.noCForm(
                    handle,
                    handle.name() + " has an ops table, and its C type points to no struct",
                    "drop its `c` spelling");
        }
        return members.stream().map(it -> CText.line("statement", it)).toList();
    }

    /** A table that a later version adds keeps its place as a plain pointer. */
    private String tableType(Handle.Ops ops) {
        Table table = api.tables().get(ops.table().text());
        return table == null ? "void" : spelling.c().table(table);
    }

    private String baseField(Handle base) {
        return spelling.local(Words.snake(base.name()));
    }

    List<String> body(Function function, Clause.Via via) {
        Route route = route(function, via);
        String slot = spelling.local(via.slot().text());
        boolean returns = !(function.returns() instanceof Returns.Nothing);
        List<String> body = new ArrayList<>();
        if (via.guarded()) {
            String code = spelling.failure(
                    requireNonNull(api.settings().unsupported()).text());
            body.add(CText.render(
                    "guard",
                    new Guard(
                            route.path(), sizeField(route.table()), spelling.c().table(route.table()), slot, code)));
        }
        body.add(CText.line(
                "statement",
                CText.parenthesized(
                        (returns ? "return " : "") + route.path() + "->" + slot,
                        function.parameters().stream()
                                .map(it -> spelling.local(it.name()))
                                .toList())));
        return body;
    }

    /** The structs that a call looks into. */
    List<String> reads(Function function, Clause.Via via) {
        return List.of(
                spelling.tag(handle(function, via)),
                Spelt.of(spelling.c().table(route(function, via).table())).tag("struct"));
    }

    private Handle handle(Function function, Clause.Via via) {
        return (Handle) api.type(
                function.parameter(via.parameter().text()).orElseThrow().type());
    }

    private Route route(Function function, Clause.Via via) {
        Parameter parameter = function.parameter(via.parameter().text()).orElseThrow();
        String name = spelling.local(parameter.name());
        List<Handle> lineage = api.lineage(handle(function, via));
        List<String> fields = new ArrayList<>();
        for (Handle handle : lineage) {
            if (!handle.equals(lineage.getFirst())) {
                fields.add(baseField(handle));
            }
            for (Handle.Ops ops : handle.ops()) {
                Table table = api.tables().get(ops.table().text());
                if (ops.field().text().equals(via.ops().text())
                        && table != null
                        && table.slots().stream()
                                .anyMatch(it -> it.name().equals(via.slot().text()))) {
                    fields.add(spelling.local(ops.field().text()));
                    return new Route(
                            table,
                            (parameter.direction() == Parameter.Direction.IN ? name : "(*" + name + ")") + "->"
                                    + String.join(".", fields));
                }
            }
        }
        throw Spelling.noCForm(
                function,
                "this version has " + function.name() + ", but not its slot " + via.slot(),
                "give both the same `since`");
    }
}
