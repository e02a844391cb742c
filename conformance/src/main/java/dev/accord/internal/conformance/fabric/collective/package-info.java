/** The cases of fi_collective(3). They see only the generated API and the fixtures. */
@NullMarked
package dev.accord.internal.conformance.fabric.collective;

import org.jspecify.annotations.NullMarked;
