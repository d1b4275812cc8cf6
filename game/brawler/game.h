/* The MIDlet's context: all of the game's state. */
#ifndef BRAWLER_GAME_H
#define BRAWLER_GAME_H

#include "view.h"

typedef enum { MODE_TITLE, MODE_PLAYING, MODE_PAUSED, MODE_OVER } Mode;

typedef struct {
    MidpCanvas *canvas;
    MidpCommand *play, *exit;
    int32_t time;
    Fighter hero, goblin;
} Title;

typedef struct {
    MidpCanvas *canvas;
    MidpCommand *pause, *resume, *again, *exit;
    /* One bit for each game action. A press is remembered until a tick has seen it, so that a tap
     * between two frames of a slow phone is not lost. */
    uint32_t held, pressed;
    bool shows_overlay;
    int64_t names_test_until; /* by the world's time */
} Play;

typedef struct {
    MidpPhone *phone;
    MidpMidlet *midlet;
    MidpDisplay *display;
    MidpRandom *random;
    MidpThread *thread;
    bool running;
    Mode mode;
    Title title;
    Play play;
    View view;
    World world;
} Game;

/* ---- midlet.c ---- */

void game_exit(Game *game);

/* ---- front.c: the title, and the notices over a game that is paused or over ---- */

MidpStatus title_create(Game *game);
void title_tick(Game *game);
MidpStatus notice_draw(const Game *game, MidpGraphics *g);

/* ---- play.c: the screen of the fight ---- */

MidpStatus play_create(Game *game);
MidpStatus play_begin(Game *game);
MidpStatus play_tick(Game *game);
/* Does nothing unless a fight is going on. */
MidpStatus play_pause(Game *game);

#endif
