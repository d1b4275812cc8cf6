/* Only a game that may have global variables is replayed in a child process. */
#include "rewind/game.h"

#include <sys/resource.h>

#define NO_FORK "env LD_PRELOAD='" BUILD_FOLDER "/tests/rewind/no_fork.so' "
#define SHOOTER "'" BUILD_FOLDER "/bin/midp' run '" BUILD_FOLDER "/shooter.jar'"

/* Every child that has ended has added to it. */
static long page_faults_of_children(void)
{
    struct rusage usage;
    ck_assert_int_eq(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return usage.ru_minflt;
}

static void assert_child_since(long *faults)
{
    long before = *faults;
    *faults = page_faults_of_children();
    ck_assert_int_eq(*faults > before, !game_program.has_no_globals);
}

TEST_TIMES(a_promise_of_no_globals_replays_in_the_same_process_with_the_same_result, 2)
{
    game_program.has_no_globals = _i;
    open_game("--brief-trace live.trace");
    play_until(1000);
    uint64_t pixels = shown_pixels(), hash = live_hash();
    play_until(6000);
    midp_rewind_save(rewinder);
    long faults = page_faults_of_children();

    ck_assert(midp_rewind_load(rewinder)); /* which empties the frame cache */
    assert_child_since(&faults);
    midp_rewind_jump_back(rewinder);
    assert_child_since(&faults);
    midp_rewind_step_back(rewinder);
    ck_assert_uint_eq(shown_pixels(), pixels);

    midp_rewind_toggle_study(rewinder);
    assert_child_since(&faults);
    ck_assert_int_eq(midp_rewind_view(rewinder).call_count, 3);
    midp_rewind_step_forward(rewinder);
    midp_rewind_step_forward(rewinder);
    ASSERT_HAS(midp_rewind_view(rewinder).call, "drawImage");
    ck_assert_uint_ne(shown_pixels(), pixels);

    ck_assert(midp_rewind_apply(rewinder));
    assert_child_since(&faults);
    ck_assert_uint_eq(live_hash(), hash);
    ck_assert_int_eq(close_game(), 0);
}

TEST(a_trial_in_the_same_process_still_protects_the_trace)
{
    game_program.has_no_globals = true;
    open_game("--brief-trace live.trace");
    play_until(2000);
    midp_rewind_step_back(rewinder);
    changed_from_frame = 1;
    ck_assert(!midp_rewind_apply(rewinder));
    assert_notice("takes another course");
    close_game();
    expect_status(0, "grep -q '^1950 frame 40 ' live.trace");
}

static const struct {
    const char *game;
    int status;
} resumers[] = {{SHOOTER, 0}, {"'" BRAWLER "'", 2}};

TEST_EACH(a_jar_resumes_where_no_process_can_start_and_a_game_in_c_does_not, resumers)
{
    enter_scratch_folder();
    const char *command = resumers[_i].game;
    ck_assert_int_eq(run_command("%s --headless --time 500 --save-state s", command).status, 0);
    Outcome outcome =
        run_command(NO_FORK "%s --headless --time 600 --resume s --brief-trace t", command);
    ck_assert_msg(outcome.status == resumers[_i].status, "%.500s", outcome.errors);
    ck_assert_int_eq(strstr(outcome.errors, "cannot start") != NULL, outcome.status != 0);
}
