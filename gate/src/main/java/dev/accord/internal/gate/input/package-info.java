/**
 * Reads what a user names as one side of a comparison: specs, headers, a revision or a version.
 * Touches the grammar, the headers' reader and git.
 */
@NullMarked
package dev.accord.internal.gate.input;

import org.jspecify.annotations.NullMarked;
