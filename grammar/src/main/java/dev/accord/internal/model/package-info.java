/**
 * The immutable model of an API, as its spec declares it.
 * Touches only diagnostics, for the place of each element; knows no particular API.
 */
@NullMarked
package dev.accord.internal.model;

import org.jspecify.annotations.NullMarked;
