/**
 * What any number of runs say of an API's rules, questions and capabilities. Only counts; the pages are elsewhere.
 * Touches the model and the results.
 */
@NullMarked
package dev.accord.internal.site.evidence;

import org.jspecify.annotations.NullMarked;
