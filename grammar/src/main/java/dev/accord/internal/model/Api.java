package dev.accord.internal.model;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One API: its declarations in the order of its files, and look-ups by name. */
public final class Api implements Element {
    private final Name name;
    private final String doc;
    private final Settings settings;
    private final List<Declaration> declarations;
    private final Map<Class<?>, List<Declaration>> byKind = new ConcurrentHashMap<>();
    private final Map<String, Optional<Function>> releasers = new ConcurrentHashMap<>();
    private final Map<String, Type> types = new LinkedHashMap<>();
    private final Map<String, Function> functions = new LinkedHashMap<>();
    private final Map<String, Constant> constants = new LinkedHashMap<>();
    private final Map<String, Setup> setups = new LinkedHashMap<>();
    private final Map<String, Question> questions = new LinkedHashMap<>();
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<Span, String> headers = new HashMap<>();
    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final Map<Enumeration.Kind, Enumeration> firstOfKind = new EnumMap<>(Enumeration.Kind.class);
    private volatile @Nullable CrossReferences references;

    public Api(Name name, String doc, Settings settings, List<Declaration> declarations) {
        this.name = name;
        this.doc = doc;
        this.settings = settings;
        this.declarations = List.copyOf(declarations);
        Stream.<Type[]>of(Primitive.values(), Real.values(), Builtin.values())
                .flatMap(Stream::of)
                .forEach(type -> types.put(type.toString(), type));
        Header section = null;
        for (Declaration declaration : declarations) {
            if (section != null
                    && section.span()
                            .file()
                            .path()
                            .equals(declaration.span().file().path())) {
                headers.put(declaration.span(), section.name());
            }
            switch (declaration) {
                case Header header -> section = header;
                case Table table -> tables.putIfAbsent(table.name(), table);
                case Profile _, Definition _, Acknowledgement _, Source _, Omission _ -> {}
                case DeclaredType type -> types.putIfAbsent(type.name(), type);
                case Constant constant -> constants.putIfAbsent(constant.name(), constant);
                case Setup setup -> setups.putIfAbsent(setup.name(), setup);
                case Question question -> questions.putIfAbsent(question.name(), question);
                case Function function -> {
                    functions.putIfAbsent(function.name(), function);
                    function.rules().forEach(rule -> rules.putIfAbsent(rule.name(), rule));
                }
            }
            if (declaration instanceof Enumeration enumeration) {
                firstOfKind.putIfAbsent(enumeration.kind(), enumeration);
            }
        }
    }

    @Override
    public String name() {
        return name.text();
    }

    @Override
    public String doc() {
        return doc;
    }

    @Override
    public Span span() {
        return name.span();
    }

    public Settings settings() {
        return settings;
    }

    public List<Declaration> declarations() {
        return declarations;
    }

    public <D extends Declaration> List<D> all(Class<D> kind) {
        @SuppressWarnings("unchecked") // Each list is stored under the class of its elements.
        List<D> found = (List<D>) byKind.computeIfAbsent(
                kind, _ -> declarations.stream().filter(kind::isInstance).toList());
        return found;
    }

    public Api with(List<Declaration> others) {
        return new Api(name, doc, settings, others);
    }

    Api with(Settings otherSettings, List<Declaration> others) {
        return new Api(name, doc, otherSettings, others);
    }

    /** The C header that has a declaration: that of its {@code header} section, or else the API's first. */
    public String headerOf(Declaration declaration) {
        return headers.getOrDefault(declaration.span(), settings.headers().getFirst());
    }

    public Map<String, Table> tables() {
        return Collections.unmodifiableMap(tables);
    }

    /** The generics that a use of a type mentions. */
    public List<Generic> generics(TypeRef reference) {
        return Stream.concat(Stream.of(reference.name()), reference.arguments().stream())
                .flatMap(it -> types.get(it.text()) instanceof Generic generic ? Stream.of(generic) : Stream.empty())
                .toList();
    }

    /** The type of a variable, or of a path of fields from one; empty for anything else. */
    public Optional<Type> typeOf(Map<String, TypeRef> variables, Expr path) {
        Optional<TypeRef> reference = switch (path) {
            case Expr.Variable variable -> Optional.ofNullable(variables.get(variable.name()));
            case Expr.Select select ->
                typeOf(variables, select.target()).stream()
                        .flatMap(owner -> owner instanceof Struct struct
                                ? struct.fields().stream()
                                : owner instanceof Handle handle ? handle.selectable().stream() : Stream.empty())
                        .filter(field -> field.name().equals(select.field()))
                        .findFirst()
                        .map(Struct.Field::type);
            default -> Optional.empty();
        };
        return reference.map(it -> types.get(it.name().text()));
    }

