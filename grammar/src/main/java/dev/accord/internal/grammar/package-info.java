/**
 * Reads spec files into the model, through the ANTLR parser, and has them checked.
 * The only package that may touch the parser.
 */
@NullMarked
package dev.accord.internal.grammar;

import org.jspecify.annotations.NullMarked;
