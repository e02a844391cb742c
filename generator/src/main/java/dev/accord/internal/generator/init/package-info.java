/**
 * The project that {@code accord init} makes. Its files are resources of this package.
 * Touches the grammar and the C target.
 */
@NullMarked
package dev.accord.internal.generator.init;

import org.jspecify.annotations.NullMarked;
