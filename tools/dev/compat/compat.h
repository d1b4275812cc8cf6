/* Explores a folder of JARs, and writes a table and contact sheets.
 *
 * The explorer seeks out every path, and so also a game's Exit and its bugs. The table counts the
 * scripts that end in those. The status is that of one script: of those on which the
 * game lasts, the one that reaches the most.
 *
 * Each game is explored and first played in processes of its own, so a crash costs one row. */
#ifndef TOOLS_DEV_COMPAT_COMPAT_H
#define TOOLS_DEV_COMPAT_COMPAT_H

#include "dev/common/batch.h"

#include "platform/process.h"

#define PROGRAM "compat"

/* The tables of every release begin so. */
#define TABLE_START "jar\tstatus\tframes\tsame hash twice\t"

/* Each run ends in a screenshot. The first three stop early. The last two are both of full length,
 * to see whether the game repeats itself. */
enum { SHOT_COUNT = 4, WHOLE_RUN = SHOT_COUNT - 1, REPEATED_RUN = SHOT_COUNT, RUN_COUNT };

enum { GAMES_ON_A_SHEET = 12 };

typedef enum { RAN, ENDED, BLANK, FAILED, REFUSED, TIMEOUT, CRASHED, STATUS_COUNT } Status;

typedef struct {
    char text[400];
} Line;

/* One JAR's results. */
typedef struct {
    const char *name; /* of the file */
    Status status;
    Line device, first_error;
    int64_t frames; /* -1 if the run gave no summary */
    bool repeats;
    int64_t shot_times[SHOT_COUNT];

    /* Of the explorer's scripts. */
    int64_t outcomes_reached, outcomes;
    size_t scripts, scripts_that_quit, scripts_that_fail;
} Row;

typedef struct {
    const char *midp, *jars, *output;
    int64_t time, seed, jobs, effort;
    Row *rows;
    size_t count;
} Survey;

/* ---- commands.c ---- */

Path path_of_own_script(const Survey *survey, const Row *row); /* beside the JAR */
Path path_of_shown_script(const Survey *survey, const Row *row);
Path path_of_run(const Survey *survey, const Row *row, int run, const char *extension);
Path path_of_exploration(const Survey *survey, const Row *row, const char *extension);

/* How a command ended, and what it wrote on standard error. */
typedef struct {
    MidpProcessEnd end;
    Line device, first_message, first_failure, last;
    int64_t frames, end_time; /* -1 if the last line is not "N frames, T ms, hash H" */
    bool has_lost_a_worker;   /* one of the explorer's own processes has died */
} Log;

/* Runs `midp explore`, and sets the row's outcomes. `own` is empty if the game has no script. */
Log run_explorer(const Survey *survey, Row *row, const MidpScript *own);

/* Runs `midp run` on the shown script, up to `time`. */
Log run_game(const Survey *survey, const Row *row, int run, int64_t time);

/* ---- survey.c ---- */

/* Fills in the row. Returns false, and prints the cause, only if the survey cannot go on. */
bool survey_game(const Survey *survey, Row *row);

/* ---- report.c ---- */

Path path_of_table(const Survey *survey);
Path path_of_sheet(const Survey *survey, size_t number);

/* A line on standard output, to show progress. */
void report_game(const Row *row);

/* Writes the table and the contact sheets, and prints the totals. */
bool report_write(Survey *survey);

#endif
