/* Who runs when. */
#include "support/rig.h"

#include <unistd.h>

static MidpStatus say_a(Rig *rig)
{
    return rig_note(rig, "a");
}

static MidpStatus b_twice(Rig *rig)
{
    rig_note(rig, "b");
    MIDP_TRY(midp_thread_sleep(rig->phone, 30));
    return rig_note(rig, "b");
}

static MidpStatus c_in_two_naps(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    MIDP_TRY(midp_thread_sleep(rig->phone, 20));
    return rig_note(rig, "c");
}

static MidpStatus start_two(Rig *rig)
{
    rig_start_thread(rig, b_twice);
    MIDP_TRY(midp_thread_set_priority(rig_start_thread(rig, say_a), MIDP_THREAD_MAX_PRIORITY));
    return rig_note(rig, "%d alive", midp_thread_active_count(rig->phone));
}

TEST(starting_never_switches_and_priorities_do_not_change_the_order)
{
    Rig *rig = rig_open((Scenario){.start = start_two});
    ASSERT_LOG(rig, 1000, "0 4 alive, 0 b, 0 a, 30 b");
    ck_assert_int_eq(midp_thread_active_count(rig->phone), 2);
}

TEST(at_one_instant_events_go_first_and_then_threads_in_the_order_queued)
{
    Rig *rig = rig_open(
        (Scenario){.shown = true, .notes = NOTE_EVENTS, .threads = {c_in_two_naps, b_twice}});
    rig_send(rig, 30, MIDP_INPUT_PRESS, MIDP_KEY_5);
    ASSERT_LOG(rig, 100, "0 show, 0 paint, 0 b, 30 press 53, 30 b, 30 c");
}

static MidpStatus join_the_first(Rig *rig)
{
    midp_thread_join(rig->threads[0]);
    midp_thread_join(rig->threads[0]);
    return rig_note(rig, midp_thread_is_alive(rig->threads[0]) ? "alive" : "joined");
}

TEST(every_joiner_wakes_when_the_thread_ends)
{
    Rig *rig = rig_open((Scenario){.threads = {c_in_two_naps, join_the_first, join_the_first}});
    ASSERT_LOG(rig, 1000, "30 c, 30 joined, 30 joined");
}

static MidpStatus live_one_life(Rig *rig)
{
    MidpThread *thread;
    MIDP_TRY(midp_thread_new(rig->phone, NULL, NULL, &thread));
    ck_assert(!midp_thread_is_alive(thread));
    midp_thread_join(thread);
    ASSERT_OK(midp_thread_run(thread));
    ASSERT_OK(midp_thread_start(thread));
    ck_assert(midp_thread_is_alive(thread));
    ASSERT_THROWS(midp_thread_start(thread), ILLEGAL_THREAD_STATE);
    midp_thread_join(thread);
    ASSERT_THROWS(midp_thread_start(thread), ILLEGAL_THREAD_STATE);
    return rig_note(rig, "done");
}

TEST(a_thread_is_alive_from_its_one_start_to_its_end)
{
    Rig *rig = rig_open((Scenario){.threads = {live_one_life}});
    ASSERT_LOG(rig, 1000, "0 done");
}

static MidpStatus throw_here(void *context)
{
    Rig *rig = context;
    rig_note(rig, midp_thread_current_thread(rig->phone) == rig->threads[0] ? "here" : "there");
    return MIDP_IO_EXCEPTION;
}

static MidpStatus run_directly(Rig *rig)
{
    MidpThread *thread;
    MIDP_TRY(midp_thread_new(rig->phone, throw_here, rig, &thread));
    return rig_note(rig, "%s", midp_status_name(midp_thread_run(thread)));
}

TEST(run_is_an_ordinary_call)
{
    Rig *rig = rig_open((Scenario){.threads = {run_directly}});
    ASSERT_LOG(rig, 1000, "0 here, 0 java.io.IOException");
}

