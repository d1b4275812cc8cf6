/* However a run in the window is stopped, and whatever destroyApp does, the files are whole. */
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#define LIMITS BUILD_FOLDER "/tests/limits/"
#define CLINGER "'" LIMITS "clinger'"
#define RUN(file) "'" BUILD_FOLDER "/bin/midp' run '" LIMITS file "' --midlet 1"
/* A game that misbehaves, and the same one when it does not. */
#define IN_C(ending) "env ENDING=" ending " " CLINGER, CLINGER
#define IN_JAVA(ending) RUN(ending ".jad"), RUN("suite.jar")
#define OVERDUE "destroyApp has not returned in two seconds"
#define STUCK "the MIDlet has not stopped in two seconds"

enum { CLOSE_BUTTON = 0 };

typedef struct {
    const char *game, *tame_game;
    int signal_number;
    const char *message;
} Ending;

static const Ending endings[] = {
    {IN_C("spins"), CLOSE_BUTTON, OVERDUE}, {IN_C("spins"), SIGTERM, OVERDUE},
    {IN_C("sleeps"), SIGINT, OVERDUE},      {IN_C("throws"), CLOSE_BUTTON, NULL},
    {IN_C("hangs"), SIGINT, STUCK},         {IN_JAVA("spins"), CLOSE_BUTTON, OVERDUE},
    {IN_JAVA("sleeps"), SIGTERM, OVERDUE},  {IN_JAVA("throws"), SIGINT, NULL},
};

static int play_and_stop(const Ending *ending)
{
    char command[1024];
    snprintf(command, sizeof command,
             "%s --saves saves --record live.keys --brief-trace live.trace --save-state live.state "
             "--screenshot live.png",
             ending->game);
    open_program(command, "generic");
    xdotool("key 5");
    WAIT_UNTIL(file_contains("errors", "pressed"));
    return ending->signal_number == CLOSE_BUTTON ? close_probe()
                                                 : signal_probe(ending->signal_number);
}

static void expect_success(const Ending *ending, Outcome outcome)
{
    ck_assert_msg(outcome.status == 0, "%s: %.1000s%.1000s", ending->game, outcome.output,
                  outcome.errors);
}

static void expect_whole_files(const Ending *ending, bool has_hung)
{
    expect_success(ending, run_command("tail -c 8 live.png | grep -aq IEND"));
    expect_success(ending,
                   run_command("%s --headless --resume live.state --time 1", ending->tame_game));
    /* With no hang to stop it, the replay would go on. */
    Outcome replay = run_command("%s --headless --keys live.keys --brief-trace replay.trace %s",
                                 ending->tame_game, has_hung ? "--time 100000" : "");
    expect_success(ending, replay);
    const char *summary = strstr(replay.errors, " frames, ");
    ck_assert_msg(has_hung || (summary && file_contains("errors", summary)), "%s", replay.errors);

    /* The traces may differ only in what came after the call that never returned. */
    const char *call = has_hung ? "keyPressed" : "destroyApp";
    expect_success(ending, run_command("sed '/%s/q' replay.trace >expected && "
                                       "sed '/%s/q' live.trace | diff expected - && "
                                       "test -z \"$(tail -c 1 live.trace)\"",
                                       call, call));
}

static void try_ending(const Ending *ending)
{
    bool has_hung = ending->message && strcmp(ending->message, STUCK) == 0;
    int status_if_stopped = ending->message ? 1 : 0;
    ck_assert_int_eq(play_and_stop(ending),
                     has_hung ? 128 + ending->signal_number : status_if_stopped);
    ck_assert_msg(file_contains("output", "destroyApp") != has_hung, "%s", ending->game);
    ck_assert_msg(ending->message ? file_contains("errors", ending->message)
                                  : !file_contains("errors", "two seconds"),
                  "%s: %.1000s", ending->game, read_file("errors", NULL));
    expect_whole_files(ending, has_hung);
}

/* Side by side, since several have to wait for the two seconds. */
TEST(the_program_ends_and_its_files_are_whole)
{
    for (int index = 0; index < COUNT(endings); index++) {
        if (check_fork() == 0) {
            try_ending(&endings[index]);
            exit(EXIT_SUCCESS);
        }
    }
    int successes = 0;
    for (int status; wait(&status) > 0;)
        successes += status == 0;
    ck_assert_int_eq(successes, COUNT(endings));
}
