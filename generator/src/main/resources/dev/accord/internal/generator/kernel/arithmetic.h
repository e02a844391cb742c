/* Java's integers wrap around and its shifts mask their distance. In C, signed overflow and long shifts are
 * undefined, so these compute in the unsigned type. */
#define ACCORD_ARITHMETIC(name, type, unsigned_type, mask)                                                       \
    ACCORD_INLINE type name##_add(type a, type b) { return (type)((unsigned_type)a + (unsigned_type)b); }        \
    ACCORD_INLINE type name##_sub(type a, type b) { return (type)((unsigned_type)a - (unsigned_type)b); }        \
    ACCORD_INLINE type name##_mul(type a, type b) { return (type)((unsigned_type)a * (unsigned_type)b); }        \
    ACCORD_INLINE type name##_shl(type a, jlong b) { return (type)((unsigned_type)a << (b & mask)); }            \
    ACCORD_INLINE type name##_shr(type a, jlong b) { return a >> (b & mask); }                                   \
    ACCORD_INLINE type name##_ushr(type a, jlong b) { return (type)((unsigned_type)a >> (b & mask)); }

ACCORD_ARITHMETIC(accord_int, int, unsigned int, 31)
ACCORD_ARITHMETIC(accord_long, jlong, julong, 63)
