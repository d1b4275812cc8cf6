/* A seed that a user has kept must go on giving the same keys. The figures describe the hour-long
 * scripts that the first release of `midp verify` made. */
#include "midp/common/random_keys.h"
#include "support/suite.h"

enum { FIRST_TIME = 200, HOUR = 3600000 };

typedef struct {
    int64_t seed, inputs, calls;
    int64_t all_times, fire_times, seven_times; /* sums */
} Summary;

static const Summary scripts[] = {
    {1, 25755, 24, 46104722286, 6456021496, 981840871},
    {7, 25776, 39, 46341616700, 6400856791, 1073628225},
};

static void add(Summary *summary, MidpInput input)
{
    if (input.time >= HOUR)
        return;
    summary->inputs++;
    summary->calls += input.kind == MIDP_INPUT_PAUSE;
    summary->all_times += input.time;
    summary->fire_times += input.key == MIDP_KEY_FIRE ? input.time : 0;
    summary->seven_times += input.key == MIDP_KEY_7 ? input.time : 0;
}

TEST_EACH(a_seed_gives_the_keys_that_it_always_has, scripts)
{
    Summary summary = {.seed = scripts[_i].seed};
    RandomKeys keys = {
        .style = &player_key_style, .state = (uint64_t)summary.seed, .time = FIRST_TIME};
    while (keys.time < HOUR) {
        KeyStroke stroke = random_keys_next(&keys);
        add(&summary, stroke.down);
        add(&summary, stroke.up);
    }
    ck_assert_int_eq(summary.inputs, scripts[_i].inputs);
    ck_assert_int_eq(summary.calls, scripts[_i].calls);
    ck_assert_int_eq(summary.all_times, scripts[_i].all_times);
    ck_assert_int_eq(summary.fire_times, scripts[_i].fire_times);
    ck_assert_int_eq(summary.seven_times, scripts[_i].seven_times);
}
