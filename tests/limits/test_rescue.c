/* A MIDlet that comes back to life while the watchdog is finishing its files spoils none of them.
 *
 * Standard error is a full pipe, so the rescue waits at its first message until the test reads. */
#include "platform/signals.h"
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

static MidpStatus add_record(const Game *game, int8_t byte)
{
    return midp_record_store_add_record(game->store, &byte, 1, 0, 1, NULL);
}

static void hang_and_revive(const Game *game, MidpGraphics *g)
{
    raise(SIGTERM);
    add_record(game, 2); /* which is deferred, after a signal */
    /* The watchdog catches SIGALRM until a rescue sets its own time limit. */
    while (!midp_signal_is_default(SIGALRM))
        poll(NULL, 0, 10);
    poll(NULL, 0, 200);
    close(creat("rescuing", 0666));
    while (revival == STAYS_HUNG)
        pause();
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

static pid_t start_game(const char *arguments, int errors)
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
    dup2(errors, STDERR_FILENO);
    _exit(midp_main(argc, argv, &midlet));
}

static int status_of(pid_t child)
{
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static int run_game(const char *arguments)
{
    int errors = creat("errors", 0666), status = status_of(start_game(arguments, errors));
    close(errors);
    return status;
}

static void fill(int descriptor)
{
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    while (write(descriptor, "\n", 1) == 1)
        continue;
    fcntl(descriptor, F_SETFL, 0);
}

static void rescue_game(bool traces)
{
    int ends[2];
    char arguments[160];
    snprintf(arguments, sizeof arguments,
             "--saves saves --screenshot live.png --record live.keys --save-state live.state %s",
             traces ? "--brief-trace live.trace" : "");
    ck_assert_int_eq(pipe(ends), 0);
    fill(ends[1]);
    pid_t game = start_game(arguments, ends[1]);
    close(ends[1]);
    for (int rounds = 0; rounds < 2000 && access("rescuing", F_OK) != 0; rounds++)
        poll(NULL, 0, 10);
    poll(NULL, 0, 200);
    FILE *errors = fopen("errors", "w");
    ck_assert_ptr_nonnull(errors);
    char bytes[4096];
    for (ssize_t size; (size = read(ends[0], bytes, sizeof bytes)) > 0;)
        fwrite(bytes, 1, (size_t)size, errors);
    fclose(errors);
    ck_assert_int_eq(status_of(game), 128 + SIGTERM);
}

static void expect_files_of_the_last_whole_frame(bool traces)
{
    hangs = false;
    expect_status(0, "grep -q 'has not stopped' errors && grep -q '^3 frames' errors");
    ck_assert_int_eq(run_game("--keys live.keys --frames 3 --screenshot third.png"), 0);
    expect_status(0, "cmp live.png third.png && ! grep 'another course' errors");
    ck_assert_int_eq(run_game("--resume live.state --frames 3"), 0);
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
