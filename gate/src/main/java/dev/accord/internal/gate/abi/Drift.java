package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Invocation;
import dev.accord.internal.gate.surface.Member;
import dev.accord.internal.gate.surface.Place;
import dev.accord.internal.gate.surface.SpecSurface;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.gate.surface.Types;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CType;
import dev.accord.internal.model.Omission;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.results.Glob;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Where a written spec and headers disagree. A spec says less than headers do, so only what it states is compared:
 * a pointer to void stands for any pointer, and const does not count.
 */
public final class Drift {
    private final Surface spec;
    private final Surface headers;
    private final Set<String> optional;
    private final Api api;
    private final boolean specIsOld;
    private final Types specTypes;
    private final Types headerTypes;
    private final Set<String> compared = new HashSet<>();
    private final List<Change> changes = new ArrayList<>();

    private Drift(Api api, Surface headers, boolean specIsOld) {
        SpecSurface described = new SpecSurface(api);
        spec = described.surface();
        optional = described.optional();
        this.headers = headers;
        this.specIsOld = specIsOld;
        this.api = api;
        specTypes = new Types(spec);
        headerTypes = new Types(headers);
    }

    /** What only the old side has is breaking, and what only the new side has is compatible. */
    public static List<Change> diff(Api api, Surface headers, boolean specIsOld) {
        Drift drift = new Drift(api, headers, specIsOld);
        drift.compare();
        return drift.changes;
    }

    private void compare() {
        Map<String, String> successors = spec.successorsIn(headers);
        Set<String> mentioned = headerTypes.mentioned();
        for (Symbol stated : spec.symbols().values()) {
            Symbol real = headers.symbols().get(stated.name());
            if (real != null) {
                compare(stated, real);
                String home = successors.get(stated.place().header());
                if (!(real instanceof Symbol.Aggregate it && it.isOpaque())
                        && !(stated instanceof Symbol.Aggregate own && own.isOpaque())
                        && (home == null || !headers.gives(home, real.name()))
                        && !optional.contains(real.name())) {
                    differ(
                            stated,
                            stated.place(),
                            Severity.RISKY,
                            "it",
                            "in " + stated.place().header(),
                            "in " + real.place().header());
                }
            } else if (!optional.contains(stated.name())
                    && !mentioned.contains(stated.name())
                    && !standsForUnnamed(stated)) {
                onlyInSpec(stated, stated.place(), "the " + stated.noun());
            }
        }
        Set<String> listed = new HashSet<>();
        successors.values().forEach(it -> listed.addAll(headers.reachOf(it)));
        headers.headers().values().stream()
                .filter(it -> !listed.contains(it.name()) && !isOmitted(it.name()))
                .forEach(it -> changes.add(new Change(
                        ChangeKind.DRIFT,
                        specIsOld ? Severity.COMPATIBLE : Severity.BREAKING,
                        it.name(),
                        "the header is not in the spec",
                        it.span())));
        for (Symbol real : headers.symbols().values()) {
            boolean slight = PresenceChanges.isPrivate(real)
                    || (real instanceof Symbol.Macro macro && macro.isDecoration())
                    || (real instanceof Symbol.Aggregate it && (it.isOpaque() || it.isUnnamed()));
            if (!slight
                    && !spec.symbols().containsKey(real.name())
                    && listed.contains(real.place().header())
                    && !isOmitted(real.bareName())
                    && !isOmitted(real.place().header())) {
                onlyInHeaders(real, real.place(), "the " + real.noun());
            }
        }
    }

    /** Whether the spec names a type that the headers only spell out, as that of a field. */
    private boolean standsForUnnamed(Symbol stated) {
        return spec.all(Symbol.Aggregate.class).stream()
                .anyMatch(owner -> headers.symbols().get(owner.name()) instanceof Symbol.Aggregate real
                        && owner.members().stream()
                                .anyMatch(it -> specTypes
                                                .aggregate(it.type())
                                                .filter(stated::equals)
                                                .isPresent()
                                        && real.member(it.name())
                                                .flatMap(field -> headerTypes.aggregate(field.type()))
                                                .filter(Symbol.Aggregate::isUnnamed)
                                                .isPresent()));
    }

    private boolean isOmitted(String name) {
        return omits(api, name);
    }

    /** Whether a spec says that it leaves out a symbol or a header. */
    public static boolean omits(Api api, String name) {
        return api.all(Omission.class).stream()
                .flatMap(it -> it.patterns().stream())
                .anyMatch(it -> Glob.matches(it, name));
    }

