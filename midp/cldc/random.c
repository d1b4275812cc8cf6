/* java.util.Random, with the generator that Java specifies, so that a seed gives the same numbers.
 */
#include <midp/random.h>

#include "base/base.h"

#include <inttypes.h>

#define MULTIPLIER UINT64_C(0x5DEECE66D)
#define STATE_MASK ((UINT64_C(1) << 48) - 1)

struct MidpRandom {
    MidpObject object;
    uint64_t state;
};

static const MidpClass random_class = {.size = sizeof(MidpRandom)};

MidpStatus midp_random_new(MidpPhone *phone, MidpRandom **random)
{
    return midp_random_new_with_seed(phone, midp_phone_date(phone), random);
}

MidpStatus midp_random_new_with_seed(MidpPhone *phone, int64_t seed, MidpRandom **random)
{
    MidpRandom *made = midp_object_new(phone, &random_class);
    if (!made)
        return midp_fail_memory(phone);
    midp_random_set_seed(made, seed);
    *random = made;
    return MIDP_OK;
}

void midp_random_set_seed(MidpRandom *random, int64_t seed)
{
    random->state = ((uint64_t)seed ^ MULTIPLIER) & STATE_MASK;
}

static int32_t advance(MidpRandom *random, int32_t bits)
{
    random->state = (random->state * MULTIPLIER + 11) & STATE_MASK;
    /* Java takes a shift count modulo 64, which gives every `bits` a meaning. */
    return (int32_t)(uint32_t)(random->state >> ((48 - (uint32_t)bits) & 63));
}

int32_t midp_random_next(MidpRandom *random, int32_t bits)
{
    int32_t number = advance(random, bits);
    MIDP_TRACE(random->object.phone, "next %d = %d", bits, number);
    return number;
}

int32_t midp_random_next_int(MidpRandom *random)
{
    int32_t number = advance(random, 32);
    MIDP_TRACE(random->object.phone, "nextInt = %d", number);
    return number;
}

int64_t midp_random_next_long(MidpRandom *random)
{
    int64_t high = advance(random, 32);
    int64_t low = advance(random, 32);
    /* The low half is added with its sign, not ORed in. */
    int64_t number = (int64_t)(((uint64_t)high << 32) + (uint64_t)low);
    MIDP_TRACE(random->object.phone, "nextLong = %" PRId64, number);
    return number;
}
