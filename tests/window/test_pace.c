#include "host/play/pace.h"
#include "support/suite.h"

TEST(virtual_time_equals_real_time_across_the_wrap_of_the_clock)
{
    uint32_t start = UINT32_MAX - 1000, now = start;
    MidpPace pace = {.counted_until = now};
    int64_t virtual_time = 0;
    for (uint32_t round = 0; round < 100; round++) {
        now += round % 7; /* drawing */
        now += (uint32_t)midp_pace_plan_sleep(&pace, now, 40);
        now += round % 3; /* waking late */
        virtual_time += midp_pace_take(&pace, now);
    }
    ck_assert_int_eq(virtual_time, now - start);
}

TEST(time_spent_drawing_shortens_the_sleep)
{
    MidpPace pace = {.counted_until = 1000};
    ck_assert_int_eq(midp_pace_plan_sleep(&pace, 1015, 40), 25);
    ck_assert_int_eq(midp_pace_plan_sleep(&pace, 1090, 40), 0);
}

TEST(a_stall_is_not_caught_up)
{
    MidpPace pace = {0};
    midp_pace_plan_sleep(&pace, 0, 40);
    ck_assert_int_eq(midp_pace_take(&pace, 60000), 40 + MIDP_PACE_LONGEST_LAG);
    ck_assert_int_eq(midp_pace_plan_sleep(&pace, 60000, 40), 40);
    ck_assert_int_eq(midp_pace_take(&pace, 60040), 40);
}

TEST(an_idle_phone_wakes_now_and_then_and_loses_no_time)
{
    MidpPace pace = {0};
    ck_assert_int_eq(midp_pace_plan_sleep(&pace, 0, INT64_MAX), MIDP_PACE_LONGEST_SLEEP);
    ck_assert_int_eq(midp_pace_take(&pace, MIDP_PACE_LONGEST_SLEEP), MIDP_PACE_LONGEST_SLEEP);
}

TEST(a_game_that_wakes_every_millisecond_is_run_in_larger_pieces)
{
    MidpPace pace = {0};
    ck_assert_int_eq(midp_pace_plan_sleep(&pace, 0, 1), MIDP_PACE_SHORTEST_SLEEP);
    ck_assert_int_eq(midp_pace_take(&pace, MIDP_PACE_SHORTEST_SLEEP), MIDP_PACE_SHORTEST_SLEEP);
}

TEST(fast_play_sleeps_a_quarter_as_long)
{
    MidpPace pace = {.speed = MIDP_SPEED_FAST};
    ck_assert_int_eq(midp_pace_plan_sleep(&pace, 0, 41), 11);
    ck_assert_int_eq(midp_pace_take(&pace, 11), 44);
}

TEST(slow_motion_loses_no_time_to_rounding)
{
    MidpPace pace = {.speed = MIDP_SPEED_SLOW};
    int32_t passed = 0;
    ck_assert_int_eq(midp_pace_plan_sleep(&pace, 0, 40), 160);
    for (uint32_t now = 3; now <= 300; now += 3)
        passed += midp_pace_take(&pace, now);
    ck_assert_int_eq(passed, 75);
}

TEST(fast_and_slow_multiply_the_games_own_speed)
{
    static const int32_t expected[] = {
        [MIDP_SPEED_NORMAL] = 750, [MIDP_SPEED_FAST] = 3000, [MIDP_SPEED_SLOW] = 187};
    for (MidpSpeed speed = 0; speed <= MIDP_SPEED_SLOW; speed++) {
        MidpPace pace = {.speed = speed, .percent = 75};
        int32_t passed = 0;
        for (uint32_t now = 1; now <= 1000; now++)
            passed += midp_pace_take(&pace, now);
        ck_assert_int_eq(passed, expected[speed]);
    }
}
