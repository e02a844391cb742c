/**
 * The Java target: typed interfaces, and the code that joins them to the call seam.
 * Touches the model and the templates; names the runtime's classes, but does not depend on them.
 */
@NullMarked
package dev.accord.internal.generator.java;

import org.jspecify.annotations.NullMarked;
