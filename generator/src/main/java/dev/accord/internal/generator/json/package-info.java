/**
 * The resolved model as JSON, and the schema of that format. The format is the records of {@code Document}, so that it
 * does not change whenever the model does. Touches the model and Jackson.
 */
@NullMarked
package dev.accord.internal.generator.json;

import org.jspecify.annotations.NullMarked;
