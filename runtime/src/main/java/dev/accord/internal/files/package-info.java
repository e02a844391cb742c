/**
 * Files that must stay whole, private or temporary, whatever ends the process and whoever shares the machine.
 * Touches only the public runtime package.
 */
@NullMarked
package dev.accord.internal.files;

import org.jspecify.annotations.NullMarked;
