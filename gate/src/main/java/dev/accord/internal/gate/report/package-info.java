/**
 * The gate's verdict: changes under their waivers, and the forms in which people read them.
 * Touches changes and waivers, and compares nothing.
 */
@NullMarked
package dev.accord.internal.gate.report;

import org.jspecify.annotations.NullMarked;
