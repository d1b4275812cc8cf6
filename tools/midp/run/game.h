/* One JAR as a program for the host: its options, its messages, and the device that it gets. */
#ifndef TOOLS_MIDP_RUN_GAME_H
#define TOOLS_MIDP_RUN_GAME_H

#include "host/options.h"
#include "host/saves/builds.h"
#include "vm/jar/handset.h"
#include "vm/vm.h"

#define RUN_PROGRAM "midp run"

/* It points into itself, so it is not to be copied. */
typedef struct {
    MidpProgram program;
    MidpProgramOption recorded_options[4];
    const char *path, *midlet_number, *heap, *collect_always, *watch;

    /* While it is played. */
    const MidpOptions *options;
    const char *inputs[3];
    VmJar *jar;
    VmHandset handset;
    MidpBuild build;
    VmSettings settings;
    MidpMidletDescriptor midlet;
    bool is_terminal[2]; /* standard output, standard error */
    char warning[1024];
    bool warning_is_new, is_replaying;
} Game;

/* After this, midp_options_parse with `game->program` fills in the path and the game's options. */
void game_set_up(Game *game);

/* Reads --heap, and prints what is wrong with it. */
bool game_take_heap(Game *game);

/* Plays the JAR at `game->path`, and returns the exit status. It may be called again. */
int game_play(Game *game, const MidpOptions *options);

/* device.c. The first acts on --device. The second is for a run without it: it says what it chose,
 * and why. */
void game_remember_device(const Game *game);
const MidpDevice *game_choose_device(Game *game);

/* build.c */
MidpBuild game_describe_build(const Game *game);

/* folder.c: shows the games in the folder at `game->path`, and plays those that the user chooses.
 * Returns the highest exit status. */
int game_play_folder(Game *game, const MidpOptions *options);

#endif
