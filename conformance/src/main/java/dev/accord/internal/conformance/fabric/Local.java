package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.Ioc;
import dev.accord.fabric.Iovec;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A transfer's own buffers, each between guards, and registered if the provider demands it. */
public final class Local {
    private final World world;
    private final long prefix;
    private final List<Guarded> pieces = new ArrayList<>();
    private final List<MemorySegment> descriptors = new ArrayList<>();

    /** The first buffer also has room for the prefix. */
    public Local(Peer peer, String name, List<Long> sizes, long prefix, OpFlags access) {
        this.world = peer.node.world;
        this.prefix = prefix;
        for (long size : sizes) {
            Guarded piece = new Guarded(world, name, size + (pieces.isEmpty() ? prefix : 0));
            pieces.add(piece);
            boolean registers = peer.node.demands(MrMode.LOCAL) && piece.body.size() > 0;
            descriptors.add(Objects.requireNonNullElse(
                    registers
                            ? world.setUp(
                                    () -> peer.register(piece.body, access).mrDesc())
                            : null,
                    MemorySegment.NULL));
        }
    }

    /** Splits a length as a call asks, into whole units and unevenly. */
    public static List<Long> sizes(Call call, long limit, long length, long unit) {
        long units = length / unit;
        boolean several = call.form() == Form.VECTOR || call.form() == Form.MESSAGE;
        long all = !several ? 1 : call.pieces() == 0 ? Math.clamp(limit, 1, 3) : call.pieces();
        long count = Math.max(1, Math.min(units, call.gap() ? all - 1 : all));
        List<Long> sizes = new ArrayList<>();
        for (long i = 1, done = 0; i <= count; i++) {
            long end = i + (units - count) * i * i / (count * count);
            sizes.add((end - done) * unit);
            done = end;
        }
        if (call.gap() && all > 1) {
            sizes.add(1, 0L);
        }
        return sizes;
    }

    public List<Buffer> buffers() {
        return pieces.stream().map(it -> it.body).toList();
    }

    /** The first buffer. */
    public MemorySegment memory() {
        return pieces.getFirst().body.memory();
    }

    public @Nullable MemorySegment descriptor() {
        return descriptors.getFirst().address() == 0 ? null : descriptors.getFirst();
    }

    public List<MemorySegment> descriptors() {
        return descriptors;
    }

    public long count() {
        return pieces.size();
    }

    public List<Iovec> vector() {
        return buffers().stream()
                .map(it ->
                        Iovec.builder().iovBase(it.memory()).iovLen(it.size()).build())
                .toList();
    }

    public List<Ioc> arrays(long elementSize) {
        return buffers().stream()
                .map(it -> Ioc.builder()
                        .addr(it.memory())
                        .count(it.size() / elementSize)
                        .build())
                .toList();
    }

    /** Part of the data, which must lie within one buffer. */
    public Buffer slice(long offset, long length) {
        long left = prefix + offset;
        for (Buffer buffer : buffers()) {
            if (left + length <= buffer.size()) {
                return buffer.slice(left, length);
            }
            left -= buffer.size();
        }
        throw new IllegalArgumentException("the buffers end before " + offset);
    }

    public Local fill(Payload payload) {
        eachPart(payload, Buffer::fill);
        return this;
    }

    /** Uses the buffers for something else, as a caller may once they are its own again. */
    public void reuse() {
        fill(world.payload("reused", buffers().stream().mapToLong(Buffer::size).sum() - prefix));
    }

    /** Checks the start of the data, and the guards. */
    public void assertHolds(String label, Payload payload) {
        eachPart(
                payload,
                (buffer, part) -> BufferAssert.assertThat(buffer, label).holds(part));
        assertGuarded();
    }

    public void assertGuarded() {
        pieces.forEach(it -> it.assertUntouchedOutside(0, it.body.size()));
    }

    public void assertUntouched(String label) {
        pieces.forEach(it -> it.assertUntouched(label));
    }

    private void eachPart(Payload payload, BiConsumer<Buffer, Payload> action) {
        long done = 0;
        long skipped = prefix;
        for (Buffer buffer : buffers()) {
            long length = Math.min(buffer.size() - skipped, payload.length() - done);
            if (length > 0) {
                action.accept(buffer.slice(skipped, length), payload.part(done, length));
            }
            done += length;
            skipped = 0;
        }
    }
}
