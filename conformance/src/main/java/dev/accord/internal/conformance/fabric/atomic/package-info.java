/** The cases of fi_atomic(3), and the arithmetic that they expect. They see only the generated API and the fixtures. */
@NullMarked
package dev.accord.internal.conformance.fabric.atomic;

import org.jspecify.annotations.NullMarked;
