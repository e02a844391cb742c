package dev.accord.internal.reference.transport;

import java.lang.foreign.MemorySegment;

/** What one port asks of another. Its data is valid only while it is being served. */
public sealed interface Request {
    /** A message. */
    record Message(MemorySegment data) implements Request {}

    /** A write into a region. */
    record Write(long key, long offset, MemorySegment data) implements Request {}

    /** A read from a region. */
    record Read(long key, long offset, long length) implements Request {}
}
