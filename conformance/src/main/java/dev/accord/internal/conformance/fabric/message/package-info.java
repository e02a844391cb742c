/** The cases of fi_msg(3), which tagged messages must pass too. They see only the generated API and the fixtures. */
@NullMarked
package dev.accord.internal.conformance.fabric.message;

import org.jspecify.annotations.NullMarked;
