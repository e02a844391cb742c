/** The gate: reads two versions of an API, and picks the comparison that suits them. It knows no particular API. */
@NullMarked
package dev.accord.internal.gate;

import org.jspecify.annotations.NullMarked;