    /** The path from a function's parameters to the capabilities of this type that hold for a call. */
    public Optional<Expr> granted(Function function, String capabilities) {
        return new Inherited(this).find(function, handle -> handle.grants().stream(), capabilities::equals);
    }

    /** The path from a function's parameters to the threading model that holds for a call. */
    public Optional<Expr> threading(Function function) {
        return new Inherited(this).find(function, handle -> Stream.ofNullable(handle.threading()), _ -> true);
    }

    /** Built-in and declared types, by name. */
    public Map<String, Type> types() {
        return Collections.unmodifiableMap(types);
    }

    public Map<String, Function> functions() {
        return Collections.unmodifiableMap(functions);
    }

    public Map<String, Constant> constants() {
        return Collections.unmodifiableMap(constants);
    }

    public Map<String, Setup> setups() {
        return Collections.unmodifiableMap(setups);
    }

    public Map<String, Question> questions() {
        return Collections.unmodifiableMap(questions);
    }

    public Map<String, Rule> rules() {
        return Collections.unmodifiableMap(rules);
    }

    /** The type that a reference in a checked spec names; for an array, that of its elements. */
    public Type type(TypeRef reference) {
        return type(reference.name().text());
    }

    public Type type(String type) {
        return requireNonNull(types.get(type), type);
    }

    public Function function(String function) {
        return requireNonNull(functions.get(function), function);
    }

    public Optional<Enumeration> enumeration(Enumeration.Kind kind) {
        return Optional.ofNullable(firstOfKind.get(kind));
    }

    /** The error codes. A checked spec has them if any function can fail. */
    public Enumeration errors() {
        return enumeration(Enumeration.Kind.ERRORS).orElseThrow();
    }

    /** A rule's or a question's id among all APIs, such as {@code fabric.recv.olen}. */
    public String idOf(Element element) {
        return name() + "." + element.name();
    }

    /** A handle and the handles that it can stand in for, nearest first. */
    public List<Handle> lineage(Handle handle) {
        List<Handle> lineage = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Type next = handle;
        while (next instanceof Handle current && seen.add(current.name())) {
            lineage.add(current);
            next = current.base() == null ? null : types.get(current.base().text());
        }
        return lineage;
    }

    public CrossReferences references() {
        CrossReferences known = references;
        if (known == null) {
            known = new CrossReferences(this);
            references = known;
        }
        return known;
    }

    /** Whether a value of one type may be passed where another is wanted. */
    public boolean isA(Type actual, Type wanted) {
        if (actual instanceof Handle handle && wanted instanceof Handle base) {
            return handle.name().equals(base.name())
                    || (handle.base() != null
                            && lineage(handle).stream().anyMatch(it -> it.name().equals(base.name())));
        }
        return actual.equals(wanted);
    }

    /** Whether the call produces this parameter's value, where otherwise the caller passes a value or storage. */
    public boolean isProduced(Parameter parameter) {
        Type type = types.get(parameter.type().name().text());
        return parameter.isOut() && type != Builtin.BYTES && !(type instanceof DeviceHandle);
    }

    /** The parameters whose values a call produces. */
    public List<Parameter> outputs(Function function) {
        return parameters(function, true);
    }

    /** The parameters that a caller gives a value for. */
    public List<Parameter> inputs(Function function) {
        return parameters(function, false);
    }

    private List<Parameter> parameters(Function function, boolean produced) {
        List<Parameter> found = new ArrayList<>();
        for (Parameter parameter : function.parameters()) {
            if (isProduced(parameter) == produced) {
                found.add(parameter);
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** The type of what a recipe that starts with this function names: its plain result, or its only output. */
    public Optional<TypeRef> product(Function function) {
        if (function.returns() instanceof Returns.Plain(TypeRef type)) {
            return Optional.of(type);
        }
        List<Parameter> outputs = outputs(function);
        return outputs.size() == 1 ? Optional.of(outputs.getFirst().type()) : Optional.empty();
    }

    /** The function that ends a handle, or frees a struct that the library owns. */
    public Optional<Function> releaser(Type type) {
        if (type instanceof Struct struct) {
            return Optional.ofNullable(struct.ownership())
                    .map(it -> function(it.releaser().text()));
        }
        return type instanceof Handle handle
                ? releasers.computeIfAbsent(handle.name(), _ -> findReleaser(type))
                : findReleaser(type);
    }

    private Optional<Function> findReleaser(Type type) {
        return functions.values().stream()
                .filter(function -> function.clauses(Clause.Releases.class).stream()
                        .flatMap(it -> function.parameter(it.parameter().text()).stream())
                        .anyMatch(it -> isA(type, type(it.type()))))
                .findFirst();
    }
}
