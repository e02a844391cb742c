package dev.accord.reference;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Mode;
import dev.accord.fabric.MrMode;

/**
 * What the reference withholds from a program and demands of it. A program that runs under these terms is ready for
 * a provider that has them. One whose hints cannot live with them gets {@code ENODATA}, as it would there.
 *
 * @param withheld capabilities that no entry has
 * @param modes duties that every entry lays on the caller
 * @param mrModes likewise, for memory registration
 */
public record Strictness(Caps withheld, Mode modes, MrMode mrModes) {
    /** Withholds nothing, and demands nothing. */
    public static final Strictness NONE = new Strictness(Caps.NONE, Mode.NONE, MrMode.NONE);

    public Strictness withholding(Caps caps) {
        return new Strictness(withheld.with(caps), modes, mrModes);
    }

    public Strictness demanding(Mode duties) {
        return new Strictness(withheld, modes.with(duties), mrModes);
    }

    public Strictness demanding(MrMode duties) {
        return new Strictness(withheld, modes, mrModes.with(duties));
    }
}
