/**
 * The model to C: an API's headers, a provider's skeleton, and headers for device code. Names and types are spelt by
 * {@code CNames}, so that they match the shim's. Touches the model and the templates.
 */
@NullMarked
package dev.accord.internal.generator.c;

import org.jspecify.annotations.NullMarked;
