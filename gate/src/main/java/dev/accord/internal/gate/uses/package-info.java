/**
 * Finds which versions of an API a program works on, from its C sources through libclang or its Java through
 * JavaParser. Touches the model and the generator's names.
 */
@NullMarked
package dev.accord.internal.gate.uses;

import org.jspecify.annotations.NullMarked;
