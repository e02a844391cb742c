package dev.accord.internal.generator.kernel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.generator.java.JavaMethod;
import dev.accord.internal.generator.java.JavaNames;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the specs add to the kernel language: device handles, their functions, and enumerations. */
final class Vocabulary {
    private record Entry(Api api, JavaNames names, DeclaredType type, KernelType kernelType) {}

    private final Map<String, Entry> byName = new HashMap<>();

    Vocabulary(List<Api> apis) {
        for (Api api : apis) {
            JavaNames names = new JavaNames(api);
            CNames c = new CNames(api);
            for (DeclaredType type : api.all(DeclaredType.class)) {
                String qualified = names.javaPackage() + "." + names.type(type);
                if (type instanceof DeviceHandle || type instanceof Enumeration) {
                    Entry entry = new Entry(
                            api,
                            names,
                            type,
                            type instanceof DeviceHandle
                                    ? new KernelType(
                                            KernelType.Kind.HANDLE, qualified, "ACCORD_GLOBAL " + c.value(type))
                                    : new KernelType(KernelType.Kind.SYMBOL, qualified, "jlong"));
                    byName.put(qualified, entry);
                    byName.putIfAbsent(names.type(type), entry);
                }
            }
        }
    }

    Optional<KernelType> type(String name) {
        return Optional.ofNullable(byName.get(name)).map(Entry::kernelType);
    }

    /** {@code Scope.WORK_ITEM}, by its C name. */
    Optional<CExpr> member(String type, String member) {
        Entry entry = byName.get(type);
        if (entry == null || !(entry.type() instanceof Enumeration owner)) {
            return Optional.empty();
        }
        return owner.members().stream()
                .filter(it -> entry.names().constant(it).equals(member))
                .findFirst()
                .map(it -> new CNames(entry.api()).member(owner, it))
                .or(() -> owner.isBits() && member.equals("NONE") ? Optional.of("0") : Optional.empty())
                .map(text -> CExpr.atom(text, entry.kernelType()));
    }

    /** A call of a device function, by its C name. The receiver is the first argument. */
    Optional<CExpr> call(CExpr receiver, String method, List<CExpr> arguments) {
        Entry entry = requireNonNull(byName.get(receiver.type().java()));
        Api api = entry.api();
        return api.all(Function.class).stream()
                .filter(it -> JavaMethod.receiver(api, it).equals(Optional.of(entry.type()))
                        && entry.names().method(it).equals(method))
                .findFirst()
                .map(function -> {
                    String text = new CNames(api).function(function)
                            + Stream.concat(Stream.of(receiver), arguments.stream())
                                    .map(CExpr::bare)
                                    .collect(joining(", ", "(", ")"));
                    return switch (JavaMethod.of(api, entry.names(), function).returns()) {
                        case "void" -> CExpr.atom(text, KernelType.VOID);
                        case "int" -> CExpr.atom(text, KernelType.INT);
                        case "boolean" -> CExpr.atom(text, KernelType.BOOLEAN);
                        case "float", "double" -> CExpr.atom(text, KernelType.VOID);
                        // C may return it unsigned, and Java has no such thing.
                        default -> CExpr.atom("(jlong)" + text, KernelType.LONG);
                    };
                });
    }
}
