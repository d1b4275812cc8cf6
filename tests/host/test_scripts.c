/* Key scripts as people type them, and as --record writes them. */
#include "host/midlets.h"
#include "host/script/script.h"

#include <stdio.h>
#include <stdlib.h>

static Outcome play(Behaviour behaviour, const char *script, const char *options)
{
    char arguments[256];
    snprintf(arguments, sizeof arguments, "--headless --keys k.keys %s", options);
    enter_scratch_folder();
    write_text("k.keys", script);
    return run_midlet(behaviour, arguments);
}

static const char tapped_fire[] = "0 start, 100 press -5, 200 release -5, destroy";

static const char *const ways_to_tap_fire[] = {
    "100 tap FIRE\n",
    "100 tap FIRE",
    "100 TAP fire\n",
    "0100 Tap Fire\n",
    "100 press FIRE\n200 release FIRE\n",
    "200 release FIRE\n100 press FIRE\n",
    "\t 100\t\ttap  FIRE \t\n",
    "# Shoot.\r\n\r\n100 press FIRE\r\n200 release FIRE\r\n",
    "# Shoot.\r100 press FIRE\r200 release FIRE\r",
    "  # Schieß!\n100 tap FIRE # once\n",
    "# Schie\xDF!\n100\u00A0tap FIRE\n",
    "\uFEFF100 tap FIRE\n",
    "format 1\nTiming 1\ndevice Generic\n100 tap FIRE\n",
};

TEST_EACH(a_script_may_be_typed_in_many_ways, ways_to_tap_fire)
{
    Outcome outcome = play(STILL, ways_to_tap_fire[_i], "");
    ck_assert_msg(outcome.status == 0, "%.500s", outcome.errors);
    ck_assert_str_eq(outcome.output, tapped_fire);
}

TEST_TIMES(a_script_may_be_in_utf16_of_either_byte_order, 2)
{
    static const char text[] = "?# Shoot.\r\n100 tap FIRE\r\n";
    char bytes[2 * (sizeof text - 1)] = {0};
    for (size_t index = 1; text[index]; index++)
        bytes[2 * index + _i] = text[index];
    bytes[_i] = '\xFF';
    bytes[1 - _i] = '\xFE';
    enter_scratch_folder();
    write_bytes("k.keys", bytes, sizeof bytes);
    Outcome outcome = run_midlet(STILL, "--headless --keys k.keys");
    ck_assert_str_eq(outcome.output, tapped_fire);
}

static const struct {
    const char *bytes, *cause;
} bad_utf16[] = {
    {"1\0 \0p\0",
     "k.keys:1: this is not text: it holds a zero byte, as UTF-16 without a byte-order"},
    {"\0001\0 \0p",
     "k.keys:1: this is not text: it holds a zero byte, as UTF-16 without a byte-order"},
    {"\xFF\xFE#\0\0\xD8", "k.keys: it begins as UTF-16, but is cut short or damaged"},
};

TEST_EACH(utf16_that_has_no_mark_or_is_damaged_is_refused_as_such, bad_utf16)
{
    enter_scratch_folder();
    write_bytes("k.keys", bad_utf16[_i].bytes, 6);
    Outcome outcome = run_midlet(STILL, "--headless --keys k.keys");
    assert_refused(&outcome, bad_utf16[_i].cause);
}

static const char *const tidy_scripts[] = {
    "format 1\n",
    "format 1\ntiming 1\nscreen 20x30\noption --level \"a \\\"b\\\"\"\noption --quiet\n"
    "5 press FIRE\n5 check 1 00000000000000ff\n7 type \"\\u0416\"\n9 stop frame 2\n",
    "# A midp recording. Play it with --keys.\nformat 1\ndevice sun\nscreen 96x100\nlocale de\n"
    "date 5\nsuite Demo-1\nsaves included\nstore \"s\" 1 2 3\nrecord 1 ff\nrefused 2 full\n",
};

