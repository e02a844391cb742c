package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.Fid;
import dev.accord.fabric.PollSet;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/** A poll set. A member that was reported goes to the back, so that a short array starves none. */
final class ReferencePollSet extends Child implements PollSet {
    private final Map<Child, BooleanSupplier> members = new LinkedHashMap<>();

    ReferencePollSet(ReferenceDomain domain) {
        super(domain);
    }

    @Override
    @Deprecated
    public synchronized void pollAdd(Fid eventFid, long flags) {
        Child member = own(eventFid, Child.class, "only completion queues and counters are polled");
        require(member.domain.equals(domain), Errno.EDOMAIN, "the object is of another domain");
        require(!members.containsKey(member), Errno.EALREADY, "it is a member already");
        members.put(
                member,
                switch (member) {
                    case ReferenceCq queue -> queue::ready;
                    case ReferenceCounter counter -> WaitObject.changes(counter);
                    default ->
                        throw new FabricException(Errno.EINVAL, "only completion queues and counters are polled");
                });
    }

    @Override
    @Deprecated
    public synchronized void pollDel(Fid eventFid, long flags) {
        require(members.remove(own(eventFid, Child.class, "it is no member")) != null, Errno.ENOENT, "it is no member");
    }

    @Override
    @Deprecated
    public synchronized List<MemorySegment> poll(int count) {
        domain.engine.drive();
        List<MemorySegment> contexts = new ArrayList<>();
        new LinkedHashMap<>(members).forEach((member, news) -> {
            if (contexts.size() < count && news.getAsBoolean()) {
                contexts.add(Objects.requireNonNullElse(member.context, MemorySegment.NULL));
                members.remove(member);
                members.put(member, news);
            }
        });
        return contexts;
    }

    @Override
    public synchronized void close() {
        require(members.isEmpty(), Errno.EBUSY, "the set has members");
    }
}
