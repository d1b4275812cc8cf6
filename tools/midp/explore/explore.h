/* The explorer: finds a small set of key scripts that together reach as much of a game as they can.
 *
 *     player.c      plays in one style after another
 *     workers.c     runs such players, in one process for each core
 *     records.c     keeps the runs that get furthest
 *     search.c      plays on from those runs, until the budget is spent
 *     selection.c   picks few of those runs that reach all that the search did
 *     folder.c      reads and writes a folder of scripts
 *     explore.c     the command
 *
 * Every choice comes from the seed, and the budget is counted in work and not in time. So the same
 * game, seed and effort give the same scripts on any machine. */
#ifndef TOOLS_MIDP_EXPLORE_EXPLORE_H
#define TOOLS_MIDP_EXPLORE_EXPLORE_H

#include "../common/game.h"

/* ---- A list of scripts, and their folder: folder.c ---- */

typedef struct {
    MidpScript script; /* with a complete header and a stop time */
    char *path;        /* NULL until it is written */
    bool is_explored;  /* the explorer wrote it, and may drop it; otherwise it is the user's */
} ScriptFile;

/* All zero is an empty list. */
typedef struct {
    ScriptFile *at;
    size_t count, capacity;
} ScriptList;

/* These three print the cause of a failure. The second adds each *.keys, in order of name. */
bool scripts_read_file(ScriptList *list, Game *game, const char *path);
bool scripts_read_folder(ScriptList *list, Game *game, const char *folder);
/* Copies the script, as one of the explorer's. */
bool scripts_add(ScriptList *list, const Game *game, const MidpScript *script);
void scripts_free(ScriptList *list);

/* Writes the explorer's scripts in `list`, and then removes those of `earlier` that it lacks.
 * Prints the cause of a failure, after which no script has been removed. */
bool scripts_write(ScriptList *list, const Game *game, const char *folder,
                   const ScriptList *earlier);

/* ---- Exploring: search.c ---- */

enum { DEFAULT_EFFORT = 100, MOST_EFFORT = 1000000 };

typedef struct {
    int64_t seed, effort; /* the effort is in percent of the default */
    int64_t jobs;         /* 0 for one on each core */
} Budget;

/* Goes on from the scripts in `given`, and shows its progress on standard error. Adds to `found`
 * the scripts that are worth having beside the user's among `given`. Prints the cause of a failure,
 * which may be that the game paints nothing. */
bool explore(Game *game, Budget budget, const ScriptList *given, ScriptList *found);

#endif
