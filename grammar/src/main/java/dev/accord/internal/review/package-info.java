/**
 * Design reviews: warnings about flaws that a real API may have, and the acknowledgements that accept them.
 * It reads the model and knows nothing of the parser.
 */
@NullMarked
package dev.accord.internal.review;

import org.jspecify.annotations.NullMarked;
