/* Saves as a user meets them: options, folders and recordings. */
#include "host/script/script.h"
#include "host/session/session.h"
#include "saves/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define FIXTURES SOURCE_FOLDER "/tests/saves/fixtures"

/* What the MIDlet found at its start, and what came of its change. */
static Text found;
static MidpStatus outcome;
static bool only_looks;

static MidpStatus visit(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    (void)context;
    found = stores_of(phone);
    outcome = only_looks ? MIDP_OK : add(phone, "visits", "x");
    midp_midlet_notify_destroyed(midlet);
    return MIDP_OK;
}

static const MidpMidletDescriptor visitor = {.name = "Demo", .create = visit};

static const char once[] = "[visits v1 next 2] 1=x ";

/* Without --headless or --extract-saves, it runs the session that a window would show. */
static int run(const char *arguments)
{
    char words[512], *argv[16];
    int argc = 0;
    snprintf(words, sizeof words, "demo %s", arguments);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    found = (Text){"never ran"};
    if (strstr(arguments, "--headless") || strstr(arguments, "--extract-saves"))
        return midp_main(argc, argv, &visitor);
    MidpOptions options;
    MidpProgram program = {.midlet = &visitor};
    ck_assert_int_eq(midp_options_parse(argc, argv, &program, &options), MIDP_OPTIONS_RUN);
    MidpScript script = {0};
    if (options.keys && midp_script_read("demo", options.keys, &script))
        options.script = &script;
    MidpSession *session = midp_session_open(&options, &visitor);
    if (session)
        midp_session_advance(session, 100, MIDP_NEVER);
    int status = session ? midp_session_close(session) : MIDP_EXIT_UNUSABLE;
    midp_script_free(&script);
    return status;
}

static void assert_finds(const char *arguments, const char *stores)
{
    ck_assert_msg(run(arguments) == 0, "%.500s", messages());
    ck_assert_str_eq(found.text, stores);
}

static void assert_told(const char *part)
{
    const char *printed = messages();
    ASSERT_HAS(printed, part);
}

static void assert_refused(const char *arguments, const char *cause)
{
    ck_assert_int_eq(run(arguments), MIDP_EXIT_UNUSABLE);
    ck_assert_str_eq(found.text, "never ran");
    assert_told(cause);
}

static void set_folder(const char *variable, const char *name)
{
    char here[128], path[256];
    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    snprintf(path, sizeof path, "%s/%s", here, name);
    setenv(variable, path, 1);
}

static void begin_at_home(void)
{
    begin();
    set_folder("HOME", "home");
    set_folder("XDG_DATA_HOME", "data");
}

TEST(a_window_saves_in_the_data_directory_and_other_runs_keep_out_of_it)
{
    begin_at_home();
    write_text("k.keys", "5 tap 5\n");
    assert_finds("", "");
    assert_finds("--headless", "");
    ASSERT_OK(outcome);
    assert_finds("--keys k.keys", "");
    assert_finds("--saves elsewhere/deep/", "");
    assert_finds("--headless --keys k.keys --saves elsewhere/deep", once);
    assert_finds("", once);
    ck_assert_int_eq(count_files("data/midp/saves/Demo-*/visits-*.rms"), 1);
    ck_assert_int_eq(count_files("home"), 0);
}

static const char *const useless_data_homes[] = {NULL, "", "relative"};

TEST_EACH(without_a_data_directory_saves_are_under_home, useless_data_homes)
{
    begin_at_home();
    unsetenv("XDG_DATA_HOME");
    if (useless_data_homes[_i])
        setenv("XDG_DATA_HOME", useless_data_homes[_i], 1);
    assert_finds("", "");
    ck_assert_int_eq(count_files("home/.local/share/midp/saves/Demo-*/*.rms"), 1);
    ck_assert_int_eq(count_files("*"), 2);
}

TEST(a_game_that_never_saves_creates_nothing)
{
    begin_at_home();
    only_looks = true;
    assert_finds("", "");
    assert_finds("--saves saves", "");
    ck_assert_int_eq(count_files("*"), 1); /* the messages */
}

TEST(an_unusable_folder_that_was_asked_for_stops_the_run_and_spares_its_outputs)
{
    begin_at_home();
    write_text("file", "5 tap 5 # precious");
    ck_assert_int_eq(symlink("nowhere", "link"), 0);
    assert_refused("--headless --saves file --record file", "cannot keep saves there: Not a dir");
    assert_refused("--headless --saves link/saves", "link/saves");
    assert_refused("--headless --saves=", "a folder's name");
    char *kept = read_file("file", NULL);
    ck_assert_str_eq(kept, "5 tap 5 # precious");
    free(kept);
}

