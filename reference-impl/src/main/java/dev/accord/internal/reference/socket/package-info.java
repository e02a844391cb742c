/**
 * Unix sockets in private folders: the one way in which the reference's processes connect to each other.
 * Touches only the JDK, and knows nothing of what is said.
 */
@NullMarked
package dev.accord.internal.reference.socket;

import org.jspecify.annotations.NullMarked;
