/** The cases of fi_cntr(3). They see only the generated API and the fixtures. */
@NullMarked
package dev.accord.internal.conformance.fabric.counter;

import org.jspecify.annotations.NullMarked;
