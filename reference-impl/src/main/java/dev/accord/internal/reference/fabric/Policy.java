package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Mode;
import dev.accord.fabric.MrMode;

/** The capabilities that the reference withholds, and the duties that it demands. */
public record Policy(Caps withheld, Mode modes, MrMode mrModes) {}
