/* A floating-point number crosses as the bits of a double. */
static inline double accord_real(uint64_t bits) { double real; memcpy(&real, &bits, sizeof real); return real; }
static inline uint64_t accord_bits(double real) { uint64_t bits; memcpy(&bits, &real, sizeof bits); return bits; }

/* How many bits of an object are set, or how many come before the first that is. */
static inline int64_t accord_scan(const void *object, size_t size, bool count)
{
    int64_t set = 0;
    for (size_t bit = 0; bit < 8 * size; bit++) {
        if (((const unsigned char *)object)[bit / 8] >> (bit % 8) & 1) {
            if (!count)
                return (int64_t)bit;
            set++;
        }
    }
    return set;
}
