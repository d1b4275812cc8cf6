/* Typing into a text field, in a real window. */
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#include <stdlib.h>

enum { STATUS_COLOR = 0xFFC850 };

static bool says_typing(const MidpLayout *layout)
{
    return count_color(layout->status, STATUS_COLOR) > 0;
}

/* Leaves the key that opened the field down. */
static MidpLayout open_field(const char *options)
{
    MidpLayout layout = open_probe("generic", options);
    ck_assert(!says_typing(&layout));
    xdotool("keydown 3");
    WAIT_UNTIL(says_typing(&layout));
    return layout;
}

TEST(shortcuts_type_while_a_field_has_the_focus_and_the_recording_replays)
{
    MidpLayout layout = open_field("--record live.keys --trace live.trace");
    xdotool("keyup 3 type 'qwPnh? [5]*#\"\\'");
    WAIT_UNTIL(file_contains("output", "text [qwPnh? [5]*#\"\\]"));
    ck_assert(title_is("Probe"));
    xdotool("key BackSpace Left alt+x x");
    WAIT_UNTIL(file_contains("output", "text [qwPnh? [5]*#x\"]"));
    paste("é\bЖ\r\n😀");
    WAIT_UNTIL(file_contains("output", "#xéЖ 😀\"]"));

    xdotool("key F2");
    WAIT_UNTIL(!says_typing(&layout));
    xdotool("key space");
    WAIT_UNTIL(file_contains("output", "release -5"));
    ck_assert_int_eq(close_probe(), 0);
    assert_replays();
}

TEST(the_key_that_opened_the_field_types_nothing_but_backspace_repeats)
{
    MidpLayout layout = open_field("--record live.keys");
    xdotool("sleep 1 keyup 3 type abc"); /* X repeats a key after 660 ms */
    expect_events("press 51; text [a]; text [ab]; text [abc]");
    xdotool("keydown BackSpace");
    expect_events("text [ab]; text [a]; text []");
    move_mouse_to(middle_of(layout.keys[MIDP_KEY_1]));
    xdotool("keyup BackSpace click 1");
    expect_events("text [.]");
    ck_assert_int_eq(close_probe(), 0);
    ck_assert(file_contains("live.keys", "release 3"));
}

static const struct {
    const char *locale, *layout, *keys, *text;
} keyboards[] = {
    /* The numbers are X's for the keys' places. 21 and 49 are dead keys in Germany. */
    {"C.UTF-8", "de", "47 20 21 26 shift+21 shift+38 49 space", "text [ößéÀ^]"},
    {"C", "de", "47 20 21 26 shift+21 shift+38 49 space", "text [ößéÀ^]"},
    /* Beyond Latin-1, which is all that the Compose table of the "C" locale has. */
    {"C.UTF-8", "de", "21 54 21 39 21 shift+29", "text [ćśŹ]"},
    {"C.UTF-8", "cz", "shift+21 57 shift+21 shift+27", "text [ňŘ]"},
    {"C.UTF-8", "ru", "24 25 shift+33 49", "text [йцЗё]"},
    {"C", "ru", "24 25 shift+33 49", "text [йцЗё]"},
};

TEST_EACH(other_alphabets_and_dead_keys_type, keyboards)
{
    setenv("LC_ALL", keyboards[_i].locale, 1);
    unsetenv("XCOMPOSEFILE");
    open_field("");
    xdotool("keyup 3");
    ck_assert_int_eq(run_command("setxkbmap %s", keyboards[_i].layout).status, 0);
    xdotool("key %s", keyboards[_i].keys);
    WAIT_UNTIL(file_contains("output", keyboards[_i].text));
    ck_assert_int_eq(close_probe(), 0);
}
