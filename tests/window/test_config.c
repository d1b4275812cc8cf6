#include "host/window/config.h"
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define FIXTURE SOURCE_FOLDER "/tests/window/format-1.config"
#define PHONE(name) .action = MIDP_ACTION_PHONE_KEY, .key = MIDP_KEY_##name
#define CODE(number) .action = MIDP_ACTION_PHONE_KEY, .code = (number)

static const MidpBinding expected[] = {
    {{false, SDLK_w}, {PHONE(UP)}},
    {{false, SDLK_LSHIFT}, {PHONE(FIRE)}},
    {{false, SDLK_KP_5}, {CODE(-11)}},
    {{false, SDLK_BACKSPACE}, {CODE(-8)}},
    {{false, SDLK_HASH}, {PHONE(SOFT2)}},
    {{false, SDLK_EQUALS}, {PHONE(STAR)}},
    {{false, 0x436}, {PHONE(7)}},
    {{false, SDLK_ESCAPE}, {.action = MIDP_ACTION_PAUSE}},
    {{false, SDLK_F12}, {.action = MIDP_ACTION_NONE}},
    {{false, SDLK_x}, {.action = MIDP_ACTION_STEP_BACK}},
    {{false, SDLK_F1}, {PHONE(SOFT1)}},
    {{true, SDL_CONTROLLER_BUTTON_A}, {PHONE(5)}},
    {{true, MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1)}, {CODE(97)}},
    {{true, MIDP_AXIS_BUTTON(SDL_CONTROLLER_AXIS_RIGHTY, 0)}, {.action = MIDP_ACTION_SLOW}},
    {{true, SDL_CONTROLLER_BUTTON_DPAD_UP}, {.action = MIDP_ACTION_FULL_SCREEN}},
};

static void assert_is_like_the_fixture(const char *path)
{
    MidpConfig config;
    setenv("MIDP_CONFIG", path, 1);
    ck_assert(midp_config_load("test", &config));
    ck_assert(config.full_screen && !config.rumble);
    for (int index = 0; index < COUNT(expected); index++) {
        const MidpTarget *target = midp_bindings_find(&config.bindings, expected[index].host_key);
        ck_assert_msg(target && midp_targets_are_equal(*target, expected[index].target), "row %d",
                      index);
    }
}

TEST(a_file_of_format_1_is_read)
{
    assert_is_like_the_fixture(FIXTURE);
}

/* Each is a filter for the fixture. */
static const char *const ways_to_save[] = {
    "awk '{ printf \"%s\\r\\n\", $0 }'",
    "tr '\\n' '\\r'",
    "(printf '\\357\\273\\277' && cat)",
    "(printf '\\377\\376' && awk '{ printf \"%s\\r\\n\", $0 }' | iconv -f UTF-8 -t UTF-16LE)",
    "(printf '\\376\\377' && iconv -f UTF-8 -t UTF-16BE)",
    "tr ' ' '\\t'",
    "LC_ALL=C tr a-z A-Z",
    "LC_ALL=C tr A-Z a-z",
    "printf %s \"$(cat)\"",
    "(printf '# caf\\351\\n' && cat)",
};

TEST_EACH(a_file_means_the_same_however_it_was_saved, ways_to_save)
{
    enter_scratch_folder();
    ck_assert_int_eq(run_command("cat '" FIXTURE "' | %s >saved", ways_to_save[_i]).status, 0);
    ck_assert_int_eq(run_command("cmp saved '" FIXTURE "'").status, 1);
    assert_is_like_the_fixture("saved");
}

TEST(a_key_of_two_words_may_have_a_space_or_none)
{
    enter_scratch_folder();
    write_text("config", "key page up = 1\nkey PageDown = 1\n");
    MidpConfig config;
    setenv("MIDP_CONFIG", "config", 1);
    ck_assert(midp_config_load("test", &config));
    const MidpHostKey keys[] = {{false, SDLK_PAGEUP}, {false, SDLK_PAGEDOWN}};
    for (int index = 0; index < COUNT(keys); index++)
        ck_assert(midp_targets_are_equal(*midp_bindings_find(&config.bindings, keys[index]),
                                         (MidpTarget){PHONE(1)}));
}

