/**
 * The kinds of provider that --provider names: how each is prepared for a run, and opened in a worker.
 * The only package of the suite that may touch the reference.
 */
@NullMarked
package dev.accord.internal.conformance.provider;

import org.jspecify.annotations.NullMarked;
