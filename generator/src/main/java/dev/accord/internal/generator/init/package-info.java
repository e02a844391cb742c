/**
 * The project that {@code accord init} makes. Its files are resources of this package.
 */
@NullMarked
package dev.accord.internal.generator.init;

import org.jspecify.annotations.NullMarked;
