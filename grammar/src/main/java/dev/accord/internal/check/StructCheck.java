package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.TypeRef;

/** Fields have types that a field can have, and an owned struct's two functions fit it. */
final class StructCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        for (Struct struct : api.all(Struct.class)) {
            struct.fields().forEach(field -> field(field, findings));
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

    private static void field(Struct.Field field, Findings findings) {
        TypeRef reference = field.type();
        findings.type(reference.name()).ifPresent(type -> {
            if (reference.length() != null || type == Builtin.BYTES || type instanceof DeviceHandle) {
                findings.add(
                        reference.name().span(), Code.TYPE_MISMATCH, "a field cannot be " + reference, "use pointer");
            } else if (reference.optional() != (type.carrier() == null)) {
                findings.add(
                        reference.name().span(),
                        Code.TYPE_MISMATCH,
                        reference.optional()
                                ? "an integer cannot be null"
                                : "a field that holds a pointer is null until it is set",
                        reference.optional() ? "drop the ?" : "write " + reference + "?");
            }
        });
    }

    private static boolean names(TypeRef reference, Struct struct) {
        return reference.name().text().equals(struct.name());
    }
}
