/* A MIDlet that comes back to life while the watchdog is finishing its files spoils none of them.
 *
 * The screenshot goes to a pipe, so the rescue stays under way until the test reads that. */
#include "support/process.h"
#include "support/rig.h"

#include <fcntl.h>
#include <midp/main.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FRAMES_BEFORE_HANG = 3 };

typedef enum { STAYS_HUNG, SAVES, DRAWS, ENDS_ITS_FRAME, EXITS, REVIVAL_COUNT } Revival;

typedef struct {
    MidpCanvas *canvas;
    MidpRecordStore *store;
    int32_t frames;
} Game;

static Revival revival;
static bool hangs = true;

static void wait_for_file(const char *path)
{
    while (access(path, F_OK) != 0)
        poll(NULL, 0, 10);
}

static void create_file(const char *path)
{
    close(creat(path, 0666));
}

static MidpStatus add_record(const Game *game, int8_t byte)
{
    return midp_record_store_add_record(game->store, &byte, 1, 0, 1, NULL);
}

static void hang_and_revive(const Game *game, MidpGraphics *g)
{
    create_file("hanging");
    wait_for_file("signalled");
    add_record(game, 2); /* which is deferred, after a signal */
    wait_for_file(revival == STAYS_HUNG ? "never" : "wake");
    create_file("awake");
    if (revival == EXITS)
        exit(7);
    while (revival == SAVES)
        add_record(game, 3);
    for (int32_t color = 0; revival == DRAWS; color = (color + 1) % 256) {
        midp_graphics_set_color(g, color);
        midp_graphics_fill_rect(g, 0, 0, 20, 20);
    }
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    Game *game = context;
    midp_graphics_set_color(g, 0x202020 * ++game->frames);
    midp_graphics_fill_rect(g, 0, 0, 20, 20);
    if (hangs && game->frames > FRAMES_BEFORE_HANG)
        hang_and_revive(game, g);
    midp_canvas_repaint(game->canvas);
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint};
    Game *game = context;
    MIDP_TRY(midp_record_store_open_record_store(phone, "scores", true, &game->store));
    MIDP_TRY(add_record(game, 1));
    MIDP_TRY(midp_canvas_new(phone, &callbacks, game, &game->canvas));
    midp_display_set_current(midp_display_get_display(phone, midlet),
                             midp_canvas_as_displayable(game->canvas));
    return MIDP_OK;
}

static pid_t start_game(const char *arguments)
{
    static const MidpMidletDescriptor midlet = {.context_size = sizeof(Game), .create = create};
    pid_t child = fork();
    if (child != 0)
        return child;
    char words[256], *argv[32];
    int argc = 0;
    snprintf(words, sizeof words, "game --headless --screen 20x20 %s", arguments);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    dup2(creat("errors", 0666), STDERR_FILENO);
    _exit(midp_main(argc, argv, &midlet));
}

static int status_of(pid_t child)
{
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static void rescue_game(bool traces)
{
    expect_status(0, "mkfifo pipe");
    char arguments[128];
    snprintf(arguments, sizeof arguments,
             "--saves saves --screenshot pipe --record live.keys --save-state live.state %s",
             traces ? "--brief-trace live.trace" : "");
    pid_t game = start_game(arguments);
    wait_for_file("hanging");
    kill(game, SIGTERM);
    poll(NULL, 0, 200);
    create_file("signalled");
    expect_status(0, "until grep -q 'has not stopped' errors; do sleep 0.05; done");
    create_file("wake");
    wait_for_file(revival == STAYS_HUNG ? "wake" : "awake");
    poll(NULL, 0, 100);
    expect_status(0, "timeout 10 cat pipe >live.png");
    ck_assert_int_eq(status_of(game), 128 + SIGTERM);
}

static void expect_files_of_the_last_whole_frame(bool traces)
{
    hangs = false;
    expect_status(0, "mv errors live.errors && grep -q '^3 frames' live.errors");
    ck_assert_int_eq(status_of(start_game("--keys live.keys --frames 3 --screenshot third.png")),
                     0);
    expect_status(0, "cmp live.png third.png && ! grep 'another course' errors");
    ck_assert_int_eq(status_of(start_game("--resume live.state --frames 3")), 0);
    expect_status(0, "grep -q '^3 frames' errors");
    ck_assert_str_eq(run_command("grep ^record saves/*/kept-1.saves").output,
                     "record 1 01\nrecord 2 02\n");
    if (traces)
        expect_status(0, "test $(grep -c fillRect live.trace) = 4 && "
                         "test -z \"$(tail -c 1 live.trace)\"");
}

/* Side by side, since each has to wait for the two seconds. */
TEST(the_rescued_files_are_the_same_whatever_the_midlet_does_meanwhile)
{
    for (int index = 0; index < 2 * REVIVAL_COUNT; index++) {
        if (check_fork() == 0) {
            revival = (Revival)(index / 2);
            enter_scratch_folder();
            rescue_game(index % 2);
            expect_files_of_the_last_whole_frame(index % 2);
            exit(EXIT_SUCCESS);
        }
    }
    int successes = 0;
    for (int status; wait(&status) > 0;)
        successes += status == 0;
    ck_assert_int_eq(successes, 2 * REVIVAL_COUNT);
}
