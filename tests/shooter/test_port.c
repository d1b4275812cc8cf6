/* The shooter's port equals its JAR. */
#include "shooter/programs.h"
#include "support/process.h"
#include "support/suite.h"

#include <midp/string.h>
#include <stdlib.h>

#define VERIFY MIDP " verify " JAR " " PORT

/* A few scripts run all of the code, which is what the sanitizers and coverage are after. */
static int script_count(void)
{
    return is_instrumented() ? 5 : 100;
}

TEST(random_scripts_of_a_minute_give_equal_traces_and_run_every_method)
{
    enter_scratch_folder();
    Outcome outcome =
        run_command(VERIFY " --random %d --watch World.score,World.lives,Enemy.armour,Enemy.drift",
                    script_count());
    ck_assert_msg(outcome.status == 0, "%.3000s%.500s", outcome.output, outcome.errors);
    MidpFormatted scripts = midp_format("agrees with the original on %d scripts", script_count());
    MidpFormatted time = midp_format("in %d.0 s of play", script_count() * 60);
    ASSERT_HAS(outcome.output, scripts.text);
    ASSERT_HAS(outcome.output, time.text);
    ASSERT_HAS(outcome.output, "They run 39 of its 39 methods");
}

TEST(they_are_equal_on_the_smallest_screen)
{
    enter_scratch_folder();
    Outcome outcome = run_command(VERIFY " --random 1 --device minimum");
    ck_assert_msg(outcome.status == 0, "%.3000s%.500s", outcome.output, outcome.errors);
}

/* Plays for half a minute with the trigger held. */
static void play(const char *program, const char *saves, const char *trace)
{
    write_text("fire.keys", "100 tap FIRE\n500 press FIRE\n30000 stop\n");
    Outcome outcome =
        run_command("%s --headless --keys fire.keys --saves %s --trace %s", program, saves, trace);
    ck_assert_msg(outcome.status == 0, "%.1000s", outcome.errors);
}

static bool shows_no_best_score(const char *path)
{
    char *trace = read_file(path, NULL);
    bool shows = strstr(trace, "drawString \"0/0\"") != NULL;
    free(trace);
    return shows;
}

TEST(the_port_reads_the_saves_that_the_jar_wrote)
{
    enter_scratch_folder();
    play(MIDP " run " JAR, "saves", "first.trace");
    ck_assert(shows_no_best_score("first.trace"));
    ck_assert_int_eq(run_command("cp -R saves copy").status, 0);

    play(MIDP " run " JAR, "saves", "original.trace");
    play(PORT, "copy", "port.trace");
    ck_assert(!shows_no_best_score("port.trace"));
    Outcome outcome = run_command(MIDP " diff original.trace port.trace");
    ck_assert_msg(outcome.status == 0, "%.3000s%.500s", outcome.output, outcome.errors);
}