TEST_EACH(a_script_is_written_with_just_the_lines_that_it_was_read_from, tidy_scripts)
{
    MidpScript script;
    enter_scratch_folder();
    write_text("in.keys", tidy_scripts[_i]);
    ck_assert(midp_script_read("demo", "in.keys", &script));
    FILE *file = midp_file_create("demo", "out.keys");
    midp_script_write(file, &script);
    ck_assert(midp_file_close("demo", "out.keys", file));
    midp_script_free(&script);
    expect_status(0, "diff in.keys out.keys");
}

TEST(every_key_has_a_name)
{
    Outcome outcome =
        play(STILL,
             "1 press 0\n1 press 9\n1 press STAR\n1 press POUND\n1 press UP\n1 press DOWN\n"
             "1 press LEFT\n1 press RIGHT\n1 press FIRE\n1 press SOFT1\n1 press SOFT2\n",
             "--time 9");
    ck_assert_str_eq(
        outcome.output,
        "0 start, 1 press 48, 1 press 57, 1 press 42, 1 press 35, 1 press -1, 1 press -2, "
        "1 press -3, 1 press -4, 1 press -5, 1 press -6, 1 press -7, destroy");
}

static const char *const meanings[][2] = {
    {"", "0 start, destroy"},
    {"0 tap 5\n", "0 start, 0 press 53, 100 release 53, destroy"},
    {"1 tap 5\n101 tap 5\n",
     "0 start, 1 press 53, 101 release 53, 101 press 53, 201 release 53, destroy"},
    {"101 tap 5\n1 tap 5\n",
     "0 start, 1 press 53, 101 release 53, 101 press 53, 201 release 53, destroy"},
    {"5 pointer-press 1 2\n6 pointer-drag 3 4\n7 pointer-release 5 6\n",
     "0 start, 5 pointer 1002, 6 pointer 3004, 7 pointer 5006, destroy"},
    {"5 pause\n9 resume\n", "0 start, 5 pause, 9 start, destroy"},
    {"5 tap 5\n50 stop\n", "0 start, 5 press 53, destroy"},
    {"5 press 1\n5 press 2\n5 stop frame 2\n", "0 start, 5 press 49, destroy"},
};

TEST_EACH(each_kind_of_line_does_what_it_says, meanings)
{
    Outcome outcome = play(STILL, meanings[_i][0], "");
    ck_assert_str_eq(outcome.output, meanings[_i][1]);
}

static const char headers[] = "device nokia-7210\nscreen 90x70\nlocale fi-FI\ndate 5000\n";

TEST_TIMES(headers_choose_the_phone_and_options_may_agree, 2)
{
    Outcome outcome =
        play(DESCRIBING, headers, _i ? "--device nokia-7210 --screen 90x70 --locale fi-FI" : "");
    ASSERT_HAS(outcome.output, "90x70 Nokia7210/03.09 fi-FI 5000");
}

static const char *const contradictions[][2] = {
    {"--device sun", "device"}, {"--screen 90x71", "screen"}, {"--locale en-US", "locale"}};

TEST_EACH(an_option_that_contradicts_a_header_is_refused, contradictions)
{
    Outcome outcome = play(STILL, headers, contradictions[_i][0]);
    assert_refused(&outcome, contradictions[_i][1]);
    ASSERT_HAS(outcome.errors, "k.keys");
}

