/**
 * Finds out what this machine can run, by trying each part as the commands would.
 * Touches the supervisor, the C compiler and libclang.
 */
@NullMarked
package dev.accord.internal.doctor;

import org.jspecify.annotations.NullMarked;
