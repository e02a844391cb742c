package dev.accord.internal.results;

/**
 * A stretch of a byte sequence that a seed determines, in which a shifted, repeated or stale part shows. A C
 * reproducer computes the same bytes.
 *
 * @param start the index in the sequence of this stretch's first byte
 */
public record Payload(long seed, long start, long length) {
    public byte at(long offset) {
        long mixed = (seed * 0x9E3779B97F4A7C15L + start + offset) * 0xD1342543DE82EF95L;
        return (byte) (((mixed ^ (mixed >>> 32)) * 0xD1342543DE82EF95L) >>> 56);
    }

    public Payload part(long offset, long size) {
        return new Payload(seed, start + offset, size);
    }

    @Override
    public String toString() {
        return length + " bytes of sequence " + seed + (start == 0 ? "" : " from " + start);
    }
}
