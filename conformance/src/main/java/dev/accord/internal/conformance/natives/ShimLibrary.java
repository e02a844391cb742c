package dev.accord.internal.conformance.natives;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.generator.shim.Shim;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.natives.NativeFunction;
import dev.accord.internal.natives.NativeLibrary;
import dev.accord.internal.natives.SignalGuard;
import dev.accord.runtime.NotSupportedException;
import dev.accord.runtime.UnavailableException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A loaded shim: its calls, and what it says of the provider's constants and layouts. */
final class ShimLibrary {

    private record Bits(String enumeration, long value) {}

    private final Map<Bits, Long> toNative = new ConcurrentHashMap<>();
    private final Map<Bits, Long> toSpec = new ConcurrentHashMap<>();
    private final CNames c;
    private final Callbacks callbacks;
    private final SymbolLookup symbols;
    private final Map<String, OptionalLong> facts = new ConcurrentHashMap<>();
    private final Map<String, NativeFunction> calls = new ConcurrentHashMap<>();

    ShimLibrary(Api api, Path file) {
        this.c = new CNames(api);
        this.callbacks = new Callbacks(api, this);
        try {
            this.symbols = SignalGuard.around(() -> NativeLibrary.load(file));
        } catch (IllegalArgumentException _) {
            throw new UnavailableException("cannot load the provider's library through " + file
                    + "; `ldd` on that file shows what is missing");
        }
    }

    NativeFunction call(Function function) {
        return calls.computeIfAbsent(
                Shim.call(function),
                _ -> new NativeFunction(entry(function), FunctionDescriptor.of(JAVA_LONG, ADDRESS)));
    }

    MemorySegment entry(Function function) {
        return symbols.find(Shim.call(function))
                .orElseThrow(() -> new NotSupportedException(
                        "the provider has no " + c.function(function) + " with the spec's signature"));
    }

    Callbacks callbacks() {
        return callbacks;
    }

    /** The size of an array's element. */
    long size(Type type) {
        if (type instanceof Builtin || type instanceof Callback) {
            return type == Builtin.BYTES ? 1 : ADDRESS.byteSize();
        }
        if (type instanceof Struct view && view.isView()) {
            return view.fields().stream()
                    .mapToLong(it -> size(c.api().type(it.type())))
                    .max()
                    .orElse(0);
        }
        return fact(Shim.size(type)).orElseThrow(() -> lacks(c.type(type)));
    }

    /** A flexible array has no width. */
    Optional<Position> position(Struct struct, Struct.Field field) {
        if (struct.isView()) {
            return Optional.of(new Position(0, (int) size(c.api().type(field.type())), false));
        }
        OptionalLong offset = fact(Shim.offset(struct, field));
        return offset.isEmpty()
                ? Optional.empty()
                : Optional.of(new Position(
                        offset.getAsLong(),
                        (int) fact(Shim.width(struct, field)).orElse(0),
                        field.bits() > 0));
    }

    /** A value as the spec numbers it, in the headers' numbers. */
    long toNative(Type type, long value) {
        return type instanceof Enumeration enumeration
                ? toNative.computeIfAbsent(new Bits(enumeration.name(), value), _ -> renumber(enumeration, value))
                : value;
    }

    private long renumber(Enumeration enumeration, long value) {
        long converted = enumeration.unnamed(value);
        Set<Long> found = new HashSet<>();
        List<Enumeration.Member> members = enumeration.membersOf(value);
        for (Enumeration.Member member : members) {
            OptionalLong theirs = fact(Shim.member(enumeration, member));
            if (theirs.isPresent()) {
                converted |= theirs.getAsLong();
                found.add(member.value());
            }
        }
        // Of a bit that has had two names, the headers need only one.
        for (Enumeration.Member member : members.reversed()) {
            if (!found.contains(member.value())) {
                throw lacks(c.member(enumeration, member));
            }
        }
        return converted;
    }

    /** The reverse. A value with no name is kept, unless the spec would read it as something else. */
    long toSpec(Type type, long raw) {
        long value = requireNonNull(type.carrier()).narrow(raw);
        return type instanceof Enumeration enumeration
                ? toSpec.computeIfAbsent(new Bits(enumeration.name(), value), _ -> recognise(enumeration, value))
                : value;
    }

    private long recognise(Enumeration enumeration, long value) {
        long named = 0;
        long rest = value;
        for (Enumeration.Member member : enumeration.members()) {
            OptionalLong theirs = fact(Shim.member(enumeration, member));
            if (theirs.isPresent() && !enumeration.isBits() && theirs.getAsLong() == value) {
                return member.value();
            }
            if (theirs.isPresent()
                    && enumeration.isBits()
                    && theirs.getAsLong() != 0
                    && (value & theirs.getAsLong()) == theirs.getAsLong()) {
                named |= member.value();
                rest &= ~theirs.getAsLong();
            }
        }
        if (enumeration.isBits()) {
            return named | enumeration.unnamed(rest);
        }
        // Moved out of the way of the spec's own values, an unknown code can still be read in a report.
        return enumeration.membersOf(value).isEmpty() || value == 0 ? value : value + 1_000_000_000L;
    }

    static NotSupportedException lacks(String name) {
        return new NotSupportedException("the provider's headers have no " + name);
    }

    private OptionalLong fact(String symbol) {
        return facts.computeIfAbsent(
                symbol,
                _ -> symbols.find(symbol)
                        .map(address -> OptionalLong.of(
                                new NativeFunction(address, FunctionDescriptor.of(JAVA_LONG)).callLong()))
                        .orElse(OptionalLong.empty()));
    }
}
