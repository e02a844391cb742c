package dev.accord.internal.gate.surface;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.model.Acknowledgement;
import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.CType;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Definition;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Generic;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Header;
import dev.accord.internal.model.JavaType;
import dev.accord.internal.model.Omission;
import dev.accord.internal.model.Profile;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Setup;
import dev.accord.internal.model.Slots;
import dev.accord.internal.model.Source;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Table;
import dev.accord.internal.model.Versions;
import dev.accord.internal.model.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The surface that a spec describes. */
public final class SpecSurface {
    private final Api api;
    private final Slots slots;
    private final CNames c;
    private final boolean imported;
    private final List<Symbol> symbols = new ArrayList<>();
    private final Set<String> optional = new HashSet<>();

    public SpecSurface(Api api) {
        this.api = api;
        this.slots = new Slots(api);
        c = new CNames(api);
        imported = api.settings().isImported();
        api.declarations().forEach(this::add);
    }

    public Surface surface() {
        return new Surface(api.settings().headers().stream().map(this::header).toList(), symbols, false);
    }

    /** The symbols that a provider's headers may have or lack: helpers, device functions, proposals, and names made up for C. */
    public Set<String> optional() {
        return Collections.unmodifiableSet(optional);
    }

    private HeaderFacts header(String name) {
        List<Header> sections = api.all(Header.class).stream()
                .filter(it -> it.name().equals(name))
                .toList();
        Map<Header.Quality, HeaderFacts.Flaw> flaws = new EnumMap<>(Header.Quality.class);
        sections.forEach(section -> section.lacks()
                .forEach(it -> flaws.put(it, new HeaderFacts.Flaw(name, "the spec says so", section.span()))));
        return new HeaderFacts(
                name,
                sections.isEmpty() ? api.span() : sections.getFirst().span(),
                sections.stream().flatMap(it -> it.includes().stream()).toList(),
                flaws);
    }

    private void add(Declaration declaration) {
        Place place = place(declaration, declaration);
        switch (declaration) {
            case Function it -> function(it, place);
            case Constant it ->
                symbols.add(new Symbol.Value(
                        name(it, c.constant(it)),
                        place,
                        it.value(),
                        requireNonNull(api.type(it.type()).carrier()),
                        null));
            case Enumeration it -> enumeration(it, place);
            case Alias it -> typedef(it, place, parse(c.type(it.carrier())));
            case Struct it -> struct(it, place);
            case Table it -> table(it, place);
            case Handle it -> handle(it, place);
            case DeviceHandle it -> symbols.add(new Symbol.Aggregate(c.type(it), place, false, null, List.of()));
            case Callback it -> {
                typedef(it, place, new CType.Pointer(signature(it.asFunction())));
                if (it.cName() == null) {
                    optional.add(c.type(it));
                }
            }
            case Definition it ->
                symbols.add(
                        it.kind() == Definition.Kind.TYPEDEF
                                ? new Symbol.Typedef(name(it, it.name()), place, parse(it.text()))
                                : new Symbol.Macro(
                                        name(it, it.name()),
                                        place,
                                        it.parameters() == null
                                                ? null
                                                : it.parameters().stream()
                                                        .map(name -> Spellings.inC(name.text()))
                                                        .toList(),
                                        it.text()));
            case Generic _,
                    JavaType _,
                    Setup _,
                    Question _,
                    Profile _,
                    Header _,
                    Acknowledgement _,
                    Source _,
                    Omission _ -> {}
        }
    }

    private void function(Function function, Place place) {
        String name = name(function, c.function(function));
        if (function.isHelper() || !function.isHost() || function.history().isUnadopted()) {
            optional.add(name);
        }
        if (function.isAccessor()) {
            symbols.add(new Symbol.Variable(name, place, parse(c.returns(function))));
            return;
        }
        List<String> parameters =
                function.parameters().stream().map(it -> name(it, it.name())).toList();
        List<Invocation> calls = new ArrayList<>(function.clauses(Clause.Calls.class).stream()
                .map(Invocation::of)
                .toList());
        function.clauses(Clause.Via.class)
                .forEach(via -> calls.add(new Invocation(
                        c.table(slots.table(function, via)),
                        CNames.identifier(via.slot().text()),
                        parameters,
                        via.guarded())));
        String body = function.body()
                .map(it -> it instanceof Clause.Inline(String text) ? text : "")
                .orElse(null);
        symbols.add(new Symbol.Routine(name, place, signature(function), parameters, body, calls));
    }

    private CType.Signature signature(Function function) {
        return new CType.Signature(
                parse(c.returns(function)),
                function.parameters().stream().map(it -> parse(c.parameter(it))).toList(),
                function.variadic());
    }

