/* Paused, Active and Destroyed. */
#include "support/rig.h"

static void assert_state(Rig *rig, MidpMidletState state, bool has_failed)
{
    ck_assert_int_eq(midp_inspect_midlet_state(rig->phone), state);
    ck_assert_int_eq(midp_phone_has_failed(rig->phone), has_failed);
}

static void call_between(Rig *rig, int64_t start, int64_t end)
{
    rig_send(rig, start, MIDP_INPUT_PAUSE, 0);
    rig_send(rig, end, MIDP_INPUT_RESUME, 0);
}

static MidpStatus note_state(Rig *rig)
{
    return rig_note(rig, midp_inspect_midlet_state(rig->phone) == MIDP_MIDLET_ACTIVE ? "active"
                                                                                     : "paused");
}

TEST(the_first_run_creates_the_midlet_paused_and_starts_it_active)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .create = note_state, .start = note_state});
    ck_assert_str_eq(rig->log.text, "");
    ASSERT_LOG(rig, 1000, "0 create, 0 paused, 0 start, 0 active");
}

TEST(a_call_pauses_the_midlet_once_and_its_end_starts_it_again)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE});
    call_between(rig, 100, 300);
    call_between(rig, 200, 400);
    rig_run(rig, 250);
    assert_state(rig, MIDP_MIDLET_PAUSED, false);
    ASSERT_LOG(rig, 1000, "0 create, 0 start, 100 pause, 300 start");
    assert_state(rig, MIDP_MIDLET_ACTIVE, false);
}

static MidpStatus nap(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 200));
    return rig_note(rig, "awake");
}

TEST(a_call_hides_the_screen_and_takes_the_keys_but_threads_run_on)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_EVENTS, .threads = {nap}});
    call_between(rig, 100, 300);
    rig_tap(rig, 150, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 show, 0 paint, 100 hide, 200 awake, 300 show, 300 paint");
}

TEST(life_cycle_calls_do_not_overlap)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .start = nap});
    rig_send(rig, 100, MIDP_INPUT_PAUSE, 0);
    ASSERT_LOG(rig, 1000, "0 create, 0 start, 200 awake, 200 pause");
}

static MidpStatus blow_up(Rig *rig)
{
    return midp_throw(rig->phone, MIDP_RUNTIME_EXCEPTION, "broken");
}

static MidpStatus refuse_once(Rig *rig)
{
    return rig->count++ ? MIDP_OK : MIDP_MIDLET_STATE_CHANGE_EXCEPTION;
}

static const struct {
    Scenario scenario;
    const char *log;
} failures[] = {
    {{.notes = NOTE_LIFE, .create = blow_up}, "0 create"},
    {{.notes = NOTE_LIFE, .start = blow_up}, "0 create, 0 start, 0 destroy true"},
    {{.notes = NOTE_LIFE, .pause = blow_up}, "0 create, 0 start, 100 pause, 100 destroy true"},
};

TEST_EACH(a_failure_in_the_life_cycle_ends_the_midlet, failures)
{
    Rig *rig = rig_open(failures[_i].scenario);
    call_between(rig, 100, 300);
    ASSERT_LOG(rig, 1000, failures[_i].log);
    ck_assert_int_eq(rig_run(rig, 2000), MIDP_RUN_MIDLET_ENDED);
    assert_state(rig, MIDP_MIDLET_DESTROYED, true);
    ASSERT_HAS(rig->reports.text, "broken");
}

TEST(a_refused_start_leaves_the_midlet_paused_until_it_is_woken)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .start = refuse_once});
    call_between(rig, 100, 300);
    rig_run(rig, 50);
    assert_state(rig, MIDP_MIDLET_PAUSED, false);
    ASSERT_LOG(rig, 1000, "0 create, 0 start, 300 start");
}

TEST(only_a_conditional_destroy_can_be_refused)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .destroy = refuse_once});
    rig_run(rig, 100);
    midp_phone_request_destroy(rig->phone, false);
    ck_assert_int_eq(rig_run(rig, 200), MIDP_RUN_TIME_REACHED);
    assert_state(rig, MIDP_MIDLET_ACTIVE, false);
    rig->count = 0;
    midp_phone_request_destroy(rig->phone, true);
    ck_assert_int_eq(rig_run(rig, 300), MIDP_RUN_MIDLET_ENDED);
    midp_phone_request_destroy(rig->phone, true);
    ASSERT_LOG(rig, 400, "0 create, 0 start, 100 destroy false, 200 destroy true");
    assert_state(rig, MIDP_MIDLET_DESTROYED, false);
}

TEST(a_paused_midlet_can_be_destroyed_and_a_failure_does_not_save_it)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .destroy = blow_up});
    rig_send(rig, 50, MIDP_INPUT_PAUSE, 0);
    rig_run(rig, 100);
    midp_phone_request_destroy(rig->phone, false);
    ASSERT_LOG(rig, 200, "0 create, 0 start, 50 pause, 100 destroy false");
    ck_assert_int_eq(midp_inspect_midlet_state(rig->phone), MIDP_MIDLET_DESTROYED);
}

static MidpStatus refuse_slowly(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 200));
    return MIDP_MIDLET_STATE_CHANGE_EXCEPTION;
}

TEST(an_unconditional_destroy_is_not_lost_behind_one_that_is_refused)
{
    Rig *rig = rig_open((Scenario){.destroy = refuse_slowly});
    rig_run(rig, 100);
    midp_phone_request_destroy(rig->phone, false);
    rig_run(rig, 150);
    midp_phone_request_destroy(rig->phone, true);
    ck_assert_int_eq(rig_run(rig, 1000), MIDP_RUN_MIDLET_ENDED);
}

