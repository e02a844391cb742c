/** Programs that use Accord's Java APIs as any other would. */
@NullMarked
package dev.accord.examples;

import org.jspecify.annotations.NullMarked;
