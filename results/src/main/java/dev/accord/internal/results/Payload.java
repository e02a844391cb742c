package dev.accord.internal.results;

/**
 * A stretch of a byte sequence that a seed determines, in which a shifted, repeated or stale part shows. A C
 * reproducer computes the same bytes.
 *
 * @param start the index in the sequence of this stretch's first byte
 */
public record Payload(long seed, long start, long length) {
    private static final long STEP = 0xD1342543DE82EF95L;

    public byte at(long offset) {
        byte[] one = new byte[1];
        copy(offset, one, 1);
        return one[0];
    }

    /** Puts the bytes from an offset on into an array. */
    public void copy(long offset, byte[] into, int count) {
        long mixed = (seed * 0x9E3779B97F4A7C15L + start + offset) * STEP;
        for (int i = 0; i < count; i++, mixed += STEP) {
            into[i] = (byte) (((mixed ^ (mixed >>> 32)) * STEP) >>> 56);
        }
    }

    public Payload part(long offset, long size) {
        return new Payload(seed, start + offset, size);
    }

    @Override
    public String toString() {
        return length + " bytes of sequence " + seed + (start == 0 ? "" : " from " + start);
    }
}
