/* Plays one JAR, for `midp run`, for the launcher and for the web page. */
#ifndef TOOLS_MIDP_RUN_PLAY_H
#define TOOLS_MIDP_RUN_PLAY_H

#include "host/session/options.h"
#include "vm/collisions/collisions.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

#define RUN_PROGRAM "midp run"

/* One JAR as a program for the host. It points into itself, so it must not be copied. */
typedef struct {
    MidpProgram program;
    MidpProgramOption recorded_options[4], other_options[2];
    const char *path, *midlet_number, *heap, *collect_always, *trace_stacks;

    /* Set while the JAR is played. */
    const MidpOptions *options;
    const char *inputs[3];
    VmJar *jar;
    VmHandset handset;
    MidpBuild build;
    VmCollisions *collisions; /* for the overlay, and so only in a window */
    bool lacks_collision_tests;
    VmSettings settings;
    MidpMidletDescriptor midlet;
    bool is_terminal[2]; /* standard output, standard error */
    char warning[1024];
    bool warning_is_new, is_replaying;
} JarGame;

/* Makes `game->program` ready for midp_options_parse, which then sets `game->path`. */
void jar_game_set_up(JarGame *game);

/* Plays the JAR at `game->path`, and returns the exit status. It may be called again. */
int jar_game_play(JarGame *game, const MidpOptions *options);

#endif
