package dev.accord.runtime;

/** An integer that a call reads and then sets, also when it fails. */
public final class InOut {
    private long value;

    public InOut(long value) {
        this.value = value;
    }

    public long get() {
        return value;
    }

    public void set(long value) {
        this.value = value;
    }
}
