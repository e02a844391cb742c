package dev.accord.internal.conformance.world;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.internal.results.Payload;
import dev.accord.internal.results.Step;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;

/** The bytes that some memory has or should have, of which some may be anything. */
public final class Image {
    private final byte[] bytes;
    private final BitSet free = new BitSet();

    public Image(Payload background) {
        bytes = new byte[Math.toIntExact(background.length())];
        background.copy(0, bytes, bytes.length);
    }

    public Image(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    public static Image repeating(Image part, int times) {
        Image all = new Image(new byte[part.size() * times]);
        for (long at = 0; at < all.size(); at += part.size()) {
            all.put(at, part);
        }
        return all;
    }

    public int size() {
        return bytes.length;
    }

    /** The bytes between two offsets, none of which may be anything. */
    public Image part(int from, int to) {
        return new Image(Arrays.copyOfRange(bytes, from, to));
    }

    public Image put(long at, Image part) {
        System.arraycopy(part.bytes, 0, bytes, (int) at, part.size());
        free.clear((int) at, (int) at + part.size());
        for (int i = part.free.nextSetBit(0); i >= 0; i = part.free.nextSetBit(i + 1)) {
            free.set((int) at + i);
        }
        return this;
    }

    /** Lets some bytes be anything, as padding may. */
    public Image loosen(int from, int to) {
        free.set(from, to);
        return this;
    }

    /** Its own bytes, for a use that is not to be recorded. */
    public MemorySegment view() {
        return MemorySegment.ofArray(bytes).asReadOnly();
    }

    public void storeIn(Buffer buffer) {
        buffer.world()
                .recorder()
                .add(new Step.Write(buffer.start(), HexFormat.of().formatHex(bytes)));
        buffer.memory().copyFrom(MemorySegment.ofArray(bytes));
    }

    /**
     * Asserts that some memory starts with it.
     *
     * @param explain says what is wrong, given the offset of the first wrong byte, if it can say more than which byte
     */
    public void check(Buffer buffer, String label, IntFunction<Optional<String>> explain) {
        byte[] actual = buffer.memory().asSlice(0, bytes.length).toArray(JAVA_BYTE);
        StringBuilder expected = new StringBuilder(HexFormat.of().formatHex(bytes));
        free.stream().forEach(at -> {
            actual[at] = bytes[at];
            expected.setCharAt(2 * at, '.');
            expected.setCharAt(2 * at + 1, '.');
        });
        int at = Arrays.mismatch(bytes, actual);
        buffer.world().recorder().add(new Step.CheckBytes(label, buffer.start(), expected.toString(), at < 0));
        if (at >= 0) {
            throw new AssertionError(label
                    + explain.apply(at)
                            .orElseGet(() -> String.format(
                                    Locale.ROOT,
                                    ": expected 0x%02x at byte %d of %d, was 0x%02x",
                                    bytes[at],
                                    at,
                                    size(),
                                    actual[at])));
        }
    }

    public void check(Buffer buffer, String label) {
        check(buffer, label, _ -> Optional.empty());
    }
}
