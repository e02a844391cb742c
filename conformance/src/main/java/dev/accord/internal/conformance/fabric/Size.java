package dev.accord.internal.conformance.fabric;

/** Lengths on either side of the limits at which providers change protocol. None is above what the provider takes. */
public enum Size {
    ONE(1),
    /** Exactly {@code inject_size}. */
    INJECT(0),
    ABOVE_INJECT(1),
    PAGE(4096),
    ABOVE_PAGE(4097),
    EAGER(16_384),
    ABOVE_EAGER(16_385),
    SEGMENTED(100_003),
    RENDEZVOUS(262_147),
    LARGE((1 << 20) + 5);

    private final long bytes;

    Size(long bytes) {
        this.bytes = bytes;
    }

    public long bytes(Node node) {
        long wanted = Math.max(
                1,
                this == INJECT || this == ABOVE_INJECT ? Math.min(node.tx().injectSize(), LARGE.bytes) + bytes : bytes);
        return Long.compareUnsigned(wanted, node.ep().maxMsgSize()) > 0
                ? node.ep().maxMsgSize()
                : wanted;
    }

    public boolean suits(Form form) {
        return !form.injects() || this == ONE || this == INJECT;
    }
}
