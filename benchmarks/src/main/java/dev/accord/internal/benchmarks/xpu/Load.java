package dev.accord.internal.benchmarks.xpu;

/** What a contender is timed on. Each operation is a write that has landed when the time is taken. */
public enum Load {
    /** 1,024 work-items post 8 bytes each, alone. */
    ALONE(1024, 4096, Long.BYTES),
    /** The same, with each group posting together. */
    TOGETHER(1024, 8192, Long.BYTES),
    /** One work-item posts, and waits until the write is counted. */
    ROUND_TRIP(1, 300_000, Long.BYTES),
    /** One work-item posts 4 MiB at a time. */
    LARGE(1, 3000, 4 << 20);

    static final int GROUP = 128;
    static final long MEMORY = 4 << 20;

    final int items;
    final int rounds;
    final long bytes;

    Load(int items, int rounds, long bytes) {
        this.items = items;
        this.rounds = rounds;
        this.bytes = bytes;
    }

    public long operations() {
        return (long) items * rounds;
    }

    public long bytes() {
        return bytes;
    }
}
