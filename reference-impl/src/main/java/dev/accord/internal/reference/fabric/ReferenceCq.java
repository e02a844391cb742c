package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Cq;
import dev.accord.fabric.CqEntry;
import dev.accord.fabric.CqErrEntry;
import dev.accord.fabric.CqReaderrResult;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.runtime.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** A completion queue. It grows as needed, so it is never overrun. */
final class ReferenceCq extends Child implements Cq {
    /** Successes too, with no error in them. */
    private final Queue<CqErrEntry> entries = new ArrayDeque<>();

    ReferenceCq(ReferenceDomain domain) {
        super(domain);
    }

    synchronized void add(CqErrEntry entry) {
        entries.add(entry);
    }

    @Override
    public synchronized Outcome<List<CqEntry>, Errno> cqRead(long count) {
        if (entries.isEmpty() || failureIsNext()) {
            return new Outcome.Other<>(entries.isEmpty() ? Errno.EAGAIN : Errno.EAVAIL);
        }
        List<CqEntry> read = new ArrayList<>();
        while (read.size() < count && !entries.isEmpty() && !failureIsNext()) {
            CqErrEntry entry = entries.remove();
            read.add(CqEntry.builder()
                    .opContext(entry.opContext())
                    .flags(entry.flags())
                    .len(entry.len())
                    .build());
        }
        return new Outcome.Done<>(read);
    }

    @Override
    public synchronized Outcome<CqReaderrResult, Errno> cqReaderr(OpFlags flags) {
        return failureIsNext()
                ? new Outcome.Done<>(new CqReaderrResult(1, entries.remove()))
                : new Outcome.Other<>(Errno.EAGAIN);
    }

    private boolean failureIsNext() {
        return !entries.isEmpty() && !entries.element().err().equals(Errno.SUCCESS);
    }
}
