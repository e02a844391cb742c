/** The cases of fi_tagged(3): matching, and looking for messages. They see only the generated API and the fixtures. */
@NullMarked
package dev.accord.internal.conformance.fabric.tagged;

import org.jspecify.annotations.NullMarked;