TEST_TIMES(without_a_usable_default_folder_the_game_runs_and_says_so, 2)
{
    begin_at_home();
    write_text("data", "");
    if (_i == 1)
        ck_assert(unsetenv("XDG_DATA_HOME") == 0 && unsetenv("HOME") == 0);
    assert_finds("", "");
    ASSERT_THROWS(outcome, RECORD_STORE);
    assert_told(_i == 1 ? "set HOME" : "cannot keep saves there");
}

TEST(a_recording_carries_the_saves_of_its_start_and_leaves_all_others_alone)
{
    begin_at_home();
    assert_finds("--record empty.keys", "");
    assert_finds("--record one.keys", once);
    assert_finds("--keys one.keys --record again.keys", once);
    assert_finds("--headless --keys again.keys", once);
    assert_finds("--keys empty.keys --saves data/midp/saves", "");
    assert_told("data/midp/saves is left alone");
    assert_finds("", "[visits v2 next 3] 1=x 2=x ");
}

TEST(a_change_that_was_refused_is_refused_in_the_replay)
{
    begin_at_home();
    assert_finds("", "");
    ck_assert_int_eq(run_command("cd data/midp/saves/* && mkdir unusable.rms").status, 0);
    assert_finds("--record second.keys", once);
    ASSERT_THROWS(outcome, RECORD_STORE);
    assert_finds("--headless --keys second.keys", once);
    ASSERT_THROWS(outcome, RECORD_STORE);

    write_text("full.keys", "refused 2 full\n");
    assert_finds("--headless --keys full.keys --record again.keys", "");
    assert_finds("--headless --keys again.keys", "");
    ASSERT_THROWS(outcome, RECORD_STORE_FULL);
}

static const char *const bad_scripts[][2] = {
    {"\nsaves none", "saves included"},
    {"\nrecord 1 00", "after its 'store'"},
    {"\nstore s 1 2 3", "quotes"},
    {"\nstore \"s\" 1 0 3", "next id"},
    {"\nstore \"s\" 1 2 3 4", "unexpected"},
    {"\nstore \"123456789012345678901234567890123\" 1 2 3", "too long"},
    {"store \"s\" 1 2 3\nstore \"s\" 1 2 3", "exists"},
    {"store \"s\" 1 2 3\nrecord 1 abc", "hexadecimal"},
    {"store \"s\" 1 2 3\nrecord 1 zz", "hexadecimal"},
    {"store \"s\" 1 2 3\nrecord 2 00", "never given out"},
    {"refused 2\nrefused 2", "after 2"},
    {"\nrefused 2 often", "'full'"},
};

TEST_EACH(a_bad_line_of_saves_is_refused_with_its_number, bad_scripts)
{
    begin_at_home();
    write_text("k.keys", bad_scripts[_i][0]);
    assert_refused("--headless --keys k.keys", bad_scripts[_i][1]);
    assert_refused("--keys k.keys --extract-saves saves", "k.keys:2: ");
    ck_assert_int_eq(count_files("saves"), 0);
}

/* The fixtures were written by the first version to save. They are never to be made again. */
static const char fixture_stores[] =
    "[ v0 next 1] [/res/Очки #\"1\".sav v5 next 4] 2= 3=\xFF\x01 two ";

static void assert_is_the_fixture(const char *arguments)
{
    only_looks = true;
    char command[256];
    snprintf(command, sizeof command, "%s --record r.keys", arguments);
    assert_finds(command, fixture_stores);
    char *recording = read_file("r.keys", NULL);
    ASSERT_HAS(recording, " 5 4 1041422400000\nrecord 2\nrecord 3 ff012074776f\n");
    free(recording);
}

TEST(store_files_of_format_1_are_read)
{
    begin_at_home();
    ck_assert_int_eq(
        run_command("cp -R '" FIXTURES "/format-1' saves && chmod -R u+w saves").status, 0);
    assert_is_the_fixture("--headless --saves saves");
    ck_assert_int_eq(count_occurrences(messages(), "demo: "), 0);
}

TEST(a_recording_of_format_1_plays_and_gives_up_its_saves_but_never_over_others)
{
    begin_at_home();
    ck_assert_int_eq(symlink(FIXTURES "/format-1.keys", "k.keys"), 0);
    assert_is_the_fixture("--headless --keys k.keys");
    assert_finds("--keys k.keys --extract-saves saves", "never ran");
    assert_is_the_fixture("--headless --saves saves");

    only_looks = false;
    assert_finds("--saves mine", "");
    assert_refused("--keys k.keys --extract-saves mine", "already has saves");
    assert_finds("--saves mine", once);
}

TEST(extracting_needs_a_recording_with_saves)
{
    begin_at_home();
    write_text("k.keys", "saves included\n");
    assert_refused("--extract-saves saves", "needs --keys");
    assert_refused("--keys k.keys --extract-saves saves", "carries no record stores");
}