static MidpStatus set_priorities(Rig *rig)
{
    MidpThread *own = midp_thread_current_thread(rig->phone), *child;
    rig_note(rig, "%d", midp_thread_get_priority(own));
    ASSERT_OK(midp_thread_set_priority(own, 1));
    ASSERT_THROWS(midp_thread_set_priority(own, 0), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_thread_set_priority(own, 11), ILLEGAL_ARGUMENT);
    MIDP_TRY(midp_thread_new(rig->phone, NULL, NULL, &child));
    return rig_note(rig, "%d %d", midp_thread_get_priority(own), midp_thread_get_priority(child));
}

TEST(a_priority_is_kept_and_inherited)
{
    Rig *rig = rig_open((Scenario){.threads = {set_priorities}});
    ASSERT_LOG(rig, 1000, "0 5, 0 1 1");
}

static MidpStatus crowd_the_phone(Rig *rig)
{
    MidpThread *thread;
    MidpStatus status;
    do {
        MIDP_TRY(midp_thread_new(rig->phone, NULL, NULL, &thread));
    } while ((status = midp_thread_start(thread)) == MIDP_OK);
    rig_note(rig, "%s at %d", midp_status_name(status), midp_thread_active_count(rig->phone));
    MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    MIDP_TRY(midp_thread_start(thread));
    return rig_note(rig, "room again");
}

TEST(at_most_256_threads_are_alive_and_a_refused_one_can_start_later)
{
    Rig *rig = rig_open((Scenario){.start = crowd_the_phone});
    ASSERT_LOG(rig, 1000, "0 java.lang.OutOfMemoryError at 256, 10 room again");
}

static MidpStatus use_much_stack(Rig *rig)
{
    volatile char scratch[900 * 1024];
    for (size_t index = 0; index < sizeof scratch; index += 1024)
        scratch[index] = 7;
    midp_thread_yield(rig->phone);
    return rig_note(rig, "%d", scratch[0] + scratch[sizeof scratch - 1024]);
}

TEST(each_thread_has_most_of_a_mebibyte_of_stack)
{
    Rig *rig = rig_open((Scenario){.threads = {use_much_stack, use_much_stack}});
    ASSERT_LOG(rig, 1000, "1 14, 1 14");
}

/* The system refuses to read what a thread would crash on. */
static MidpStatus probe_below_the_stack(Rig *rig)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    const char *below = (const char *)__builtin_frame_address(0) - 1024 * 1024;
    return rig_note(rig, write(ends[1], below, 1) == 1 ? "open" : "guarded");
}

TEST(no_stack_can_run_over_into_its_neighbour)
{
    Rig *rig =
        rig_open((Scenario){.threads = {probe_below_the_stack, probe_below_the_stack, say_a}});
    ASSERT_LOG(rig, 1000, "0 guarded, 0 guarded, 0 a");
}

static MidpStatus hand_over(Rig *rig)
{
    rig->count++;
    midp_release(rig_start_thread(rig, hand_over));
    return MIDP_OK;
}

static MidpStatus call_again(Rig *rig)
{
    rig->count++;
    return rig_call_serially(rig, call_again);
}

static const struct {
    int32_t timing_model;
    RigStep start;
    int least, most; /* turns in three milliseconds */
} endless_turns[] = {{1, hand_over, 2981, 3005},
                     {1, call_again, 2981, 3005},
                     {2, hand_over, 140, 155},
                     {2, call_again, 3, 4}};

TEST_EACH(turns_and_events_that_never_end_let_time_pass, endless_turns)
{
    Rig *rig = rig_open((Scenario){.timing_model = endless_turns[_i].timing_model,
                                   .start = endless_turns[_i].start});
    ck_assert_int_eq(rig_run(rig, 3), MIDP_RUN_TIME_REACHED);
    ck_assert_int_ge(rig->count, endless_turns[_i].least);
    ck_assert_int_le(rig->count, endless_turns[_i].most);
}

static MidpStatus nap_then_say_a(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    return say_a(rig);
}

TEST(a_serial_call_that_polls_lets_the_other_threads_run)
{
    Rig *rig = rig_open((Scenario){.start = call_again, .threads = {nap_then_say_a}});
    ASSERT_LOG(rig, 100, "10 a");
}
