package dev.accord.internal.reference.rma;

import dev.accord.fabric.Datatype;
import dev.accord.internal.reference.number.Widths;

/** The elements of the predefined datatypes, as Linux has them on 64 bits. */
enum Basic {
    CHAR(Family.TEXT, Datatype.INT8),
    WCHAR(Family.TEXT, Datatype.INT32),
    SIGNED_CHAR(Family.C_INTEGER, Datatype.INT8),
    UNSIGNED_CHAR(Family.C_INTEGER, Datatype.UINT8),
    SHORT(Family.C_INTEGER, Datatype.INT16),
    UNSIGNED_SHORT(Family.C_INTEGER, Datatype.UINT16),
    INT(Family.C_INTEGER, Datatype.INT32),
    UNSIGNED(Family.C_INTEGER, Datatype.UINT32),
    LONG(Family.C_INTEGER, Datatype.INT64),
    UNSIGNED_LONG(Family.C_INTEGER, Datatype.UINT64),
    LONG_LONG(Family.C_INTEGER, Datatype.INT64),
    UNSIGNED_LONG_LONG(Family.C_INTEGER, Datatype.UINT64),
    INT8_T(Family.C_INTEGER, Datatype.INT8),
    UINT8_T(Family.C_INTEGER, Datatype.UINT8),
    INT16_T(Family.C_INTEGER, Datatype.INT16),
    UINT16_T(Family.C_INTEGER, Datatype.UINT16),
    INT32_T(Family.C_INTEGER, Datatype.INT32),
    UINT32_T(Family.C_INTEGER, Datatype.UINT32),
    INT64_T(Family.C_INTEGER, Datatype.INT64),
    UINT64_T(Family.C_INTEGER, Datatype.UINT64),
    AINT(Family.OTHER_INTEGER, Datatype.INT64),
    OFFSET(Family.OTHER_INTEGER, Datatype.INT64),
    COUNT(Family.OTHER_INTEGER, Datatype.INT64),
    FLOAT(Family.REAL, Datatype.FLOAT),
    DOUBLE(Family.REAL, Datatype.DOUBLE),
    LONG_DOUBLE(Family.REAL, Datatype.LONG_DOUBLE),
    C_FLOAT_COMPLEX(Family.COMPLEX, Datatype.FLOAT_COMPLEX),
    C_DOUBLE_COMPLEX(Family.COMPLEX, Datatype.DOUBLE_COMPLEX),
    C_LONG_DOUBLE_COMPLEX(Family.COMPLEX, Datatype.LONG_DOUBLE_COMPLEX),
    C_BOOL(Family.LOGICAL, Datatype.UINT8),
    BYTE(Family.BYTE, Datatype.UINT8),
    FLOAT_INT(Family.PAIR, Datatype.FLOAT),
    DOUBLE_INT(Family.PAIR, Datatype.DOUBLE),
    LONG_DOUBLE_INT(Family.PAIR, Datatype.LONG_DOUBLE),
    SHORT_INT(Family.PAIR, Datatype.INT16),
    LONG_INT(Family.PAIR, Datatype.INT64),
    TWO_INT(Family.PAIR, Datatype.INT32);

    /** The groups by which the standard says what an operation takes. */
    enum Family {
        TEXT,
        C_INTEGER,
        OTHER_INTEGER,
        REAL,
        COMPLEX,
        LOGICAL,
        BYTE,
        PAIR
    }

    final Family family;

    /** The size of its number, or of a pair's value. */
    final int width;

    /** Without padding. */
    final int size;

    /**
     * Whether accumulates on it are atomics of {@code fabric}; the others take a lock at the target. The choice is by
     * type, since concurrent accumulates on an element have one type and may have two operations.
     */
    final boolean hasAtomics;

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of one number.
    final Datatype number;

    Basic(Family family, Datatype number) {
        this.family = family;
        this.number = number;
        this.width = Widths.of(number.value());
        this.size = family == Family.PAIR ? width + Integer.BYTES : width;
        this.hasAtomics = family != Family.PAIR && family != Family.COMPLEX && width <= Long.BYTES;
    }

    boolean canBeSwapped() {
        return switch (family) {
            case C_INTEGER, OTHER_INTEGER, LOGICAL, BYTE -> true;
            case TEXT, REAL, COMPLEX, PAIR -> false;
        };
    }

    /** What its bytes are as a sequence, which is all that a put or a get goes by. */
    Basic signature() {
        return this == TWO_INT ? INT : this;
    }
}
