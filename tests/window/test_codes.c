/* Keys that are given by their codes. */
#include "support/process.h"
#include "support/rig.h"
#include "window/desktop.h"

#include <stdio.h>

static Rig *open_listener(void)
{
    return rig_open((Scenario){.shown = true, .notes = NOTE_INPUT});
}

static void send_code(Rig *rig, int64_t time, MidpInputKind kind, int32_t code)
{
    ASSERT_OK(midp_phone_send(rig->phone, (MidpInput){.time = time, .kind = kind, .code = code}));
}

TEST(a_code_repeats_and_is_released_like_any_key)
{
    Rig *rig = open_listener();
    const MidpDevice *device = midp_phone_device(rig->phone);
    int repeat = 10 + device->repeat_delay;
    send_code(rig, 10, MIDP_INPUT_CODE_PRESS, -11);
    send_code(rig, 20, MIDP_INPUT_CODE_RELEASE, -12);
    send_code(rig, repeat + 1, MIDP_INPUT_CODE_RELEASE, -11);
    char log[128];
    snprintf(log, sizeof log, "10 press -11, %d repeat -11, %d release -11", repeat, repeat + 1);
    ASSERT_LOG(rig, 5000, log);
}

TEST(the_phone_lists_the_codes_that_are_down_and_ignores_one_too_many)
{
    Rig *rig = open_listener();
    int32_t codes[MIDP_MAX_CODES_DOWN];
    for (int32_t index = 0; index <= MIDP_MAX_CODES_DOWN; index++)
        send_code(rig, 10, MIDP_INPUT_CODE_PRESS, 'a' + index);
    send_code(rig, 20, MIDP_INPUT_CODE_RELEASE, 'a');
    rig_run(rig, 30);
    ck_assert_int_eq(count_occurrences(rig->log.text, "press"), MIDP_MAX_CODES_DOWN);
    ck_assert_int_eq(midp_phone_codes_down(rig->phone, codes), MIDP_MAX_CODES_DOWN - 1);
    ck_assert_int_eq(codes[0], 'b');
    ASSERT_THROWS(midp_phone_send(rig->phone, (MidpInput){.kind = MIDP_INPUT_CODE_PRESS}),
                  ILLEGAL_ARGUMENT);
}

TEST(a_game_may_ask_about_a_code_that_it_was_sent)
{
    Rig *rig = open_listener();
    send_code(rig, 10, MIDP_INPUT_CODE_PRESS, -11);
    rig_run(rig, 20);
    int32_t action = -1;
    const char *name;
    ASSERT_OK(midp_canvas_get_game_action(rig->canvas, -11, &action));
    ck_assert_int_eq(action, 0);
    ASSERT_OK(midp_canvas_get_key_name(rig->canvas, -11, &name));
    ck_assert_str_eq(name, "OTHER");
}

TEST(a_script_plays_and_records_codes_which_only_a_canvas_gets)
{
    enter_scratch_folder();
    write_text("in.keys", "1 TAP Code -11\n2 press code 97\n3 release code 97\n"
                          "200 tap 3\n400 tap code 50\n");
    Outcome outcome = run_command(
        "'%s' --headless --keys in.keys --record out.keys --time 600 | grep -v frame", PROBE);
    ck_assert_str_eq(outcome.output,
                     "start\npress -11\npress 97\nrelease 97\nrelease -11\npress 51\ndestroy\n");
    ck_assert(file_contains("out.keys", "\n1 press code -11\n2 press code 97\n"
                                        "3 release code 97\n101 release code -11\n"));
}

static const char *const bad_scripts[] = {"1 tap code", "1 press code 0", "1 release code x"};

TEST_EACH(a_code_must_be_a_number, bad_scripts)
{
    enter_scratch_folder();
    write_text("in.keys", bad_scripts[_i]);
    Outcome outcome = run_command("'%s' --headless --keys in.keys --time 1", PROBE);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, "in.keys:1: 'code' needs a whole number");
}

TEST(the_keyboard_has_a_nokias_send_and_end_keys)
{
    open_probe("nokia-7210", "");
    xdotool("key Tab");
    expect_events("press -10; release -10");
    xdotool("key e");
    expect_events("press -11; release -11");
    ck_assert_int_eq(close_probe(), 0);
}