    private void enumeration(Enumeration enumeration, Place place) {
        String type = enumeration.cName();
        if (type != null && (imported || type.startsWith("enum "))) {
            symbols.add(new Symbol.EnumType(type, place, enumeration.carrier()));
        } else {
            typedef(enumeration, place, parse(c.type(enumeration.carrier())));
        }
        Map<Long, String> retired = new LinkedHashMap<>();
        enumeration.retired().forEach(it -> retired.put(it.value(), it.name()));
        Group group = new Group(enumeration.name(), type, enumeration.isBits(), retired);
        enumeration.members().stream()
                .filter(it ->
                        enumeration.history().isUnadopted() || it.history().isUnadopted())
                .forEach(it -> optional.add(name(it, c.member(enumeration, it))));
        enumeration
                .members()
                .forEach(it -> symbols.add(new Symbol.Value(
                        name(it, c.member(enumeration, it)),
                        place(enumeration, it),
                        it.value(),
                        enumeration.carrier(),
                        group)));
    }

    private void typedef(DeclaredType type, Place place, CType target) {
        String name = c.type(type);
        if (isOwnName(name) && !name.contains(" ")) {
            symbols.add(new Symbol.Typedef(name, place, target));
        }
    }

    private static boolean isOwnName(String name) {
        return Scalars.primitive(name).isEmpty() && !name.equals("void") && !name.contains("*");
    }

    private void struct(Struct struct, Place place) {
        if (isOwnName(c.type(struct))) {
            symbols.add(new Symbol.Aggregate(
                    c.type(struct),
                    place,
                    struct.union(),
                    struct.layout(),
                    struct.fields().stream().map(it -> member(struct, it)).toList()));
        }
        if (struct.initializer() != null) {
            symbols.add(new Symbol.Macro(struct.initializer(), place, null, ""));
        }
    }

    private Member member(Declaration owner, Struct.Field field) {
        CType type = field.type().cType();
        if (type == null) {
            type = field.fixedLength() > 0
                    ? new CType.Array(parse(c.field(field)), field.fixedLength())
                    : parse(c.field(field));
        }
        return new Member(
                name(field, CNames.identifier(field.name())),
                place(owner, field),
                type,
                field.offset(),
                field.bits(),
                field.holdsSize());
    }

    private void table(Table table, Place place) {
        List<Member> members =
                new ArrayList<>(List.of(new Member("size", place, new CType.Named("size_t"), -1, 0, true)));
        for (Table.Slot slot : table.slots()) {
            CType type = slot.cType() != null
                    ? slot.cType()
                    : slots.callers(table, slot).stream()
                            .findFirst()
                            .<CType>map(it -> new CType.Pointer(signature(it)))
                            .orElse(Types.ANY);
            members.add(new Member(CNames.identifier(slot.name()), place(table, slot), type, -1, 0, false));
        }
        symbols.add(new Symbol.Aggregate(c.table(table), place, false, null, members));
    }

    private void handle(Handle handle, Place place) {
        if (!(parse(c.type(handle)) instanceof CType.Pointer(CType.Named(String name)))) {
            typedef(handle, place, Types.ANY);
        } else if (isOwnName(name)) {
            symbols.add(new Symbol.Aggregate(name, place, name.startsWith("union "), null, members(handle, place)));
        }
    }

    /** As the generated headers have them: the base, if that has members, and then the handle's own. */
    private List<Member> members(Handle handle, Place place) {
        List<Member> members = new ArrayList<>(
                handle.fields().stream().map(it -> member(handle, it)).toList());
        for (Handle.Ops ops : handle.ops()) {
            Table table = api.tables().get(ops.table().text());
            members.add(new Member(
                    CNames.identifier(ops.field().text()),
                    new Place(ops.field().span(), place.header(), false),
                    table == null ? Types.ANY : new CType.Pointer(parse(c.table(table))),
                    -1,
                    0,
                    false));
        }
        members.sort(Comparator.comparingInt((Member it) -> it.place().span().line())
                .thenComparingInt(it -> it.place().span().column()));
        api.lineage(handle).stream()
                .skip(1)
                .limit(1)
                .filter(base -> !members(base, place).isEmpty())
                .forEach(base -> members.addFirst(new Member(
                        Words.snake(base.name()),
                        place,
                        parse(c.type(base)) instanceof CType.Pointer(CType it) ? it : Types.ANY,
                        -1,
                        0,
                        false)));
        return members;
    }

    private Place place(Declaration owner, Element element) {
        return new Place(element.span(), api.headerOf(owner), Versions.isDeprecated(api, element));
    }

    /** An import has C's own names, also where they are keywords of C++. */
    private String name(Element element, String generated) {
        return imported ? Spellings.inC(element.name()) : generated;
    }

    private static CType parse(String text) {
        return CType.parse(text).orElseGet(() -> new CType.Named(text));
    }
}
