package dev.accord.internal.gate.surface;

import dev.accord.internal.model.CType;
import java.util.regex.Pattern;

/**
 * A field of a struct or a union.
 *
 * @param offset in bits, or -1 where a spec states none
 * @param bits a bit-field's width, or 0
 * @param holdsSize whether the header says that it holds the size of its struct
 */
public record Member(String name, Place place, CType type, long offset, int bits, boolean holdsSize) {
    private static final Pattern RESERVED =
            Pattern.compile("(?i)(.*_)?(reserved|rsvd?|resv|pad|padding|unused|spare)(_?\\w*\\d)?_*");

    /** Whether its name says that it only keeps room. */
    public boolean isReserved() {
        return RESERVED.matcher(name).matches();
    }

    public String where() {
        return bits > 0 ? "bit " + offset : "byte " + offset / Byte.SIZE;
    }
}
