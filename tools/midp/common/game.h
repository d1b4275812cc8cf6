/* A JAR that a tool plays in its own process, with no window and no pixels, to count what the
 * game's code does. `midp explore` searches this way, and `midp verify` measures its scripts.
 *
 *     game_open(&game, path);
 *     game_complete_header(&game, "play.keys", &script);
 *     Playback playback;
 *     playback_begin(&playback, &game, &script);
 *     playback_run(&playback, script.stop_time);
 *     playback_end(&playback);
 *     ... read game.coverage ...
 */
#ifndef TOOLS_MIDP_COMMON_GAME_H
#define TOOLS_MIDP_COMMON_GAME_H

#include "host/session/options.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

/* ---- The game: game.c ---- */

typedef struct {
    const MidpDevice *device;
    int32_t midlet; /* 0 if the keys choose it */
} GameStart;

enum { MOST_STARTS = 16 };

typedef struct {
    /* The caller sets these, and zeroes the rest. An option that was not given is NULL. */
    const char *program;
    const char *device, *screen, *locale, *midlet, *heap;

    VmJar *jar;
    MidpFileName suite; /* as a script's header names it */
    VmHandset handset;
    VmCoverage coverage;
    VmCache cache;
    bool reads_pixels; /* so its runs have to draw */

    /* Which code can be called depends on the MIDlet and on the maker's classes. */
    GameStart starts[MOST_STARTS];
    size_t start_count; /* of different ones that were played; MOST_STARTS + 1 if more were */
} Game;

/* Checks the options, and opens the JAR. Prints the cause of a failure. Close it either way. */
bool game_open(Game *game, const char *path);
void game_close(Game *game);

/* Prints that there is no memory, and returns false. */
bool game_fail_for_memory(const Game *game);

/* Makes the script name all that its run depends on: what its header lacks comes from the options,
 * or else as for `midp run`. Prints the cause, with `path`, if the two contradict each other. */
bool game_complete_header(const Game *game, const char *path, MidpScript *script);

/* Reads a script, completes its header, and gives it a stop time, after which it has no inputs.
 * Warns if it is another game's. Prints the cause of a failure. Free the script either way. */
bool game_read_script(Game *game, const char *path, MidpScript *script);

/* The number of the MIDlet that a complete script starts; 0 if it leaves the choice to its keys. */
int32_t game_midlet_of(const Game *game, const MidpScript *script);

/* ---- One run: playback.c ---- */

typedef struct {
    Game *game;
    const MidpScript *script;
    VmSettings settings;
    MidpMidletDescriptor midlet;
    MidpPhone *phone;

    bool has_painted, has_quit;
    int64_t store_changes;
    int64_t work_before; /* what the coverage had counted before this run */
    char first_failure[MIDP_REPORT_SIZE];
} Playback;

/* Opens a phone as the script's complete header says, and sends it the script's inputs. Prints the
 * cause of a failure, after which there is nothing to end. */
bool playback_begin(Playback *playback, Game *game, const MidpScript *script);

/* Only checks that, and names `path` if a phone cannot hold the script's saves. */
bool playback_can_begin(Game *game, const MidpScript *script, const char *path);

/* Returns false once the MIDlet has quit. */
bool playback_run(Playback *playback, int64_t time);

/* Calls destroyApp, as the end of any run does. The phone stays open, for a look at its saves. */
void playback_destroy(Playback *playback);
void playback_end(Playback *playback);

/* All of the above, for a script that is played as it is. The playback keeps only the results. */
bool playback_whole(Playback *playback, Game *game, const MidpScript *script);

/* An estimate of the run's cost so far, which is the same on every machine. A unit takes about a
 * nanosecond. */
int64_t playback_work(const Playback *playback);

typedef enum { PAINTS, PAINTS_NOTHING, CANNOT_PLAY } Painting;

/* Plays the script as far as the game's first frame, even if it stops somewhat before that. If
 * there is none and it `explains`, it prints that with the likely cause. It clears the counters. */
Painting playback_paints(Game *game, const MidpScript *script, bool explains);

#endif
