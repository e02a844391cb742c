package dev.accord.internal.conformance.world;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Queue;

/** What lives as long as one case, or as one pooled fixture. It is also the owner of their {@link Belongings}. */
final class Holdings {
    final Arena arena = Arena.ofShared();

    final List<Runnable> progress = new java.util.concurrent.CopyOnWriteArrayList<>();

    /** Kept reachable, since the provider may use it until the tear-down, after the case has let go of it. */
    final Queue<MemorySegment> deviceMemory = new java.util.concurrent.ConcurrentLinkedQueue<>();
}
