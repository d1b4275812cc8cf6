/* The game that `midp new` makes: playing it, and adding to it as its README says. */
#include "new/commands.h"
#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"

#include <midp/device.h>
#include <stdio.h>
#include <string.h>

#define WINNING_KEYS "'" SOURCE_FOLDER "/tests/new/win.keys'"
#define PLAY MAKE "run ARGS='--headless --frames 3 --screenshot shot.png'"

static void enter_new_game(void)
{
    enter_scratch_folder();
    expect_status(0, MIDP "new .");
}

static void edit(const char *file, const char *script)
{
    Outcome outcome = run_command("sed '%s' %s >edited && ! cmp -s edited %s && mv edited %s",
                                  script, file, file, file);
    ck_assert_msg(outcome.status == 0, "%s changes nothing in %s", script, file);
}

TEST(the_game_can_be_won_on_every_handset_with_no_files_beside_it)
{
    enter_new_game();
    expect_status(0, MAKE "&& mv build/game moved && rm -r res build");
    for (size_t index = 0; midp_device_at(index); index++) {
        const MidpDevice *device = midp_device_at(index);
        Outcome outcome = run_command("./moved --headless --device %s --keys " WINNING_KEYS
                                      " --brief-trace trace && grep -q 'You win' trace",
                                      device->name);
        ck_assert_msg(outcome.status == 0, "%s: %s", device->name, outcome.errors);
    }
    expect_status(0, "./moved --headless --frames 200 --brief-trace trace && "
                     "grep -q '6 to go' trace && ! grep -q '5 to go' trace");
}

TEST(the_lines_in_the_readme_draw_a_new_picture)
{
    enter_new_game();
    expect_status(0, PLAY " && mv shot.png before.png && cp res/star.png res/cloud.png && "
                          "grep 'create_image.*cloud' README.md >load && "
                          "grep 'draw_image.*cloud' README.md >draw");
    edit("main.c", "s/^    Level level;/& MidpImage *cloud;/");
    edit("main.c", "/MIDP_TRY(level_load/r load");
    edit("main.c", "/MIDP_TRY(draw_world/r draw");
    expect_status(0, PLAY " && ! cmp before.png shot.png");
    ASSERT_HAS(expect_status(2, "rm res/cloud.png && " PLAY).errors, "cloud.png");
}

TEST(a_tile_with_no_letter_or_no_picture_is_named)
{
    enter_new_game();
    edit("level.c", "s/B  @ /B  @W/");
    ASSERT_HAS(expect_status(2, PLAY).errors, "letter 5 of the level's row 16");
    edit("level.c", "s/\"=#B\"/\"=#BW\"/");
    ASSERT_HAS(expect_status(2, PLAY).errors, "tiles.png has fewer tiles");
    expect_status(0, "cp res/hero.png res/tiles.png && " PLAY);
}

/* ---- res/ ---- */

static const char lister[] =
    "#include <midp/midlet.h>\n#include <stdio.h>\n"
    "extern const MidpResource res_files[];\n"
    "int main(void) {\n"
    "    for (const MidpResource *r = res_files; r->name; r++)\n"
    "        printf(\"%s=%.*s|\", r->name, (int)r->size, (const char *)r->bytes);\n"
    "}\n";

/* A project with no res/, whose program prints its files. */
static void enter_lister(void)
{
    enter_new_game();
    expect_status(0, "rm -r res *.c");
    write_text("main.c", lister);
}

static void assert_files(const char *change, const char *files)
{
    expect_status(0, change);
    Outcome outcome = expect_status(0, MAKE "run");
    ck_assert_str_eq(outcome.output, files);
}

TEST(every_change_in_res_reaches_the_program_whatever_the_files_date)
{
    enter_lister();
    assert_files("true", "");
    assert_files("printf 1 >res/a", "/a=1|");
    assert_files("printf 2 >res/a && touch -t 200301010000 res/a", "/a=2|");
    assert_files("mkdir -p res/x/y res/none && mv res/a res/x/y/b && : >res/z", "/x/y/b=2|/z=|");
    assert_files("rm res/z && ln -s x/y res/link", "/link/b=2|/x/y/b=2|");
    assert_files("cd res && touch .b.swp b~ '#b#' Thumbs.db x/desktop.ini && ln -s gone '.#b'",
                 "/link/b=2|/x/y/b=2|");
    expect_status(0, "touch built && " MAKE "&& test -z \"$(find build/game -newer built)\"");
    assert_files("rm -r res", "");
}

static const char *const odd_names[] = {
    "a b",    "it's \"x\"", "$(touch escaped)", "`touch escaped`", "-rf",         "*",
    "x%y:z#", "?\?=\\n",    "line\nbreak\n",    "caf\xc3\xa9.PNG", "c d/$e/[f]1",
};

TEST(a_file_in_res_may_have_any_name)
{
    char text[100];
    enter_lister();
    expect_status(0, "mkdir -p 'res/c d/$e'");
    for (int index = 0; index < COUNT(odd_names); index++) {
        snprintf(text, sizeof text, "res/%s", odd_names[index]);
        write_text(text, odd_names[index]);
    }
    Outcome outcome = expect_status(0, MAKE "run && test ! -e escaped");
    for (int index = 0; index < COUNT(odd_names); index++) {
        snprintf(text, sizeof text, "/%s=%s|", odd_names[index], odd_names[index]);
        ASSERT_HAS(outcome.output, text);
    }
}

TEST(what_cannot_be_read_stops_the_build_and_is_named)
{
    enter_lister();
    ASSERT_HAS(expect_status(2, "mkdir res && ln -s gone res/a && " MAKE).errors,
               "res/a: cannot be read");
    ASSERT_HAS(expect_status(2, "rm res/a && mkfifo res/b && " MAKE).errors, "res/b: is neither");
    ASSERT_HAS(expect_status(2, "rm res/b && ln -s . res/c && " MAKE).errors, "res/c/c/c/");
}
