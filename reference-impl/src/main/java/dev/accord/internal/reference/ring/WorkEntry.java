package dev.accord.internal.reference.ring;

/**
 * A write that a kernel has posted. Its pointers are bare addresses.
 *
 * @param region the key of the local region that holds the buffer
 * @param peer the index of the target in the endpoint's address vector
 */
public record WorkEntry(long buf, long len, long region, long peer, long addr, long key, long context) {}
