/* The command line that every MIDlet shares. */
#include "host/midlets.h"

#include <stdlib.h>

TEST(help_lists_every_option_and_runs_nothing)
{
    static const char *const options[] = {"--device",   "--list-devices", "--screen", "--scale",
                                          "--headless", "--time",         "--frames", "--keys",
                                          "--record",   "--screenshot",   "--trace",  "--locale"};
    Outcome outcome = run_midlet(STILL, "--help");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.errors, "");
    ASSERT_LACKS(outcome.output, "0 start");
    for (int index = 0; index < COUNT(options); index++)
        ASSERT_HAS(outcome.output, options[index]);
}

TEST(every_device_is_listed)
{
    Outcome outcome = run_midlet(STILL, "--list-devices");
    ck_assert_int_eq(outcome.status, 0);
    for (size_t index = 0; midp_device_at(index); index++)
        ASSERT_HAS(outcome.output, midp_device_at(index)->name);
}

static const char *const descriptions[][2] = {
    {"--headless", "176x208 midp-generic/1.0 en-US 1041422400000"},
    {"--headless --device NOKIA-7210", "128x96 Nokia7210/03.09 en-US"},
    {"--screen 1024x1 --device sun --headless", "1024x1 j2me"},
    {"--headless --device=minimum --screen=50x60", "50x60 midp-minimum"},
    {"--headless --device sun --", "j2me"},
    {"--headless --locale de-DE --scale 3", "176x208 midp-generic/1.0 de-DE"},
};

TEST_EACH(options_choose_the_phone_whatever_the_hosts_locale, descriptions)
{
    setenv("LC_ALL", "fr_FR.UTF-8", 1);
    setenv("TZ", "Asia/Tokyo", 1);
    Outcome outcome = run_midlet(DESCRIBING, descriptions[_i][0]);
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_HAS(outcome.output, descriptions[_i][1]);
}

static const char *const bad_options[][2] = {
    {"--headless --fast", "--fast"},
    {"--headless stray", "stray"},
    {"--headless -- --help", "unexpected argument '--help'"},
    {"--headless=yes", "--headless"},
    {"--headless --time", "--time"},
    {"--headless --time -1", "--time"},
    {"--headless --time 1.5", "1.5"},
    {"--headless --time=", "--time"},
    {"--headless --time 99999999999999999999", "--time"},
    {"--headless --frames ten", "ten"},
    {"--headless --frames 0x10", "--frames"},
    {"--headless --scale 0", "--scale"},
    {"--headless --scale 17", "--scale"},
    {"--headless --screen 100", "--screen"},
    {"--headless --screen 0x10", "--screen"},
    {"--headless --screen 1025x10", "1024"},
    {"--headless --screen 10x10x10", "--screen"},
    {"--headless --screen 4294967306x10", "--screen"},
    {"--headless --device nokia-9999", "nokia-9999"},
    {"--headless --device %s%n\n\x1B[2J", "%s%n"},
    {"--headless --locale en\n5", "--locale"},
    {"--headless --keys missing.keys", "missing.keys: No such file"},
    {"--headless --keys .", "directory"},
    {"--headless --record missing/r.keys", "missing/r.keys"},
    {"--headless --trace missing/t.trace", "missing/t.trace"},
    {"--headless --screenshot missing/s.png", "missing/s.png"},
};

TEST_EACH(a_bad_option_gets_one_message_that_names_it, bad_options)
{
    enter_scratch_folder();
    Outcome outcome = run_midlet(STILL, bad_options[_i][0]);
    assert_refused(&outcome, bad_options[_i][1]);
}

TEST(of_the_options_that_a_program_lacks_only_those_of_a_jar_are_ignored)
{
    enter_scratch_folder();
    write_text("jar.keys", "option --midlet 2\noption --heap 1M\noption --collect-always\n");
    ck_assert_int_eq(run_midlet(STILL, "--headless --keys jar.keys").status, 0);
    write_text("other.keys", "option --midlet 2\noption --level 1\n");
    Outcome outcome = run_midlet(STILL, "--headless --keys other.keys");
    assert_refused(&outcome, "no option '--level'");
}

static const char *const refused_runs[] = {
    "--headless --record precious --keys missing.keys",
    "--headless --record precious --trace missing/t.trace",
    "--headless --trace precious --screenshot missing/s.png",
    "--headless --screenshot precious --record missing/r.keys",
    "--headless --keys precious --trace ./precious",
    "--headless --keys precious --screenshot precious",
    "--headless --record precious --trace precious",
};

TEST_EACH(a_refused_run_destroys_no_file, refused_runs)
{
    enter_scratch_folder();
    write_text("precious", "100 tap 5\n");
    ck_assert_int_eq(run_midlet(STILL, refused_runs[_i]).status, 2);
    char *text = read_file("precious", NULL);
    ck_assert_str_eq(text, "100 tap 5\n");
    free(text);
}
