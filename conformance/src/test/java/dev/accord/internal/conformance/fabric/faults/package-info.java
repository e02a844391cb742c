/** For each provider rule of the data plane, a way to make the reference break it. They act only at the call seam. */
@NullMarked
package dev.accord.internal.conformance.fabric.faults;

import org.jspecify.annotations.NullMarked;
