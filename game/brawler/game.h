/* The MIDlet's context: all of the game's state. */
#ifndef BRAWLER_GAME_H
#define BRAWLER_GAME_H

#include "saves.h"
#include "view.h"

typedef enum { MODE_TITLE, MODE_MENUS, MODE_PLAYING, MODE_PAUSED, MODE_OVER } Mode;

typedef struct {
    MidpCanvas *canvas;
    MidpCommand *menu, *exit;
    int32_t time;
    Fighter hero, goblin;
} Title;

typedef struct {
    MidpCanvas *canvas;
    MidpCommand *pause, *resume, *again, *name, *quit;
    /* One bit for each game action. A press is remembered until a tick has seen it, so that a tap
     * between two frames of a slow phone is not lost. */
    uint32_t held, pressed;
    bool shows_overlay;
    int64_t names_test_until; /* by the world's time */
} Play;

typedef struct {
    MidpList *list;
    MidpCommand *back, *save;
} Menus;

typedef struct {
    MidpPhone *phone;
    MidpMidlet *midlet;
    MidpDisplay *display;
    MidpRandom *random;
    MidpThread *thread;
    bool running;
    Mode mode;
    MidpDisplayable *screen; /* the one last asked for, which comes back after an Alert */
    Title title;
    Menus menus;
    Play play;
    View view;
    World world;
    Options options;
    Scores scores;
    Score *new_score; /* the row of the game that has just ended, or NULL */
} Game;

/* ---- midlet.c ---- */

void game_show(Game *game, Mode mode, MidpDisplayable *screen);
void game_exit(Game *game);

/* ---- title.c ---- */

MidpStatus title_create(Game *game);
void title_show(Game *game);
void title_tick(Game *game);

/* ---- menus.c ---- */

MidpStatus menus_create(Game *game);
MidpStatus menu_show(Game *game);

/* Puts an Alert in front of the screen last asked for. */
MidpStatus menus_warn(Game *game, const char *title, const char *text);

/* Puts the game that has ended in the table, if it is good enough, and sets `new_score`. */
MidpStatus scores_enter(Game *game);
MidpStatus scores_ask_name(Game *game);

/* ---- play.c: the screen of the fight ---- */

MidpStatus play_create(Game *game);
MidpStatus play_begin(Game *game);
MidpStatus play_tick(Game *game);
/* Does nothing unless a fight is going on. */
MidpStatus play_pause(Game *game);

#endif
