/** libclang, through {@code java.lang.foreign}. It knows nothing of specs. */
@NullMarked
package dev.accord.internal.gate.clang;

import org.jspecify.annotations.NullMarked;
