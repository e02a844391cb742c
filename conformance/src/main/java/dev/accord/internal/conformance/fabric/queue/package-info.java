/** The cases of fi_cq(3), with cancelling, progress and threads. They see only the generated API and the fixtures. */
@NullMarked
package dev.accord.internal.conformance.fabric.queue;

import org.jspecify.annotations.NullMarked;
