/* What is known by its address must not depend on where malloc puts things. */
#include "base/base.h"
#include "support/rig.h"

#include <midp/watch.h>

TEST(the_address_of_a_released_object_gets_a_new_hash_code)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    MidpRandom *random;
    int32_t first, again, later;
    ASSERT_OK(midp_random_new(phone, &random));
    ASSERT_OK(midp_identity_hash(phone, random, &first));
    ASSERT_OK(midp_identity_hash(phone, random, &again));
    midp_release(random);
    ASSERT_OK(midp_identity_hash(phone, random, &later));
    ck_assert_int_eq(again, first);
    ck_assert_int_ne(later, first);
}

static MidpStatus watch_a_null_array_twice(Rig *rig)
{
    const int32_t *map = NULL;
    MIDP_WATCH_ARRAY(rig->phone, "Game.map", map, 4096);
    MIDP_WATCH_ARRAY(rig->phone, "Game.map", map, 4096);
    return midp_thread_sleep(rig->phone, 1);
}

TEST(an_array_that_is_null_has_no_elements_even_after_its_watch_has_ended)
{
    Rig *rig =
        rig_open((Scenario){.settings.watch = "Game.map", .start = watch_a_null_array_twice});
    rig_run(rig, 10);
    ASSERT_HAS(rig->trace.text, "sleep 1");
    ASSERT_LACKS(rig->trace.text, "watch Game.map");
}
