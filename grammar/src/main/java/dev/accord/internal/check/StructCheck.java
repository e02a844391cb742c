package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Cycles;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.List;
import java.util.Optional;

/** Fields have types that a field can have, no struct contains itself, and an owned struct's two functions fit it. */
final class StructCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        Cycles<String> cycles = new Cycles<>(api.types().keySet(), name -> embedded(api, name));
        for (Struct struct : api.all(Struct.class)) {
            for (Struct.Field field : struct.fields()) {
                findings.type(field.type().name())
                        .flatMap(type -> problem(struct, field, type))
                        .ifPresent(problem ->
                                findings.add(field.span(), Code.TYPE_MISMATCH, field.name() + ": " + problem));
            }
            if (cycles.through(struct.name())) {
                findings.add(
                        struct.span(),
                        Code.CYCLE,
                        struct.name() + " contains itself",
                        "make one of the fields a pointer, with a ?");
            }
            Struct.Ownership ownership = struct.ownership();
            if (ownership != null) {
                findings.function(ownership.allocator())
                        .filter(it -> !it.parameters().isEmpty()
                                || !(it.returns() instanceof Returns.Plain plain && names(plain.type(), struct)))
                        .ifPresent(it -> findings.add(
                                ownership.allocator().span(),
                                Code.TYPE_MISMATCH,
                                it.name() + " must take nothing and return " + struct.name()));
                findings.function(ownership.releaser())
                        .filter(it -> it.parameters().size() != 1
                                || !names(it.parameters().getFirst().type(), struct))
                        .ifPresent(it -> findings.add(
                                ownership.releaser().span(),
                                Code.TYPE_MISMATCH,
                                it.name() + " must take one " + struct.name()));
            }
        }
    }

    private static Optional<String> problem(Struct owner, Struct.Field field, Type type) {
        TypeRef reference = field.type();
        Primitive carrier = reference.length() == null ? type.carrier() : null;
        if (type instanceof DeviceHandle) {
            return Optional.of("a field cannot be a device handle; use pointer");
        }
        if (field.bits() > (carrier == null ? 0 : carrier.bits())) {
            return Optional.of("a bit-field is an integer with at least that many bits");
        }
        if ((field.holdsSize() || field.initial() != null) && (carrier == null || owner.union())) {
            return Optional.of("only an integer in a struct has an initial value");
        }
        if (reference.length() != null && !reference.optional()) {
            boolean constant = reference.length() instanceof Expr.Int || reference.length() instanceof Expr.Symbol;
            return constant && field.fixedLength() > 0 && field.fixedLength() <= Integer.MAX_VALUE
                    ? Optional.empty()
                    : Optional.of(
                            "an array inside a struct has a constant length above 0; for a pointer to one, add a ?");
        }
        if (reference.length() == null && type.isScalar() && reference.optional()) {
            return Optional.of("a number cannot be null; drop the ?");
        }
        boolean embeds = type instanceof Struct struct && struct.ownership() == null;
        return type.isScalar() || embeds || reference.optional()
                ? Optional.empty()
                : Optional.of("a field that holds a pointer is null until it is set; write " + reference + "?");
    }

    /** The structs that lie directly inside one. */
    private static List<String> embedded(Api api, String name) {
        return api.types().get(name) instanceof Struct struct
                ? struct.fields().stream()
                        .filter(it -> !it.type().optional())
                        .map(it -> it.type().name().text())
                        .toList()
                : List.of();
    }

    private static boolean names(TypeRef reference, Struct struct) {
        return reference.name().text().equals(struct.name());
    }
}