    private void compare(Symbol stated, Symbol real) {
        Symbol said = spec.resolve(stated.name()).orElse(stated);
        Symbol found = headers.resolve(real.name()).orElse(real);
        if (real.place().deprecated() && !stated.place().deprecated() && !(real instanceof Symbol.Macro)) {
            differ(stated, stated.place(), Severity.COMPATIBLE, "it", "current", "deprecated");
        }
        if (said instanceof Symbol.Routine routine && found instanceof Symbol.Routine other) {
            routine(routine, other);
        } else if (PresenceChanges.isType(said) && PresenceChanges.isType(found)) {
            CType type = new CType.Named(stated.name());
            specTypes
                    .aggregate(type)
                    .flatMap(it -> headerTypes.aggregate(type).map(other -> new Sides.Kept<>(it, other)))
                    .ifPresentOrElse(
                            it -> aggregate(it.was(), it.is()),
                            () -> type(stated, stated.place(), "it", specTypes.core(type), headerTypes.core(type)));
        } else if (said instanceof Symbol.Variable variable && found instanceof Symbol.Variable other) {
            type(stated, stated.place(), "it", variable.type(), other.type());
        } else if (isComputed(said) && isComputed(found)) {
            computed(said, found);
        } else if (!(said instanceof Symbol.Variable && isComputed(found))
                && !(said instanceof Symbol.Routine && found instanceof Symbol.Macro)) {
            differ(stated, stated.place(), Severity.BREAKING, "it", "a " + said.noun(), "a " + found.noun());
        }
    }

    private static boolean isComputed(Symbol symbol) {
        return symbol instanceof Symbol.Value || symbol instanceof Symbol.Macro;
    }

    private void computed(Symbol said, Symbol found) {
        int arity = said instanceof Symbol.Macro macro && macro.parameters() != null
                ? macro.parameters().size()
                : 0;
        List<Long> arguments =
                LongStream.range(0, arity).mapToObj(i -> 3 + i * 0x12345).toList();
        OptionalLong stated = new Calculator(spec).apply(said.name(), arguments);
        OptionalLong real = new Calculator(headers).apply(found.name(), arguments);
        if (stated.isPresent()
                && real.isPresent()
                && !stated.equals(real)
                && !(said instanceof Symbol.Value value
                        && value.carrier().narrow(real.getAsLong()) == value.value()
                        && value.carrier().bits() == Integer.SIZE)) {
            differ(
                    said,
                    said.place(),
                    Severity.BREAKING,
                    arity == 0 ? "it" : "for " + arguments + " it",
                    describe(said, stated.getAsLong()),
                    describe(found, real.getAsLong()));
        }
    }

    private static String describe(Symbol symbol, long value) {
        return symbol instanceof Symbol.Value it ? it.describe() : Long.toString(value);
    }

    private void routine(Symbol.Routine said, Symbol.Routine found) {
        if (said.parameters().size() != found.parameters().size()
                || said.type().variadic() != found.type().variadic()) {
            differ(
                    said,
                    said.place(),
                    Severity.BREAKING,
                    "its list of parameters",
                    said.parameters(),
                    found.parameters());
            return;
        }
        type(
                said,
                said.place(),
                "its result",
                said.type().result(),
                found.type().result());
        for (int i = 0; i < said.parameters().size(); i++) {
            type(
                    said,
                    said.place(),
                    said.parameters().get(i),
                    said.type().parameters().get(i),
                    found.type().parameters().get(i));
        }
        if ((said.body() == null) != (found.body() == null) && !optional.contains(said.name())) {
            differ(
                    said,
                    said.place(),
                    Severity.RISKY,
                    "it",
                    said.body() == null ? "exported" : "inline",
                    found.body() == null ? "exported" : "inline");
            return;
        }
        for (Invocation call : said.calls()) {
            List<Invocation> same = found.calls().stream()
                    .filter(it -> it.target().equals(call.target()))
                    .toList();
            if (same.isEmpty() && !optional.contains(said.name())) {
                differ(
                        said,
                        said.place(),
                        Severity.BREAKING,
                        "its call",
                        call.target(),
                        found.calls().isEmpty()
                                ? "absent"
                                : found.calls().getFirst().target());
            } else if (same.stream().anyMatch(it -> it.guarded() != call.guarded())) {
                differ(
                        said,
                        said.place(),
                        Severity.RISKY,
                        "its call",
                        call.guarded() ? "guarded" : "unguarded",
                        call.guarded() ? "unguarded" : "guarded");
            }
        }
    }

