package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.worker.Message;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to a worker.
 *
 * @param message null when the worker is gone
 */
record Event(WorkerProcess worker, @Nullable Message message) {}
