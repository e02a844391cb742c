/**
 * Programs that use Accord's Java APIs as any other would.
 * Touches only the public packages, and is itself no API.
 */
@NullMarked
package dev.accord.examples;

import org.jspecify.annotations.NullMarked;
