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
 * @param retired values that once had a meaning, and must not get another
 */
public record Enumeration(
        String name,
        String doc,
        Span span,
        History history,
        Kind kind,
        Primitive carrier,
        @Nullable String cName,
        @Nullable String prefix,
        boolean negated,
        List<Member> members,
        List<Member> retired)
        implements DeclaredType {

    /** The keyword that declares it. */
    public enum Kind {
        ENUM,
        ERRORS,
        THREADING,
        SCOPES,
        SPACES,
        ORDERINGS,
        FLAGS,
        CAPABILITIES
    }

    /** How a capability is negotiated. */
    public enum Role {
        PRIMARY,
        MODIFIER,
        SECONDARY
    }

    /** What a member can say of another name. */
    public enum Relation {
        /** Whoever has this bit has that one too. */
        IMPLIES,
        /** Nobody has both. */
        EXCLUDES,
        /** This modifier narrows that capability. */
        OF,
        /** Under this threading model, the caller serializes all calls under one such handle, or that share one. */
        SERIALIZES
    }

    /** A relation to another member, or for {@link Relation#SERIALIZES} to a handle. */
    public record Related(Relation relation, Name other) {}

    /** One value. For a bit, the value is its mask. */
    public record Member(
            String name,
            String doc,
            Span span,
            History history,
            long value,
            @Nullable Role role,
            List<Related> relations)
            implements Element {
        public List<String> related(Relation relation) {
            return relations.stream()
                    .filter(it -> it.relation() == relation)
                    .map(it -> it.other().text())
                    .toList();
        }
    }

    public Enumeration withMembers(List<Member> others) {
        return new Enumeration(name, doc, span, history, kind, carrier, cName, prefix, negated, others, retired);
    }

    /** The bits that a member is so related to, of those that exist. */
    public long relatedBits(Member member, Relation relation) {
        return member.related(relation).stream()
                .flatMap(other -> member(other).stream())
                .mapToLong(Member::value)
                .reduce(0, (a, b) -> a | b);
    }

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
        // Every call of a case asks this of its code, so there is no stream to set up.
        List<Member> found = new ArrayList<>();
        for (Member member : members) {
            if (!isBits() && member.value() == value) {
                return List.of(member);
            }
            if (isBits() && member.value() != 0 && (value & member.value()) == member.value()) {
                found.add(member);
            }
        }
        return List.copyOf(found);
    }

    /** What is left of a value when its members are taken out. */
    public long unnamed(long value) {
        long rest = value;
        for (Member member : membersOf(value)) {
            rest &= ~member.value();
        }
        return rest;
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
