/* java.util.Random: the same numbers as Java's for the same seed.
 *
 * CLDC 1.0 has no nextInt(n), and half of the results are negative. For 0 to n - 1, games wrote
 * `(random.nextInt() >>> 1) % n`, which is `((uint32_t)midp_random_next_int(random) >> 1) % n`. */
#ifndef MIDP_RANDOM_H
#define MIDP_RANDOM_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* Seeded with the virtual clock. */
MidpStatus midp_random_new(MidpPhone *phone, MidpRandom **random);
MidpStatus midp_random_new_with_seed(MidpPhone *phone, int64_t seed, MidpRandom **random);

void midp_random_set_seed(MidpRandom *random, int64_t seed);

/* The next number's top `bits` bits, 1 to 32. */
int32_t midp_random_next(MidpRandom *random, int32_t bits);
int32_t midp_random_next_int(MidpRandom *random);
int64_t midp_random_next_long(MidpRandom *random);

MIDP_END_DECLARATIONS

#endif
