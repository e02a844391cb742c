package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Named values or named bits.
 *
 * @param prefix what C puts before each member's name, where that is not the API's own prefix
 * @param negated whether functions return these errors with the sign changed
 */
public record Enumeration(
        String name,
        String doc,
        Span span,
        @Nullable Name since,
        Kind kind,
        Primitive carrier,
        @Nullable String cName,
        @Nullable String prefix,
        boolean negated,
        List<Member> members)
        implements DeclaredType {

    /** The keyword that declares it. */
    public enum Kind {
        ENUM,
        ERRORS,
        THREADING,
        SCOPES,
        FLAGS,
        CAPABILITIES
    }

    /** How a capability is negotiated. */
    public enum Role {
        PRIMARY,
        MODIFIER,
        SECONDARY
    }

    /** One value. For a bit, the value is its mask. */
    public record Member(
            String name,
            String doc,
            Span span,
            @Nullable Name since,
            long value,
            @Nullable Role role) implements Element {}

    public boolean isBits() {
        return kind == Kind.FLAGS || kind == Kind.CAPABILITIES;
    }

    public Optional<Member> member(String member) {
        return members.stream().filter(it -> it.name().equals(member)).findFirst();
    }

    public long valueOf(String member) {
        return member(member).orElseThrow().value();
    }

    /** The members that a value stands for: for bits all that are set, else the first that equals it. */
    public List<Member> membersOf(long value) {
        return isBits()
                ? members.stream()
                        .filter(it -> it.value() != 0 && (value & it.value()) == it.value())
                        .toList()
                : members.stream().filter(it -> it.value() == value).limit(1).toList();
    }

    /** What is left of a value when its members are taken out. */
    public long unnamed(long value) {
        return membersOf(value).stream().mapToLong(Member::value).reduce(value, (rest, bits) -> rest & ~bits);
    }

    /** A value by its members' names, each after the given prefix, and by number where it has none. */
    public String describe(long value, String before) {
        List<String> parts = new ArrayList<>();
        membersOf(value).forEach(it -> parts.add(before + it.name()));
        long rest = unnamed(value);
        if (parts.isEmpty() || rest != 0) {
            parts.add(isBits() && rest != 0 ? "0x" + Long.toHexString(rest) : Long.toString(rest));
        }
        return String.join(" | ", parts);
    }
}
