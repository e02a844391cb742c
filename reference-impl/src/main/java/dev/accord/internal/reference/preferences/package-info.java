/**
 * The file in which a project chooses its back end.
 * Touches only files, and opens no device.
 */
@NullMarked
package dev.accord.internal.reference.preferences;

import org.jspecify.annotations.NullMarked;
