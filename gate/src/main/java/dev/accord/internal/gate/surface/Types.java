package dev.accord.internal.gate.surface;

import dev.accord.internal.model.CType;
import dev.accord.internal.model.Primitive;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks through a surface's typedefs. */
public record Types(Surface surface) {
    /** In a surface from a spec, a type that the spec does not state. */
    public static final CType.Named ANY = new CType.Named("?");

    /**
     * A type with its typedefs undone.
     *
     * @param names those of the typedefs on the way, and the core's own
     */
    public record Resolved(CType core, boolean constant, Set<String> names) {}

    public Resolved resolve(CType type) {
        Set<String> names = new HashSet<>();
        boolean constant = false;
        CType core = type;
        while (true) {
            if (core instanceof CType.Const(CType inner)) {
                constant = true;
                core = inner;
            } else if (core instanceof CType.Named(String name) && names.add(name)) {
                core = surface.resolve(name).orElse(null) instanceof Symbol.Typedef it
                                && !it.type().equals(core)
                        ? it.type()
                        : new CType.Named(Scalars.canonical(name));
            } else {
                return new Resolved(core, constant, names);
            }
        }
    }

    public CType core(CType type) {
        return resolve(type).core();
    }

    /** What a pointer points to. */
    public Optional<CType> target(CType type) {
        return core(type) instanceof CType.Pointer(CType target) ? Optional.of(target) : Optional.empty();
    }

    public Optional<Symbol.Aggregate> aggregate(CType type) {
        return declared(type) instanceof Symbol.Aggregate it ? Optional.of(it) : Optional.empty();
    }

    /** The type of the function that a pointer points to. */
    public Optional<CType.Signature> callee(CType type) {
        return target(type).map(this::core).orElse(null) instanceof CType.Signature it
                ? Optional.of(it)
                : Optional.empty();
    }

    public boolean isEnum(CType type) {
        return declared(type) instanceof Symbol.EnumType;
    }

    /** The integer type behind a number or an enum. */
    public Optional<Primitive> integer(CType type) {
        if (declared(type) instanceof Symbol.EnumType it) {
            return Optional.of(it.carrier());
        }
        return core(type) instanceof CType.Named(String name) ? Scalars.primitive(name) : Optional.empty();
    }

    /** Every name in the types of the surface's symbols, also those that other libraries declare. */
    public Set<String> mentioned() {
        Set<String> names = new HashSet<>();
        surface.symbols().values().forEach(symbol -> {
            switch (symbol) {
                case Symbol.Routine it -> mention(it.type(), names);
                case Symbol.Variable it -> mention(it.type(), names);
                case Symbol.Typedef it -> mention(it.type(), names);
                case Symbol.Aggregate it -> it.members().forEach(member -> mention(member.type(), names));
                case Symbol.Value _, Symbol.Macro _, Symbol.EnumType _ -> {}
            }
        });
        return names;
    }

    private static void mention(CType type, Set<String> names) {
        switch (type) {
            case CType.Named it -> names.add(it.name());
            case CType.Const it -> mention(it.type(), names);
            case CType.Pointer it -> mention(it.target(), names);
            case CType.Array it -> mention(it.element(), names);
            case CType.Signature it -> {
                mention(it.result(), names);
                it.parameters().forEach(parameter -> mention(parameter, names));
            }
        }
    }

    /** A type as it is written, and what that stands for if it says more. */
    public String describe(CType type) {
        String core = core(type).toString();
        boolean own = type.unqualified() instanceof CType.Named(String name)
                && surface.symbols().get(name) instanceof Symbol.Typedef;
        return own ? type + " (" + core + ")" : type.toString();
    }

    private @Nullable Symbol declared(CType type) {
        return core(type) instanceof CType.Named(String name)
                ? surface.symbols().get(name)
                : null;
    }
}
