/* A small game in a MidpPlay, with settings, controls and a menu, but with no window. Its clock is
 * the test's. It paints a new colour every 40 ms. */
#ifndef TESTS_WINDOW_PLAYER_H
#define TESTS_WINDOW_PLAYER_H

#include "host/window/menu.h"

typedef struct {
    MidpMidletDescriptor midlet;
    MidpProgram program;
    MidpOptions options;
    MidpNotice news;
    MidpSettings settings;
    MidpControls controls;
    MidpPlay play;
    MidpGifRecorder recorder;
    MidpGameMenu menu;
} Player;

extern Player player;

/* Enters a scratch folder, which is the home folder too. Standard error goes to `errors`. */
void prepare_player(void);

/* As the program would start with those arguments. */
void open_player(const char *arguments);
void close_player(void);

/* Lets real milliseconds pass, as the window's loop does. */
void pass_time(int32_t duration);

#endif
