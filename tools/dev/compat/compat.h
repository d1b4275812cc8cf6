/* Plays a folder of JARs with scripted keys, and writes a table and contact sheets.
 *
 * Each run is a `midp run` process of its own, so a crash costs one row. */
#ifndef TOOLS_DEV_COMPAT_COMPAT_H
#define TOOLS_DEV_COMPAT_COMPAT_H

#include "platform/process.h"

#include <stddef.h>

#define PROGRAM "compat"
#define TABLE_HEADING                                                                              \
    "jar\tstatus\tframes\tsame hash twice\tquits avoided\tchosen device\tfirst error\n"
#define RANDOM_KEYS_HEADING "# Random keys, from seed "

/* Each run ends in a screenshot. The first three stop early. The last two are both of full length,
 * to see whether the game repeats itself. */
enum { SHOT_COUNT = 4, WHOLE_RUN = SHOT_COUNT - 1, REPEATED_RUN = SHOT_COUNT, RUN_COUNT };

enum { MAX_QUITS = 200, GAMES_ON_A_SHEET = 12 };

typedef struct {
    char text[4096];
} Path;

typedef struct {
    MidpProcess process;
    MidpProcessEnd end;
} Run;

typedef enum { RAN, ENDED, BLANK, FAILED, REFUSED, TIMEOUT, CRASHED, VERDICT_COUNT } Verdict;

typedef struct {
    char name[256]; /* of the file */
    bool has_script, is_due;
    int64_t quit_times[MAX_QUITS]; /* no random key is pressed just before these */
    int quit_count;
    Run runs[RUN_COUNT];

    Verdict verdict;
    char device[48], frames[24], first_error[400];
    bool repeats;
} Game;

typedef struct {
    const char *midp, *jars, *output;
    int64_t time, seed, jobs;
    Game *games;
    size_t count, capacity;
} Survey;

typedef struct {
    char text[400];
} Line;

/* What a run wrote on standard error. */
typedef struct {
    Line device, first_message, first_failure, last;
    int64_t end_time; /* -1 if the last line is not "N frames, T ms, hash H" */
} Log;

/* ---- runs.c ---- */

Path path_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
Path path_of_jar(const Survey *survey, const Game *game);
Path path_of_own_script(const Survey *survey, const Game *game); /* beside the JAR */
Path path_of_script(const Survey *survey, const Game *game);
Path path_of_run(const Survey *survey, const Game *game, int run, const char *extension);

int64_t run_duration(const Survey *survey, int run);
bool runs_play_all(Survey *survey);
Log log_read(const Survey *survey, const Game *game, int run);
bool log_ends_early(const Survey *survey, const Log *log);

/* ---- report.c ---- */

Path path_of_table(const Survey *survey);
Path path_of_sheet(const Survey *survey, size_t number);

/* Judges each game by the logs of its runs, and writes the table and the contact sheets. */
bool report_write(Survey *survey);

#endif
