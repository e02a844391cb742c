/** The cases of fi_trigger(3). They see only the generated API and the fixtures. */
@NullMarked
package dev.accord.internal.conformance.fabric.trigger;

import org.jspecify.annotations.NullMarked;
