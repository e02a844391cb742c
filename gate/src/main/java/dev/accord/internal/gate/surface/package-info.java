/** What a C program sees of an API, whether headers or a spec say it. It uses only the model. */
@NullMarked
package dev.accord.internal.gate.surface;

import org.jspecify.annotations.NullMarked;
