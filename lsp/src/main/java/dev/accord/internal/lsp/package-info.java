/**
 * The language server. It answers from the model and the formatter, and writes no file.
 * The only package that may touch LSP4J.
 */
@NullMarked
package dev.accord.internal.lsp;

import org.jspecify.annotations.NullMarked;
