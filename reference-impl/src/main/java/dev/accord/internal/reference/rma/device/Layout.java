package dev.accord.internal.reference.rma.device;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;

/** Where each word lies in the structs of {@code window.h}. */
final class Layout {
    // struct rma_channel
    static final long ENDPOINT = 0;
    static final long COUNTER = 16;
    static final long QUEUE = 32;
    static final long DESCRIPTOR = 48;
    static final long COUNTS = 56;
    static final long OWN = 64;
    static final long LONGEST_TRANSFER = 80;
    static final long LONGEST_ATOMIC = 88;
    static final long FORGIVEN = 96;
    static final long UNWANTED = 104;
    static final long TENANCY = 128;
    static final long TARGETS = 136;
    static final long RANKS = 144;
    static final long PROC_NULL = 152;
    static final long DYNAMIC = 160;
    static final long QUESTION = 192;
    static final long ANSWER = 256;
    static final long OPS = 320;
    static final long TYPES = 448;
    static final long TYPE_BYTES = 24;
    static final long CHANNEL_BYTES = TYPES + 8 * TYPE_BYTES;

    // struct rma_own
    static final long ISSUED = 0;
    static final long ABANDONED = 64;
    static final long FAILURES = 72;
    static final long SETTLED = 80;
    static final long FLUSHING = 88;
    static final long READER = 128;
    static final long SCRAP = 192;
    static final int SCRAP_ENTRIES = 32;
    static final long OWN_BYTES = SCRAP + (long) SCRAP_ENTRIES * Long.BYTES;

    static final long TARGET_BYTES = 40;
    static final long LOAN_BYTES = 24;

    private Layout() {}

    /** Stores words that follow each other. */
    static void store(MemorySegment memory, long offset, long... words) {
        MemorySegment.copy(words, 0, memory, JAVA_LONG, offset, words.length);
    }
}
