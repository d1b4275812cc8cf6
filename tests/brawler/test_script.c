/* The committed script wins, and always paints the same frames. After a change to the game, its
 * art or the phone's pixels, `make win-script` writes the script and its hash again. */
#include "brawler/fixture.h"
#include "host/script/script.h"
#include "support/process.h"
#include "support/suite.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SCRIPT SOURCE_FOLDER "/tests/brawler/win.keys"
#define EXPECTED SOURCE_FOLDER "/tests/brawler/win.expected"

enum { LONG_ENOUGH = 10 * 60 * 1000 };

static MidpPhone *open_with_script(void)
{
    MidpScript script;
    ck_assert(midp_script_read("test_script", SCRIPT, &script));
    MidpPhone *phone = fixture_open_phone(NULL);
    for (size_t index = 0; index < script.count; index++)
        midp_phone_send(phone, script.inputs[index]);
    midp_script_free(&script);
    return phone;
}

static void run_until(MidpPhone *phone, int64_t time)
{
    midp_phone_run(phone, (MidpRunLimits){.time = time, .frames = MIDP_NEVER});
}

static void close_after_the_expected_win(MidpPhone *phone)
{
    const Game *game = midp_inspect_midlet_context(phone);
    ck_assert_msg(game->world.result == WON, "the script no longer wins: run `make win-script`");
    ck_assert_int_eq(midp_inspect_midlet_state(phone), MIDP_MIDLET_DESTROYED);
    ck_assert(!midp_phone_has_failed(phone));

    char hash[32], *expected = read_file(EXPECTED, NULL);
    snprintf(hash, sizeof hash, "hash %016" PRIx64, midp_inspect_hash(phone));
    ck_assert_msg(strstr(expected, hash), "%s, but expected %s", hash, expected);
    free(expected);
    midp_phone_close(phone);
}

TEST(the_script_wins_alike_twice_in_one_process)
{
    for (int32_t run = 0; run < 2; run++) {
        MidpPhone *phone = open_with_script();
        run_until(phone, LONG_ENOUGH);
        close_after_the_expected_win(phone);
    }
}

TEST(the_script_wins_alike_on_two_interleaved_phones)
{
    MidpPhone *first = open_with_script(), *second = open_with_script();
    for (int64_t time = 0; time < LONG_ENOUGH; time += 70) {
        run_until(first, time);
        run_until(second, time - time % 330);
    }
    close_after_the_expected_win(first);
    close_after_the_expected_win(second);
}

TEST(the_program_plays_the_script_from_any_folder)
{
    enter_scratch_folder();
    Outcome outcome = run_command("'%s' --headless --keys '%s'", BRAWLER, SCRIPT);
    char *expected = read_file(EXPECTED, NULL);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_msg(strstr(outcome.errors, expected), "%s, but expected %s", outcome.errors,
                  expected);
    free(expected);
}

TEST(the_script_is_what_the_bot_writes)
{
    enter_scratch_folder();
    Outcome outcome =
        run_command("'%s/bin/bot' >new.keys && cmp new.keys '%s'", BUILD_FOLDER, SCRIPT);
    ck_assert_msg(outcome.status == 0, "run `make win-script`: %s%s", outcome.output,
                  outcome.errors);
}
