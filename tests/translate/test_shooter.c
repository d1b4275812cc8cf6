/* The translated shooter equals its JAR, and reads as the manual promises. */
#include "support/process.h"
#include "support/rig.h"
#include "translate/ports.h"

#define JAR "'" BUILD_FOLDER "/shooter.jar'"
#define SHOOTER PORT("shooter")

static Outcome succeed(const char *command)
{
    Outcome outcome = run_command("%s", command);
    ck_assert_msg(outcome.status == 0, "%.3000s%.500s", outcome.output, outcome.errors);
    return outcome;
}

TEST(it_verifies_on_explored_scripts_that_run_every_method)
{
    enter_scratch_folder();
    succeed(MIDP " explore " JAR " scripts --effort 1 --jobs 1");
    Outcome outcome = succeed(MIDP " verify " JAR " " SHOOTER " --scripts scripts");
    ASSERT_HAS(outcome.output, "agrees with the original");
    ASSERT_HAS(outcome.output, "They run 39 of its 39 methods");
}

#define PLAY " --headless --keys fire.keys "

static void prepare_to_play(void)
{
    enter_scratch_folder();
    write_text("fire.keys", "100 tap FIRE\n500 press FIRE\n30000 stop\n");
}

TEST(it_reads_the_saves_that_the_jar_wrote)
{
    prepare_to_play();
    succeed(MIDP " run " JAR PLAY "--saves saves --trace first.trace && cp -R saves copy");
    succeed(MIDP " run " JAR PLAY "--saves saves --trace original.trace");
    succeed(SHOOTER PLAY "--saves copy --trace port.trace");
    expect_status(0, "grep -q 'drawString \"0/0\"' first.trace");
    expect_status(1, "grep -q 'drawString \"0/0\"' port.trace");
    succeed(MIDP " diff original.trace port.trace");
}

TEST(a_saved_state_goes_on_as_a_straight_run)
{
    prepare_to_play();
    Outcome straight = succeed(SHOOTER PLAY "--saves a --time 9000");
    succeed(SHOOTER PLAY "--saves b --time 4000 --save-state state");
    Outcome resumed = succeed(SHOOTER PLAY "--saves b --time 9000 --resume state");
    const char *summary = strstr(straight.errors, " frames, 9000 ms, hash ");
    ck_assert_msg(summary, "%.500s", straight.errors);
    ASSERT_HAS(resumed.errors, summary);
}

/* Extended regular expressions for a line of the C. */
static const struct {
    const char *file, *pattern;
    bool is_there;
} promises[] = {
    {"*.c", "goto ", false},
    {"world.c", "for \\(int32_t i = 0; i < 6 && self->lives > 0; i\\+\\+\\)", true},
    {"world.h", "Enemy \\*\\*enemies;", true},
    {"sky.c", "FORMAT\\(\"%d/%d\", self->world->score, self->scores->best\\)", true},
    {"sky.c", "StringBuffer", false},
    {"sky.c", "MIDP_GRAPHICS_TOP \\| MIDP_GRAPHICS_LEFT", true},
    {"sky.c", "== MIDP_CANVAS_FIRE \\|\\| ", true},
    {"sky.c", "midp_graphics_set_color\\(g, 0xff6070\\);", true},
    {"sky.c", "world_step\\(self->world, self->direction, self->firing\\);", true},
    /* The constructor sets these fields, and the loops stay inside the arrays. */
    {"*.c", "REF\\(self->(world|ship|scores)\\)", false},
    {"*.c", "AT\\(self->(enemies|shots),", false},
    {"*.c", "POLL|INITIALISE|STATICS", false},
    /* But this divisor may be 0. */
    {"world.c", "REMAINDER\\(", true},
};

TEST_EACH(it_reads_as_promised, promises)
{
    enter_scratch_folder();
    Outcome outcome = run_command("grep -E '%s' '" TRANSLATED "shooter/'%s", promises[_i].pattern,
                                  promises[_i].file);
    ck_assert_msg(outcome.status == !promises[_i].is_there, "%s\n%.900s%.500s",
                  promises[_i].pattern, outcome.output, outcome.errors);
}

/* The shooter has no table. */
TEST(a_table_is_an_initialiser)
{
    enter_scratch_folder();
    succeed("grep -F 'self->bytes = ARRAY_OF(int8_t, 1, -2, 3, 4);' '" TRANSLATED
            "nokia/direct_calls.c'");
}
