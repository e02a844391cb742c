/**
 * Which cases there are for a spec, which of them a user asked for, and which rules they cover.
 * Touches the model and the cases' annotations; runs nothing.
 */
@NullMarked
package dev.accord.internal.conformance.catalog;

import org.jspecify.annotations.NullMarked;
