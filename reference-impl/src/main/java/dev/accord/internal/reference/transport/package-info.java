/**
 * The embedded transport: direct calls within a process, and a Unix socket between the processes of one user.
 * Knows requests and replies, and nothing of endpoints or queues.
 */
@NullMarked
package dev.accord.internal.reference.transport;

import org.jspecify.annotations.NullMarked;
