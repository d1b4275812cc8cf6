/* Makes games in the folder `games`, inside the scratch folder. */
#ifndef TESTS_LAUNCHER_GAMES_H
#define TESTS_LAUNCHER_GAMES_H

#include "support/process.h"
#include "support/rig.h"

#define MIDP "'" BUILD_FOLDER "/bin/midp' "
/* A run that is not headless, and needs no display. */
#define IN_A_WINDOW "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy XDG_CONFIG_HOME=$PWD "

void enter_games_folder(void);

/* A JAR of Teller, the named classes of tests/check, and whatever is in the folder `art`. Its icon
 * is /icon.png. */
void make_game(const char *file, const char *name, const char *classes);

/* Runs a shell command that has to succeed. */
void shell(const char *command);

#endif