static const char *const bad_lines[][2] = {
    {"100 tap FRIE", "FRIE"},
    {"100 hit FIRE", "hit"},
    {"100 tap", "key"},
    {"100", "action"},
    {"tap FIRE", "tap"},
    {"100 tap FIRE UP", "UP"},
    {"-5 tap FIRE", "-5"},
    {"1.5 tap FIRE", "1.5"},
    {"100ms tap FIRE", "100ms"},
    {"9223372036854775807 tap 5", "9223372036854775807"},
    {"99999999999999999999 tap 5", "999"},
    {"100 tap 10", "10"},
    {"100 tap #", "POUND"},
    {"100 tap %s%n\x1B[2J", "%s%n"},
    {"100 pointer-press 5", "X and Y"},
    {"100 pointer-press 5 4294967297", "X and Y"},
    {"100 type", "quotes"},
    {"100 type Ann", "quotes"},
    {"100 type \"Ann", "closing quote"},
    {"100 type \"Ann\\\"", "closing quote"},
    {"100 type \"Ann\\", "escape"},
    {"100 type \"\\q\"", "escape"},
    {"100 type \"\\u12\"", "escape"},
    {"100 type \"\\u+123\"", "escape"},
    {"100 type \"A\"nn\"", "after its closing quote"},
    {"100 type \"A\" \"B\"", "unexpected"},
    {"100 type \"Zo\xEB\"", "save the file as UTF-8"},
    {"100 pause now", "now"},
    {"100 stop frame", "frame"},
    {"format 2", "format"},
    {"timing 99", "timing"},
    {"device nokia-9999", "nokia-9999"},
    {"screen 0x5", "0x5"},
    {"date soon", "soon"},
    {"date 9223372036854775807", "date"},
    {"locale", "locale"},
};

TEST_EACH(a_bad_line_gets_one_message_with_the_file_the_line_and_the_cause, bad_lines)
{
    char script[128];
    snprintf(script, sizeof script, "# One.\r\n\r%s\n100 also wrong\n", bad_lines[_i][0]);
    Outcome outcome = play(STILL, script, "");
    assert_refused(&outcome, bad_lines[_i][1]);
    ASSERT_HAS(outcome.errors, "demo: k.keys:3: ");
}

TEST(a_zero_byte_does_not_end_a_script_quietly)
{
    static const char bytes[] = "100 tap 5\n\0"
                                "300 tap 6\n";
    enter_scratch_folder();
    write_bytes("k.keys", bytes, sizeof bytes - 1);
    Outcome outcome = run_midlet(STILL, "--headless --keys k.keys");
    assert_refused(&outcome, "k.keys");
}

TEST(a_long_script_in_reverse_order_is_played)
{
    enter_scratch_folder();
    FILE *file = fopen("k.keys", "w");
    ck_assert_ptr_nonnull(file);
    fprintf(file, "#%100000s\n", "a long comment");
    for (int time = 50000; time > 0; time--)
        fprintf(file, "%d resume\n", time);
    fclose(file);
    Outcome outcome = run_midlet(STILL, "--headless --keys k.keys");
    ASSERT_HAS(outcome.errors, "1 frames, 50000 ms");
}

static const struct {
    Behaviour behaviour;
    const char *options;
} recordings[] = {
    {ANIMATED, "--time 777"},
    {ANIMATED, "--time 110"},
    {ANIMATED, "--frames 3"},
    {ANIMATED, "--frames 4"},
    {ANIMATED, "--frames 5"},
    {ANIMATED, "--time 777 --device siemens-s55 --screen 40x30"},
    {DESCRIBING, "--locale fi-FI"},
    {STILL, "--time 5000"},
    {QUITTING, ""},
    {THROWING, "--time 777"},
};

TEST_EACH(a_recording_alone_repeats_the_run_and_records_as_itself, recordings)
{
    char options[128];
    snprintf(options, sizeof options, "--record one.keys %s", recordings[_i].options);
    Behaviour behaviour = recordings[_i].behaviour;
    Outcome first =
        play(behaviour,
             "date 123456\n100 tap UP\n100 tap 7\n110 pointer-press 1 2\n115 pointer-drag -3 4\n"
             "300 pointer-release 5 6\n400 pause\n500 resume\n700 tap SOFT1\n",
             options);
    Outcome replay = run_midlet(behaviour, "--headless --keys one.keys --record two.keys");
    ASSERT_HAS(first.output, "100 press");
    ck_assert_int_eq(replay.status, first.status);
    ck_assert_str_eq(replay.output, first.output);
    ck_assert_str_eq(replay.errors, first.errors);

    char *one = read_file("one.keys", NULL), *two = read_file("two.keys", NULL);
    ASSERT_HAS(one, "format 1\n");
    ASSERT_HAS(one, "timing 2\n");
    ck_assert_str_eq(one, two);
    free(one);
    free(two);
}
