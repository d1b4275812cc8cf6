/* Writes each game's key script, plays it, and reads the logs. */
#include "compat.h"
#include "midp/common/prefix.h"
#include "midp/common/random_keys.h"

#include "host/script/script.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"

#include <errno.h>
#include <inttypes.h>
#include <midp/string.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

/* ---- Paths ---- */

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

/* Never a path that would be taken for an option. */
Path path_of_jar(const Survey *survey, const Game *game)
{
    return path_of("%s%s/%s", survey->jars[0] == '-' ? "./" : "", survey->jars, game->name);
}

Path path_of_own_script(const Survey *survey, const Game *game)
{
    return path_of("%s/%.*s.keys", survey->jars, (int)(strlen(game->name) - strlen(".jar")),
                   game->name);
}

Path path_of_script(const Survey *survey, const Game *game)
{
    return path_of("%s/runs/%s.keys", survey->output, game->name);
}

Path path_of_run(const Survey *survey, const Game *game, int run, const char *extension)
{
    return path_of("%s/runs/%s.%d.%s", survey->output, game->name, run + 1, extension);
}

/* ---- Key scripts ---- */

enum { FIRST_KEY_TIME = 3000, SHORTEST_GAP = 50, TIME_SPREAD = 400 };

/* The longest time from the key that chooses Exit to the end of the game. */
enum { LONGEST_EXIT = 1500 };

/* Most are keys that start a game or play one. The right soft key is rare, since it often quits. */
static MidpKey choose_key(RandomKeys *random)
{
    static const MidpKey keys[] = {
        MIDP_KEY_FIRE, MIDP_KEY_FIRE, MIDP_KEY_FIRE,  MIDP_KEY_FIRE,  MIDP_KEY_FIRE,  MIDP_KEY_5,
        MIDP_KEY_5,    MIDP_KEY_5,    MIDP_KEY_SOFT1, MIDP_KEY_SOFT1, MIDP_KEY_UP,    MIDP_KEY_UP,
        MIDP_KEY_DOWN, MIDP_KEY_LEFT, MIDP_KEY_LEFT,  MIDP_KEY_RIGHT, MIDP_KEY_RIGHT, MIDP_KEY_2,
        MIDP_KEY_4,    MIDP_KEY_6,    MIDP_KEY_8,     MIDP_KEY_1,     MIDP_KEY_3,     MIDP_KEY_7,
        MIDP_KEY_9,    MIDP_KEY_0,    MIDP_KEY_STAR,  MIDP_KEY_POUND, MIDP_KEY_2,     MIDP_KEY_4,
        MIDP_KEY_6,    MIDP_KEY_8,    MIDP_KEY_SOFT2};
    return keys[random_keys_below(random, sizeof keys / sizeof keys[0])];
}

/* The manual's compatibility figures were measured with the keys that this hash gives. */
static int64_t hash_of_time(const RandomKeys *random, int64_t bound)
{
    char text[48];
    int length = snprintf(text, sizeof text, "%" PRId64 " %" PRId64, random->time, bound);
    return (int64_t)(XXH3_64bits_withSeed(text, (size_t)length, random->state) % (uint64_t)bound);
}

static bool may_have_quit(const Game *game, int64_t time)
{
    for (int index = 0; index < game->quit_count; index++)
        if (time <= game->quit_times[index] && time > game->quit_times[index] - LONGEST_EXIT)
            return true;
    return false;
}

static void write_random_keys(const Survey *survey, const Game *game, FILE *file, int64_t time)
{
    static const KeyStyle style = {.choose_key = choose_key,
                                   .hold = {MIDP_TAP_MILLISECONDS, TIME_SPREAD},
                                   .gap = {SHORTEST_GAP, TIME_SPREAD},
                                   .gap_follows_release = true,
                                   .random_below = hash_of_time};
    fprintf(file, RANDOM_KEYS_HEADING "%" PRId64 ".\n", survey->seed);
    RandomKeys random = {.style = &style, .state = (uint64_t)survey->seed, .time = time};
    while (random.time < survey->time) {
        KeyStroke stroke = random_keys_next(&random);
        if (may_have_quit(game, stroke.down.time))
            continue;
        midp_script_write_input(file, &stroke.down);
        midp_script_write_input(file, &stroke.up);
    }
}

/* Sets `time` to when the random keys may begin. */
static bool copy_script(const char *path, FILE *file, int64_t *time)
{
    MidpScript script;
    if (!midp_script_read(PROGRAM, path, &script))
        return false;
    if (script.count > 0)
        *time = script.inputs[script.count - 1].time + TIME_SPREAD;
    if (script.stop_time != MIDP_NEVER)
        *time = MIDP_NEVER;
    midp_script_write(file, &script);
    midp_script_free(&script);
    return true;
}

/* Writes GAME.keys from beside the JAR, if there is one, and then random keys. */
static bool keys_write(const Survey *survey, const Game *game)
{
    Path path = path_of_script(survey, game);
    Path own = path_of_own_script(survey, game);
    FILE *file = midp_file_create(PROGRAM, path.text);
    if (!file)
        return false;
    int64_t time = FIRST_KEY_TIME;
    bool good = access(own.text, F_OK) != 0 || copy_script(own.text, file, &time);
    write_random_keys(survey, game, file, time);
    return midp_file_close(PROGRAM, path.text, file) && good;
}

