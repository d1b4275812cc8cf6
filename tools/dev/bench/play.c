/* The topics that play the bundled games: headless speed, resuming, and memory over ten hours. */
#include "dev/bench/bench.h"

#include "brawler/brawler.h"
#include "host/rewind/rewind.h"
#include "host/script/script.h"
#include "host/session/session.h"
#include "midp/common/game_file.h"
#include "midp/common/random_keys.h"
#include "platform/process.h"
#include "vm/vm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { PRESSES_A_GAME = 150 };

/* Before the hero can die, the soft keys give up the game, and FIRE starts another. */
static MidpKey choose_key(RandomKeys *random)
{
    static const MidpKey keys[] = {MIDP_KEY_LEFT, MIDP_KEY_RIGHT, MIDP_KEY_RIGHT, MIDP_KEY_FIRE,
                                   MIDP_KEY_FIRE};
    static const MidpKey endings[] = {MIDP_KEY_SOFT1, MIDP_KEY_SOFT2, MIDP_KEY_FIRE};
    int64_t place = (random->count + COUNT(endings)) % PRESSES_A_GAME;
    return place < COUNT(endings) ? endings[place]
                                  : keys[random_below(&random->state, COUNT(keys))];
}

/* Five presses a second, which keep the brawler and the shooter in play. */
static const KeyStyle busy_style = {.choose_key = choose_key, .hold = {40, 100}, .gap = {150, 100}};
static const RandomKeys busy_keys = {.style = &busy_style, .state = 1, .time = 500};

/* ---- A whole game of the brawler, headless, with every frame drawn and hashed ---- */

enum { PLAY_ROUNDS = 7 };

/* A headless run says "N frames, T ms, hash H". */
static bool read_summary(const char *text, long *frames, long *milliseconds)
{
    static const char between[] = " frames, ";
    char *rest;
    *frames = strtol(text, &rest, 10);
    if (strncmp(rest, between, strlen(between)) != 0)
        return false;
    *milliseconds = strtol(rest + strlen(between), NULL, 10);
    return *frames > 0 && *milliseconds > 0;
}

bool bench_play(void)
{
    const char *brawler = BRAWLER, *keys = SOURCE_FOLDER "/tests/brawler/win.keys";
    Program game = {.arguments = (const char *[]){brawler, "--headless", "--keys", keys, NULL}};
    Contender contender = {run_program, &game, 0};
    if (!race(&contender, 1, PLAY_ROUNDS))
        return false;
    long frames, milliseconds;
    if (!read_summary(game.errors, &frames, &milliseconds)) {
        fprintf(stderr, "bench: the brawler gave no summary, but: %s\n", game.errors);
        return false;
    }

    double speed = (double)milliseconds / (contender.seconds * 1e3);
    printf("%-36s %9s %9s %9s\n", "Headless play", "frames", "played", "real time");
    printf("%-36s %9ld %9.0f %9ld %8.0fx", "A won game of the brawler, ms", frames,
           contender.seconds * 1e3, milliseconds, speed);
    print_at_least(speed, 5000, "x");
    return true;
}

/* ---- Resuming a state that was saved after ten minutes of busy play ---- */

enum { RESUME_ROUNDS = 5, MILLISECONDS = 600000, FEWEST_FRAMES = 7000 };
#define TIME "600000"
#define KEYS BUILD_FOLDER "/bench/resume.keys"
#define STATE BUILD_FOLDER "/bench/resume.state"

static bool write_keys(void)
{
    FILE *file = fopen(KEYS, "w");
    for (RandomKeys keys = busy_keys; file && keys.time < MILLISECONDS;) {
        KeyStroke stroke = random_keys_next(&keys);
        midp_script_write_input(file, &stroke.down);
        midp_script_write_input(file, &stroke.up);
    }
    return file && fclose(file) == 0;
}

/* `command` ends with NULL, and has room for four more words. */
static bool measure_resume(const char *name, const char **command)
{
    const char **more = command;
    while (*more)
        more++;
    more[0] = "--save-state";
    more[1] = STATE;
    more[2] = "--keys";
    more[3] = KEYS;
    Program program = {.arguments = command};
    if (!run_program(&program))
        return false;
    more[0] = "--resume";
    more[2] = NULL;
    Contender contender = {run_program, &program, 0};
    struct stat state;
    if (!race(&contender, 1, RESUME_ROUNDS) || stat(STATE, &state) != 0)
        return false;

    long frames = strtol(program.errors, NULL, 10);
    double speed = MILLISECONDS / (contender.seconds * 1e3), size = (double)state.st_size / 1000;
    printf("%-36s %9ld %9.0f %8.0fx", name, frames, contender.seconds * 1e3, speed);
    print_at_least(speed, 1000, "x");
    printf("%-36s %9s %9s %9.1f", "  its state, KB", "", "", size);
    print_at_most(size, 100, "");
    return frames >= FEWEST_FRAMES; /* or else it was idle, and easy to resume */
}

