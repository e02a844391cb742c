/**
 * Turns a case's trace into a C program that needs nothing of Accord.
 * Touches the model and the results; knows no particular API.
 */
@NullMarked
package dev.accord.internal.conformance.reproduce;

import org.jspecify.annotations.NullMarked;