/* ---- Logs ---- */

static void keep_first(Line *line, const char *text, const char *ends)
{
    if (!line->text[0])
        snprintf(line->text, sizeof line->text, "%.*s", (int)strcspn(text, ends), text);
}

static void take_line(Log *log, const char *line)
{
    log->last = (Line){""};
    keep_first(&log->last, line, "\n");
    const char *message = after(line, "midp run: ");
    if (!message)
        return;
    const char *device = after(message, "playing on ");
    if (device)
        keep_first(&log->device, device, ",\n");
    else
        keep_first(&log->first_message, message, "\n");
    if (after(message, "uncaught ") || after(message, "deadlock"))
        keep_first(&log->first_failure, message, "\n");
}

Log log_read(const Survey *survey, const Game *game, int run)
{
    Log log = {.end_time = -1};
    FILE *file = fopen(path_of_run(survey, game, run, "log").text, "r");
    if (!file)
        return log;
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, file) >= 0;)
        take_line(&log, line);
    free(line);
    fclose(file);
    const char *middle = strstr(log.last.text, " frames, ");
    if (middle)
        log.end_time = strtoll(middle + strlen(" frames, "), NULL, 10);
    return log;
}

/* A game that only waits for keys falls idle after the last of them. */
bool log_ends_early(const Survey *survey, const Log *log)
{
    return log->end_time >= 0 && log->end_time < survey->time - 1000;
}

/* ---- Runs ---- */

enum { SPARE_SECONDS = 30 };

int64_t run_duration(const Survey *survey, int run)
{
    static const int64_t percentages[RUN_COUNT] = {4, 15, 40, 100, 100};
    return survey->time * percentages[run] / 100;
}

/* The time limit ends a run that is slower than the phone would have been. */
static bool start_run(const Survey *survey, Game *game, int run)
{
    Path jar = path_of_jar(survey, game), script = path_of_script(survey, game);
    Path shot = path_of_run(survey, game, run, "png");
    Path output = path_of_run(survey, game, run, "out"),
         log = path_of_run(survey, game, run, "log");
    MidpFormatted time = midp_format("%" PRId64, run_duration(survey, run));
    const char *command[] = {survey->midp,   "run",     jar.text, "--headless",
                             "--time",       time.text, "--keys", script.text,
                             "--screenshot", shot.text, NULL};
    MidpProcessSetup setup = {.command = command,
                              .output = output.text,
                              .errors = log.text,
                              .seconds =
                                  (unsigned)(run_duration(survey, run) / 1000 + SPARE_SECONDS)};
    if (midp_process_start(&game->runs[run].process, &setup))
        return true;
    midp_complain(PROGRAM, "cannot start a process: %s", strerror(errno));
    return false;
}

static void finish_a_run(Survey *survey, int run)
{
    MidpProcessEnd end;
    int id = midp_process_wait_any(&end);
    for (Game *game = survey->games; id && game < survey->games + survey->count; game++)
        if (game->runs[run].process.id == id)
            game->runs[run] = (Run){.end = end};
}

/* Plays one run of each game that is due, several at a time. */
static bool play(Survey *survey, int run)
{
    int64_t running = 0;
    bool good = true;
    for (Game *game = survey->games; good && game < survey->games + survey->count; game++) {
        if (!game->is_due)
            continue;
        midp_remove_target(path_of_run(survey, game, run, "png").text); /* an earlier survey's */
        if (!game->has_script)
            continue;
        if (running == survey->jobs) {
            finish_a_run(survey, run);
            running--;
        }
        good = start_run(survey, game, run);
        running += good;
    }
    for (; running > 0; running--)
        finish_a_run(survey, run);
    return good;
}

/* Random keys soon find a game's Exit. The keys just before the exit are then left out of its
 * script. Returns whether the game has to be played again. */
static bool avoid_quit(const Survey *survey, Game *game)
{
    if (!game->has_script || game->runs[WHOLE_RUN].end.status != 0)
        return false;
    Log log = log_read(survey, game, WHOLE_RUN);
    if (!log_ends_early(survey, &log) || game->quit_count == MAX_QUITS)
        return false;
    if (game->quit_count > 0 && game->quit_times[game->quit_count - 1] == log.end_time) {
        game->quit_count--; /* it was not the keys */
        return false;
    }
    game->quit_times[game->quit_count++] = log.end_time;
    return game->has_script = keys_write(survey, game);
}

static void make_all_due(Survey *survey)
{
    for (Game *game = survey->games; game < survey->games + survey->count; game++)
        game->is_due = true;
}

static bool play_whole_runs(Survey *survey)
{
    make_all_due(survey);
    for (bool is_any_due = true; is_any_due;) {
        if (!play(survey, WHOLE_RUN))
            return false;
        is_any_due = false;
        for (Game *game = survey->games; game < survey->games + survey->count; game++) {
            game->is_due = game->is_due && avoid_quit(survey, game);
            is_any_due |= game->is_due;
        }
    }
    return true;
}

bool runs_play_all(Survey *survey)
{
    for (Game *game = survey->games; game < survey->games + survey->count; game++)
        game->has_script = keys_write(survey, game);
    bool good = play_whole_runs(survey);
    make_all_due(survey);
    for (int run = 0; good && run < RUN_COUNT; run++)
        good = run == WHOLE_RUN || play(survey, run);
    return good;
}