TEST(a_midlet_is_neither_paused_nor_started_while_it_is_being_destroyed)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .destroy = nap});
    rig_run(rig, 100);
    midp_phone_request_destroy(rig->phone, true);
    call_between(rig, 150, 160);
    ASSERT_LOG(rig, 1000, "0 create, 0 start, 100 destroy true, 300 awake");
}

static MidpStatus quit(Rig *rig)
{
    midp_midlet_notify_destroyed(rig->midlet);
    midp_midlet_notify_paused(rig->midlet);
    midp_midlet_resume_request(rig->midlet);
    rig_note(rig, "going");
    return nap(rig);
}

TEST_TIMES(notify_destroyed_calls_nothing_and_its_caller_runs_until_it_blocks, 2)
{
    Scenario in_create = {.notes = NOTE_LIFE, .create = quit};
    Scenario in_a_thread = {.notes = NOTE_LIFE, .threads = {quit, note_state}};
    Rig *rig = rig_open(_i ? in_create : in_a_thread);
    ck_assert_int_eq(rig_run(rig, 1000), MIDP_RUN_MIDLET_ENDED);
    ASSERT_LOG(rig, 2000, _i ? "0 create, 0 going" : "0 create, 0 start, 0 going");
    assert_state(rig, MIDP_MIDLET_DESTROYED, false);
}

static MidpStatus quit_with_work_pending(Rig *rig)
{
    midp_canvas_repaint(rig->canvas);
    MIDP_TRY(rig_call_serially(rig, note_state));
    midp_midlet_notify_destroyed(rig->midlet);
    return MIDP_OK;
}

TEST(no_event_follows_notify_destroyed)
{
    Rig *rig =
        rig_open((Scenario){.shown = true, .notes = NOTE_EVENTS, .press = quit_with_work_pending});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 show, 0 paint, 5 press 53");
}

static MidpStatus note_the_other(void *context)
{
    return rig_note(context, "other shown");
}

static MidpStatus show_another(Rig *rig)
{
    MidpCanvas *other;
    MidpCanvasCallbacks callbacks = {.show_notify = note_the_other};
    MIDP_TRY(midp_canvas_new(rig->phone, &callbacks, rig, &other));
    midp_display_set_current(rig->display, midp_canvas_as_displayable(other));
    return MIDP_OK;
}

TEST(no_screen_is_shown_after_hide_notify_has_ended_the_midlet)
{
    Rig *rig = rig_open((Scenario){
        .shown = true, .notes = NOTE_SHOW, .press = show_another, .hide = quit_with_work_pending});
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 show, 5 hide");
}

static MidpStatus pause_itself(Rig *rig)
{
    midp_midlet_notify_paused(rig->midlet);
    return note_state(rig);
}

static MidpStatus pause_and_ask_back(Rig *rig)
{
    pause_itself(rig);
    MIDP_TRY(midp_thread_sleep(rig->phone, 200));
    midp_midlet_resume_request(rig->midlet);
    return note_state(rig);
}

TEST(notify_paused_calls_nothing_and_resume_request_starts_later)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .threads = {pause_and_ask_back}});
    ASSERT_LOG(rig, 1000, "0 create, 0 start, 0 paused, 200 paused, 200 start");
}

TEST(a_resume_request_waits_for_the_end_of_a_call)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .threads = {pause_and_ask_back}});
    call_between(rig, 100, 300);
    ASSERT_LOG(rig, 1000, "0 create, 0 start, 0 paused, 200 paused, 300 start");
}

TEST(notify_paused_does_nothing_before_the_first_start)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .create = pause_itself});
    ASSERT_LOG(rig, 1000, "0 create, 0 paused, 0 start");
}

static MidpStatus ask_back_too_early(Rig *rig)
{
    midp_midlet_resume_request(rig->midlet);
    MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    return pause_itself(rig);
}

TEST(a_resume_request_while_active_is_forgotten)
{
    Rig *rig = rig_open((Scenario){.notes = NOTE_LIFE, .threads = {ask_back_too_early}});
    ASSERT_LOG(rig, 1000, "0 create, 0 start, 10 paused");
}

TEST(properties_are_found_by_their_exact_name)
{
    static const MidpProperty properties[] = {{"Level", "3"}, {"Empty", ""}, {0}};
    Rig *rig = rig_open((Scenario){.properties = properties}), *bare = rig_open((Scenario){0});
    rig_run(rig, 1);
    rig_run(bare, 1);
    const char *value;
    ASSERT_OK(midp_midlet_get_app_property(rig->midlet, "Level", &value));
    ck_assert_str_eq(value, "3");
    ASSERT_OK(midp_midlet_get_app_property(rig->midlet, "level", &value));
    ck_assert_ptr_null(value);
    ASSERT_OK(midp_midlet_get_app_property(bare->midlet, "Level", &value));
    ck_assert_ptr_null(value);
    ASSERT_THROWS(midp_midlet_get_app_property(rig->midlet, NULL, &value), NULL_POINTER);
}

static void count_frees(void *context)
{
    ++**(int **)context;
}

TEST_TIMES(the_context_starts_as_zeros_and_is_freed_once_however_far_it_came, 2)
{
    static const char zeros[4096];
    MidpMidletDescriptor midlet = {.context_size = sizeof zeros, .free = count_frees};
    MidpPhone *phone;
    ASSERT_OK(midp_phone_open(&(MidpPhoneSettings){.midlet = &midlet}, &phone));
    midp_phone_run(phone, (MidpRunLimits){.time = _i, .frames = MIDP_NEVER});
    int frees = 0, **context = midp_inspect_midlet_context(phone);
    ck_assert_mem_eq(context, zeros, sizeof zeros);
    *context = &frees;
    midp_phone_close(phone);
    midp_phone_close(NULL);
    ck_assert_int_eq(frees, 1);
}
