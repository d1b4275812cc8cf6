#include "compat.h"

#include "host/files.h"
#include "host/lines.h"
#include "host/script.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

enum { FIRST_KEY_TIME = 3000, SHORTEST_GAP = 50, MOST_EXTRA = 400, MAX_SCRIPT_BYTES = 16 << 20 };

/* From the key that chooses Exit to the end of the game. */
enum { LONGEST_FAREWELL = 1500 };

/* Most are keys that start a game or play one. The right soft key is rare, since it often quits. */
static const char *const keys[] = {
    "FIRE", "FIRE", "FIRE", "FIRE", "FIRE",  "5",     "5", "5", "SOFT1", "SOFT1", "UP",
    "UP",   "DOWN", "LEFT", "LEFT", "RIGHT", "RIGHT", "2", "4", "6",     "8",     "1",
    "3",    "7",    "9",    "0",    "STAR",  "POUND", "2", "4", "6",     "8",     "SOFT2",
};

/* A hash of the time, so that a longer script begins as a shorter one does. */
static int64_t random_below(const Survey *survey, int64_t time, int64_t limit)
{
    char text[48];
    int length = snprintf(text, sizeof text, "%" PRId64 " %" PRId64, time, limit);
    return (int64_t)(XXH3_64bits_withSeed(text, (size_t)length, (uint64_t)survey->seed) %
                     (uint64_t)limit);
}

static bool may_have_quit(const Game *game, int64_t time)
{
    for (int index = 0; index < game->quit_count; index++)
        if (time <= game->quit_times[index] && time > game->quit_times[index] - LONGEST_FAREWELL)
            return true;
    return false;
}

static void write_random_keys(const Survey *survey, const Game *game, FILE *file, int64_t time)
{
    fprintf(file, RANDOM_KEYS_HEADING "%" PRId64 ".\n", survey->seed);
    while (time < survey->time) {
        const char *key = keys[random_below(survey, time, sizeof keys / sizeof keys[0])];
        int64_t release = time + MIDP_TAP_MILLISECONDS + random_below(survey, time, MOST_EXTRA);
        if (!may_have_quit(game, time))
            fprintf(file, "%" PRId64 " press %s\n%" PRId64 " release %s\n", time, key, release,
                    key);
        time = release + SHORTEST_GAP + random_below(survey, release, MOST_EXTRA);
    }
}

/* Sets `time` to when the random keys may begin. */
static bool copy_script(const char *path, FILE *file, int64_t *time)
{
    MidpScript script;
    if (!midp_script_read(PROGRAM, path, &script))
        return false;
    if (script.count > 0)
        *time = script.inputs[script.count - 1].time + MOST_EXTRA;
    if (script.stop_time != MIDP_NEVER)
        *time = MIDP_NEVER;
    midp_script_free(&script);

    MidpLines lines;
    if (!midp_lines_open(&lines, PROGRAM, path, MAX_SCRIPT_BYTES))
        return false;
    for (const char *line; (line = midp_lines_next(&lines));)
        fprintf(file, "%s\n", line);
    midp_lines_close(&lines);
    return true;
}

bool keys_write(const Survey *survey, const Game *game)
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
