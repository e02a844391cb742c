package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Mc;

/** An endpoint's membership of a group. */
final class ReferenceMc extends Child implements Mc {
    private final long address;
    private final Runnable leave;

    ReferenceMc(ReferenceDomain domain, long address, Runnable leave) {
        super(domain);
        this.address = address;
        this.leave = leave;
    }

    @Override
    public long mcAddr() {
        return address;
    }

    @Override
    public void close() {
        leave.run();
    }
}
