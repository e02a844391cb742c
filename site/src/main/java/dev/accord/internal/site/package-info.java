/**
 * The manual of an API, and the report of a run, as static HTML.
 * Takes the model, results and case sources as data; knows no particular API, and runs nothing.
 */
@NullMarked
package dev.accord.internal.site;

import org.jspecify.annotations.NullMarked;
