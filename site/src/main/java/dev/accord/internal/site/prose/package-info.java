/**
 * A spec's AsciiDoc, in doc comments and chapters, as nodes. It reads no file outside the spec's folder, and lets no
 * HTML through. The only package that may touch Asciidoctor.
 */
@NullMarked
package dev.accord.internal.site.prose;

import org.jspecify.annotations.NullMarked;
