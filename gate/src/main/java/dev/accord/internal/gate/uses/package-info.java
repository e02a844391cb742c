/** Finds which versions of an API a program works on, from its C sources through libclang or its Java through JavaParser. */
@NullMarked
package dev.accord.internal.gate.uses;

import org.jspecify.annotations.NullMarked;
