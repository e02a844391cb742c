package dev.accord.internal.conformance.natives;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.natives.NativeFunction;
import dev.accord.runtime.Value;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;

/** Puts one call's arguments into C's form. Closing it frees them, and undoes its changes to the library's structs. */
final class Encoder implements AutoCloseable {
    private static final NativeFunction CALLOC =
            NativeFunction.libc("calloc", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG));
    private static final NativeFunction STRDUP =
            NativeFunction.libc("strdup", FunctionDescriptor.of(JAVA_LONG, ADDRESS));

    private final Api api;
    private final ShimLibrary library;
    private final Arena arena = Arena.ofConfined();
    private final Deque<Runnable> afterwards = new ArrayDeque<>();

    Encoder(Api api, ShimLibrary library) {
        this.api = api;
        this.library = library;
    }

    MemorySegment allocate(long size) {
        return arena.allocate(Math.max(1, size), 16);
    }

    long encode(Type type, Value value) {
        return switch (value) {
            case Value.Null _ -> library.toNative(type, 0);
            case Value.Int(long number) -> library.toNative(type, number);
            case Value.Text(String text) -> arena.allocateFrom(text).address();
            case Value.Handle handle -> (Long) handle.token();
            case Value.Memory(MemorySegment segment) when segment.isNative() -> segment.address();
            case Value.Struct struct -> struct((Struct) type, struct);
            case Value.Memory _, Value.Items _ -> throw new IllegalArgumentException("C cannot be passed " + value);
        };
    }

    /** A struct that the call is about to free, so that nothing may be done to it afterwards. */
    long surrender(Type type, Value value) {
        if (value instanceof Value.Struct struct) {
            return struct.origin() instanceof Decoder.Origin origin
                    ? origin.address()
                    : fromLibrary((Struct) type, struct);
        }
        return encode(type, value);
    }

    @Override
    public void close() {
        afterwards.forEach(Runnable::run);
        arena.close();
    }

    private long struct(Struct type, Value.Struct value) {
        if (value.origin() instanceof Decoder.Origin origin) {
            return patch(type, value, origin);
        }
        Struct.Ownership ownership = type.ownership();
        if (ownership != null) {
            long address = fromLibrary(type, value);
            afterwards.push(() -> library.call(api.function(ownership.releaser().text()))
                    .run(arena.allocateFrom(JAVA_LONG, address)));
            return address;
        }
        long address = allocate(library.size(type)).address();
        forSetFields(
                type, value, address, (fieldType, field, at, width) -> Raw.write(at, width, encode(fieldType, field)));
        return address;
    }

    /** The library's own struct has fields that the spec does not list, so it is passed itself, changed for the call. */
    private long patch(Struct type, Value.Struct value, Decoder.Origin origin) {
        for (Struct.Field field : type.fields()) {
            Type fieldType = api.type(field.type());
            Value now = value.field(field.name());
            // A link to the next struct of a list is the library's business.
            if (!fieldType.equals(type)
                    && (now instanceof Value.Struct
                            || !same(now, origin.fields().getOrDefault(field.name(), Value.NULL)))) {
                ShimLibrary.Position position = position(type, field);
                long at = origin.address() + position.offset();
                long before = Raw.read(at, position.width());
                Raw.write(at, position.width(), encode(fieldType, now));
                afterwards.push(() -> Raw.write(at, position.width(), before));
            }
        }
        return origin.address();
    }

    private long fromLibrary(Struct type, Value.Struct value) {
        long address = library.call(api.function(
                        requireNonNull(type.ownership()).allocator().text()))
                .callLong(MemorySegment.NULL);
        fillForLibrary(type, value, address);
        return address;
    }

    /** The library will free all that the struct points to, so all of it comes from {@code malloc}. */
    private void fillForLibrary(Struct type, Value.Struct value, long address) {
        if (address == 0) {
            throw new IllegalStateException("the provider could not allocate a " + type.name());
        }
        forSetFields(type, value, address, (fieldType, field, at, width) -> {
            if (field instanceof Value.Struct inner) {
                if (Raw.read(at, width) == 0) {
                    Raw.write(at, width, CALLOC.callLong(1L, library.size(fieldType)));
                }
                fillForLibrary((Struct) fieldType, inner, Raw.read(at, width));
            } else {
                Raw.write(
                        at,
                        width,
                        field instanceof Value.Text(String text)
                                ? STRDUP.callLong(arena.allocateFrom(text))
                                : encode(fieldType, field));
            }
        });
    }

    /** Stores one field. */
    private interface Store {
        void store(Type type, Value value, long address, int width);
    }

    /** A field that the headers lack is no obstacle while it is zero. */
    private void forSetFields(Struct type, Value.Struct value, long address, Store store) {
        for (Struct.Field field : type.fields()) {
            Value set = value.field(field.name());
            if (!same(set, Value.NULL)
                    || (api.type(field.type()) instanceof Enumeration
                            && library.position(type, field).isPresent())) {
                ShimLibrary.Position position = position(type, field);
                store.store(api.type(field.type()), set, address + position.offset(), position.width());
            }
        }
    }

    private ShimLibrary.Position position(Struct type, Struct.Field field) {
        return library.position(type, field)
                .orElseThrow(() -> ShimLibrary.lacks(field.name() + " in " + new CNames(api).type(type)));
    }

    private static boolean same(Value a, Value b) {
        return (a instanceof Value.Int || b instanceof Value.Int) ? a.asLong() == b.asLong() : a.equals(b);
    }
}
