package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.gate.surface.Types;
import dev.accord.internal.model.CType;
import dev.accord.internal.model.Primitive;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.IntStream;

/** Judges an old type against a new one. */
record TypeMatch(Types before, Types after) {
    /** Which way a value of the type goes. */
    enum Flow {
        /** From the program to the library. */
        IN,
        OUT,
        /** Both ways, or it is not known. */
        BOTH
    }

    TypeMatch(Sides sides) {
        this(sides.oldTypes(), sides.newTypes());
    }

    /** A typedef that both use counts as the same, since a change to it is reported there. */
    boolean same(CType was, CType is) {
        Types.Resolved old = before.resolve(was);
        Types.Resolved current = after.resolve(is);
        return old.constant() == current.constant() && sameCore(old, current);
    }

    private boolean sameCore(Types.Resolved old, Types.Resolved current) {
        if (!Collections.disjoint(old.names(), current.names())) {
            return true;
        }
        return switch (old.core()) {
            case CType.Pointer(CType target) -> current.core() instanceof CType.Pointer it && same(target, it.target());
            case CType.Array(CType element, long length) ->
                current.core() instanceof CType.Array it && length == it.length() && same(element, it.element());
            case CType.Signature was ->
                current.core() instanceof CType.Signature is
                        && was.variadic() == is.variadic()
                        && same(was.result(), is.result())
                        && was.parameters().size() == is.parameters().size()
                        && IntStream.range(0, is.parameters().size())
                                .allMatch(i -> same(
                                        was.parameters().get(i), is.parameters().get(i)));
            // What has no name of its own is compared member by member.
            case CType.Named(String name) ->
                name.contains(Symbol.Aggregate.UNNAMED)
                        && after.aggregate(current.core()).isPresent();
            case CType.Const _ -> false;
        };
    }

    /** Empty if the two are the same. */
    Optional<Severity> judge(CType was, CType is, Flow flow) {
        if (same(was, is)) {
            return Optional.empty();
        }
        Optional<CType> oldTarget = before.target(was);
        Optional<CType> newTarget = after.target(is);
        if (before.resolve(was).constant() != after.resolve(is).constant()) {
            return Optional.of(
                    !after.resolve(is).constant() && sameCore(before.resolve(was), after.resolve(is))
                            ? Severity.COMPATIBLE
                            : Severity.BREAKING);
        }
        return Optional.of(
                oldTarget.isPresent() && newTarget.isPresent()
                        ? pointers(before.resolve(oldTarget.get()), after.resolve(newTarget.get()), flow)
                        : numbers(was, is, flow));
    }

    private Severity pointers(Types.Resolved old, Types.Resolved current, Flow flow) {
        boolean same = sameCore(old, current);
        // C++ converts without a cast only towards const and towards void.
        boolean widens = (current.constant() || !old.constant())
                && (same || (current.core().equals(CType.Named.VOID) && !(old.core() instanceof CType.Signature)));
        boolean narrows = (old.constant() || !current.constant())
                && (same || (old.core().equals(CType.Named.VOID) && !(current.core() instanceof CType.Signature)));
        return switch (flow) {
            case IN -> widens ? Severity.COMPATIBLE : Severity.BREAKING;
            case OUT -> narrows ? Severity.COMPATIBLE : Severity.BREAKING;
            case BOTH -> same ? Severity.RISKY : Severity.BREAKING;
        };
    }

    private Severity numbers(CType was, CType is, Flow flow) {
        Primitive old = before.integer(was).orElse(null);
        Primitive current = after.integer(is).orElse(null);
        if (old == null || current == null || old.bits() != current.bits()) {
            return Severity.BREAKING;
        }
        // C++ turns an enum into a number, and nothing into an enum.
        if (before.isEnum(was) || after.isEnum(is)) {
            boolean converts = flow == Flow.IN ? !after.isEnum(is) : flow == Flow.OUT && !before.isEnum(was);
            return converts ? Severity.RISKY : Severity.BREAKING;
        }
        return old.signed() == current.signed() ? Severity.RISKY : Severity.BREAKING;
    }

    String describe(CType was, CType is) {
        return " was " + before.describe(was) + ", and is now " + after.describe(is);
    }
}
