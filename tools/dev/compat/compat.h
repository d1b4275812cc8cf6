/* Plays a folder of JARs with scripted keys, and writes a table and contact sheets.
 *
 * Each run is a `midp run` process of its own, so a crash costs one row. */
#ifndef TOOLS_DEV_COMPAT_COMPAT_H
#define TOOLS_DEV_COMPAT_COMPAT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#define PROGRAM "compat"
#define TABLE_HEADING                                                                              \
    "jar\tstatus\tframes\tsame hash twice\tquits avoided\tchosen device\tfirst error\n"
#define RANDOM_KEYS_HEADING "# Random keys, from seed "

/* Each run ends in a screenshot. The early ones stop short; the last two are whole, and alike. */
enum { SHOT_COUNT = 4, WHOLE_RUN = SHOT_COUNT - 1, REPEATED_RUN = SHOT_COUNT, RUN_COUNT };

enum { MAX_QUITS = 200, GAMES_ON_A_SHEET = 12 };

typedef struct {
    char text[4096];
} Path;

typedef struct {
    pid_t process;
    int status; /* as from wait */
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

/* paths.c */
Path path_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
Path path_of_jar(const Survey *survey, const Game *game);
Path path_of_own_script(const Survey *survey, const Game *game); /* beside the JAR */
Path path_of_script(const Survey *survey, const Game *game);
Path path_of_run(const Survey *survey, const Game *game, int run, const char *extension);
Path path_of_table(const Survey *survey);
Path path_of_sheet(const Survey *survey, size_t number);

/* outputs.c: whether the survey may write all of its files. Prints the cause if not. */
bool outputs_check(const Survey *survey);

/* keys.c: GAME.keys from beside the JAR, if there is one, and then random keys. */
bool keys_write(const Survey *survey, const Game *game);

/* runs.c */
int64_t run_duration(const Survey *survey, int run);
bool runs_play_all(Survey *survey);

/* logs.c: what a run wrote on standard error. */
typedef struct {
    char text[400];
} Line;

typedef struct {
    Line device, first_message, first_failure, last;
    int64_t end_time; /* -1 if the last line is not "N frames, T ms, hash H" */
} Log;

Log log_read(const Survey *survey, const Game *game, int run);
bool log_ends_early(const Survey *survey, const Log *log);

/* table.c: judges each game by the logs of its runs. */
bool table_write(Survey *survey);
const char *verdict_name(Verdict verdict);

/* sheets.c */
bool sheets_write(const Survey *survey);

#endif