static const struct {
    const char *line, *cause;
} bad_lines[] = {
    {"format 2", "unknown format '2'"},
    {"key Hyper = FIRE", "unknown key 'Hyper'"},
    {"key = FIRE", "unknown key ''"},
    {"key # = FIRE", "the # key is called Hash"},
    {"key X FIRE", "'key X FIRE' has no '='"},
    {"button Z = FIRE", "unknown button 'Z'"},
    {"key X = jump", "unknown meaning 'jump'; write one of 0 to 9"},
    {"key X =", "screenshot, help, dismiss"},
    {"key X = code 0", "other than 0"},
    {"key X = code 2147483648", "needs a whole number"},
    {"key \xE9 = FIRE", "save the file as UTF-8"},
    {"rumble = maybe", "write yes or no, not 'maybe'"},
    {"keyboard = qwerty", "unknown setting 'keyboard'"},
};

static Outcome run_probe_with(const char *config)
{
    return run_command("MIDP_CONFIG=%s SDL_VIDEODRIVER=dummy '%s' --frames 1 --record new.keys",
                       config, PROBE);
}

TEST_EACH(a_bad_line_is_named_before_anything_is_written, bad_lines)
{
    enter_scratch_folder();
    char text[128];
    snprintf(text, sizeof text, "# Mine.\r\n\r\n%s\r\n", bad_lines[_i].line);
    write_text("mine", text);
    Outcome outcome = run_probe_with("mine");
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_msg(strstr(outcome.errors, "mine:3: ") && strstr(outcome.errors, bad_lines[_i].cause),
                  "%s", outcome.errors);
    ck_assert_int_ne(access("new.keys", F_OK), 0);
}

TEST(a_file_that_is_named_must_exist)
{
    enter_scratch_folder();
    Outcome outcome = run_probe_with("absent");
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_ptr_nonnull(strstr(outcome.errors, "absent"));
}

static MidpConfig loaded(void)
{
    MidpConfig config;
    ck_assert(midp_config_load("test", &config));
    return config;
}

TEST(the_usual_file_is_in_the_config_folder_and_may_be_missing)
{
    enter_scratch_folder();
    char folder[512];
    setenv("HOME", getcwd(folder, sizeof folder), 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    unsetenv("MIDP_CONFIG");
    ck_assert(loaded().rumble && !loaded().full_screen);
    run_command("mkdir -p midp .config/midp");
    write_text(".config/midp/config", "rumble = no");
    write_text("midp/config", "full-screen = yes");
    ck_assert(!loaded().rumble && !loaded().full_screen);
    setenv("XDG_CONFIG_HOME", folder, 1);
    ck_assert(loaded().rumble && loaded().full_screen);
    setenv("MIDP_CONFIG", "", 1);
    ck_assert(loaded().rumble && !loaded().full_screen);
}

TEST(more_keys_than_the_table_holds_are_refused)
{
    enter_scratch_folder();
    FILE *file = fopen("many", "w");
    for (int index = 0; index < MIDP_MAX_BINDINGS; index++)
        fprintf(file, "key \xE4%c%c = FIRE\n", 0xB8 + index / 64, 0x80 + index % 64);
    fclose(file);
    ck_assert_ptr_nonnull(strstr(run_probe_with("many").errors, "too many keys"));
}

TEST(a_damaged_file_is_read_or_refused_with_one_line)
{
    static const char damage[] = "= #\n-\xC2\xF0";
    enter_scratch_folder();
    ck_assert_ptr_nonnull(freopen("errors", "w", stderr));
    size_t size;
    char *original = read_file(FIXTURE, &size);
    long refused = 0;
    for (size_t trial = 0; trial < size * sizeof damage; trial++) {
        char *text = strdup(original);
        text[trial / sizeof damage] = damage[trial % sizeof damage];
        MidpConfig config;
        refused += !midp_config_parse(
            &(MidpLines){{.program = "test"}, "damaged", text, text, 0, {0}}, &config);
        free(text);
    }
    free(original);
    fflush(stderr);
    ck_assert_int_gt(refused, 0);
    ck_assert_int_eq(strtol(run_command("wc -l <errors").output, NULL, 10), refused);
}
