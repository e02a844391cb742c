/** The gate's verdict: changes under their waivers, and the forms in which people read them. */
@NullMarked
package dev.accord.internal.gate.report;

import org.jspecify.annotations.NullMarked;
