/* java.util.Random gives Java's numbers. */
#include "support/rig.h"

static const struct {
    int64_t seed;
    int32_t ints[4];
    int64_t first_long;
} known[] = {
    {0, {-1155484576, -723955400, 1033096058, -1690734402}, -4962768465676381896},
    {1, {-1155869325, 431529176, 1761283695, 1749940626}, -4964420948893066024},
    {42, {-1170105035, 234785527, -1360544799, 205897768}, -5025562857975149833},
    {-1, {1155099827, 1887904451, 52699159, -1941176418}, 4961115982468162243},
    /* Only the low 48 bits of a seed count. */
    {INT64_MIN + 1, {-1155869325, 431529176, 1761283695, 1749940626}, -4964420948893066024},
};

static MidpRandom *seeded(int64_t seed)
{
    MidpRandom *random;
    ASSERT_OK(midp_random_new_with_seed(rig_open((Scenario){0})->phone, seed, &random));
    return random;
}

TEST_EACH(a_seed_gives_javas_numbers_and_set_seed_starts_again, known)
{
    MidpRandom *random = seeded(known[_i].seed);
    for (int index = 0; index < 4; index++)
        ck_assert_int_eq(midp_random_next_int(random), known[_i].ints[index]);
    midp_random_set_seed(random, known[_i].seed);
    ck_assert_int_eq(midp_random_next_long(random), known[_i].first_long);
    ck_assert_int_eq(midp_random_next_int(random), known[_i].ints[2]);
}

TEST(next_gives_the_top_bits)
{
    MidpRandom *random = seeded(0);
    for (int32_t bits = 1; bits <= 32; bits++) {
        midp_random_set_seed(random, 0);
        ck_assert_uint_eq((uint32_t)midp_random_next(random, bits),
                          (uint32_t)known[0].ints[0] >> (32 - bits));
    }
}

static MidpStatus draw_at_40(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 40));
    MidpRandom *random;
    MIDP_TRY(midp_random_new(rig->phone, &random));
    return rig_note(rig, "%d", midp_random_next_int(random));
}

TEST(with_no_seed_the_clock_is_used)
{
    Rig *rig = rig_open((Scenario){.settings.start_date = 2, .threads = {draw_at_40}});
    ASSERT_LOG(rig, 100, "40 -1170105035");
}