bool bench_resume(void)
{
    enum { MOST_WORDS = 12 };
    const char *brawler[MOST_WORDS] = {BRAWLER, "--headless", "--time", TIME};
    const char *shooter[MOST_WORDS] = {MIDP_COMMAND, "run",    BUILD_FOLDER "/shooter.jar",
                                       "--headless", "--time", TIME};
    printf("%-36s %9s %9s\n", "Resuming after ten minutes", "frames", "ms");
    return write_keys() && measure_resume("The brawler", brawler) &&
           measure_resume("The shooter's JAR", shooter);
}

/* ---- Ten hours of play, with the keys sent one by one so that no script takes up memory ---- */

enum { HOUR = 60 * 60 * 1000, HOURS = 10, FEWEST_FRAMES_AN_HOUR = 40000 };

/* In MiB, over the last nine hours. Rewinding needs every input, and a hash for each second. */
enum { MOST_GROWTH = 1, MOST_GROWTH_WITH_HISTORY = 12 };

/* False if the game quits, or sits idle. */
static bool play_an_hour(MidpSession *session, RandomKeys *keys)
{
    MidpPhone *phone = midp_session_phone(session);
    int64_t end = midp_phone_time(phone) + HOUR, frames = midp_inspect_frame_count(phone);
    while (keys->time < end) {
        KeyStroke stroke = random_keys_next(keys);
        if (!midp_session_advance(session, stroke.down.time, MIDP_NEVER))
            return false;
        midp_session_send(session, stroke.down);
        midp_session_send(session, stroke.up);
    }
    return midp_session_advance(session, end, MIDP_NEVER) &&
           midp_inspect_frame_count(phone) - frames >= FEWEST_FRAMES_AN_HOUR;
}

static bool play(const char *name, MidpSession *session, int most_growth)
{
    double peaks[HOURS];
    RandomKeys keys = busy_keys;
    for (int hour = 0; hour < HOURS; hour++) {
        if (!play_an_hour(session, &keys)) {
            fprintf(stderr, "bench: %s: play has stopped in hour %d\n", name, hour + 1);
            return false;
        }
        peaks[hour] = (double)midp_process_own_peak_bytes() / MEBIBYTE;
    }
    double growth = peaks[HOURS - 1] - peaks[0];
    printf("%-36s %9.2f %9.2f %9.2f %+9.2f", name, peaks[0], peaks[HOURS / 2 - 1], peaks[HOURS - 1],
           growth);
    print_at_most(growth, most_growth, "");
    return growth <= most_growth; /* a miss fails, since memory does not depend on load */
}

typedef struct {
    const char *name;
    const MidpMidletDescriptor *midlet;
    bool
        rewinds; /* the session then keeps what it would for a window: the history and the frames */
} LongRun;

/* Returns a process's exit status. */
static int open_and_play(void *context)
{
    const LongRun *run = context;
    const MidpMidletDescriptor *midlet = run->midlet;
    bool rewinds = run->rewinds;
    /* A headless run keeps its history only if it is to save a state. */
    const char *arguments[] = {"bench", "--headless", "--save-state", "/dev/null"};
    MidpProgram program = {.midlet = midlet};
    MidpOptions options;
    midp_options_parse(rewinds ? COUNT(arguments) : 2, (char **)arguments, &program, &options);
    /* Without a stop, the run would end as soon as a menu waits for a key. */
    options.script = &(MidpScript){.stop_time = HOURS * HOUR + 1, .stop_frame = MIDP_NEVER};
    MidpSession *session = midp_session_open(&options, midlet);
    if (!session)
        return EXIT_FAILURE;
    MidpRewinder *rewinder = rewinds ? midp_rewind_open(session) : NULL;
    bool is_flat = (rewinder || !rewinds) &&
                   play(run->name, session, rewinds ? MOST_GROWTH_WITH_HISTORY : MOST_GROWTH);
    midp_rewind_close(rewinder);
    return midp_session_close(session) == MIDP_EXIT_OK && is_flat ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Each run is a process, so that it has its own peak. The processes run side by side. */
bool bench_long_run(void)
{
    VmJarMessages messages = jar_messages("bench", false);
    VmJar *jar = vm_jar_open(BUILD_FOLDER "/shooter.jar", &messages);
    if (!jar)
        return false;
    VmSettings settings = {.suite = vm_jar_suite(jar)};
    MidpMidletDescriptor shooter = vm_midlet(&settings);
    printf("%-36s %9s %9s %9s %9s\n", "Peak memory, MiB", "1 hour", "5 hours", "10 hours",
           "growth");
    LongRun runs[] = {{"The brawler", &brawler_midlet, false},
                      {"The shooter's JAR", &shooter, false},
                      {"The brawler, with rewinding", &brawler_midlet, true},
                      {"The shooter's JAR, with rewinding", &shooter, true}};
    MidpProcess children[COUNT(runs)];
    bool is_flat = true;
    for (int i = 0; i < COUNT(runs); i++)
        midp_process_start(&children[i],
                           &(MidpProcessSetup){.function = open_and_play, .argument = &runs[i]});
    for (int i = 0; i < COUNT(runs); i++)
        is_flat &= midp_process_wait(&children[i]).status == 0;
    vm_jar_close(jar);
    return is_flat;
}
