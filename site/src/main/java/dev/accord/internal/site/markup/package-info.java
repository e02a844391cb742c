/**
 * A page's content as a tree, and that tree as HTML, as a man page and as AsciiDoc. Only the writers here make markup,
 * so text from anywhere stays text. Touches neither the model nor the results.
 */
@NullMarked
package dev.accord.internal.site.markup;

import org.jspecify.annotations.NullMarked;