    private void aggregate(Symbol.Aggregate said, Symbol.Aggregate found) {
        if (said.isOpaque() || found.isOpaque() || !compared.add(said.name())) {
            return;
        }
        for (Member member : said.members()) {
            found.member(member.name())
                    .ifPresentOrElse(
                            real -> {
                                type(said, member.place(), "the field " + member.name(), member.type(), real.type());
                                if (member.bits() != real.bits()) {
                                    differ(
                                            said,
                                            member.place(),
                                            Severity.BREAKING,
                                            "the width of " + member.name(),
                                            member.bits(),
                                            real.bits());
                                }
                            },
                            () -> onlyInSpec(said, member.place(), "the field " + member.name()));
        }
        List<Member> listed = found.members().stream()
                .filter(it -> said.member(it.name()).isPresent())
                .toList();
        // Of the members of an anonymous union, a spec can list only one.
        found.members().stream()
                .filter(real -> !listed.contains(real)
                        && (found.union() || listed.stream().noneMatch(it -> it.offset() == real.offset()))
                        && !isOmitted(said.bareName() + "." + real.name()))
                .forEach(it -> onlyInHeaders(said, it.place(), "the field " + it.name()));
        List<String> order = said.members().stream()
                .map(Member::name)
                .filter(it -> found.member(it).isPresent())
                .toList();
        List<String> realOrder = listed.stream().map(Member::name).toList();
        if (!found.union() && !order.equals(realOrder)) {
            differ(said, said.place(), Severity.BREAKING, "the order of its fields", order, realOrder);
        }
    }

    private void type(Symbol owner, Place place, String subject, CType said, CType found) {
        if (!alike(said, found)) {
            differ(owner, place, Severity.BREAKING, subject, said, found);
        }
    }

    private boolean alike(CType said, CType found) {
        CType stated = specTypes.core(said);
        CType real = headerTypes.core(found);
        Primitive number =
                specTypes.integer(said).or(() -> headerTypes.integer(said)).orElse(null);
        if (number != null) {
            return headerTypes
                    .integer(found)
                    .filter(it -> it.bits() == number.bits()
                            && (it.signed() == number.signed()
                                    || it.bits() == Byte.SIZE
                                    || specTypes.isEnum(said)
                                    || headerTypes.isEnum(found)))
                    .isPresent();
        }
        Symbol.Aggregate named = specTypes.aggregate(said).orElse(null);
        Symbol.Aggregate other = headerTypes.aggregate(found).orElse(null);
        if (named != null && other != null && other.isUnnamed()) {
            aggregate(named, other);
            return true;
        }
        return switch (stated) {
            case CType.Pointer(CType target) ->
                real instanceof CType.Pointer it
                        && (specTypes.core(target).equals(CType.Named.VOID)
                                || headerTypes.core(it.target()).equals(CType.Named.VOID)
                                || alike(target, it.target()));
            case CType.Array array ->
                real instanceof CType.Array it
                        && (array.length() == it.length() || Math.max(array.length(), it.length()) <= 0)
                        && alike(array.element(), it.element());
            case CType.Signature one ->
                real instanceof CType.Signature it
                        && one.parameters().size() == it.parameters().size()
                        && alike(one.result(), it.result())
                        && IntStream.range(0, one.parameters().size())
                                .allMatch(i -> alike(
                                        one.parameters().get(i), it.parameters().get(i)));
            case CType.Named _, CType.Const _ ->
                stated.equals(Types.ANY) || headerTypes.core(stated).equals(real);
        };
    }

    private void differ(Symbol owner, Place place, Severity severity, String subject, Object said, Object found) {
        add(owner, place, severity, subject + " is " + said + " in the spec, and " + found + " in the headers");
    }

    private void onlyInSpec(Symbol owner, Place place, String subject) {
        add(
                owner,
                place,
                specIsOld ? Severity.BREAKING : Severity.COMPATIBLE,
                subject + " is in the spec, and not in the headers");
    }

    private void onlyInHeaders(Symbol owner, Place place, String subject) {
        add(
                owner,
                place,
                specIsOld ? Severity.COMPATIBLE : Severity.BREAKING,
                subject + " is in the headers, and not in the spec");
    }

    private void add(Symbol owner, Place place, Severity severity, String message) {
        changes.add(new Change(ChangeKind.DRIFT, severity, owner.bareName(), message, place.span()));
    }
}
