/**
 * The report of a run, as one file of HTML. It is written while the suite runs, so it loads neither JRuby nor a spec.
 * Touches the results and the markup.
 */
@NullMarked
package dev.accord.internal.site.report;

import org.jspecify.annotations.NullMarked;
