/* Showing the world on whatever screen the phone has. */
#ifndef BRAWLER_VIEW_H
#define BRAWLER_VIEW_H

#include "world.h"

#include <midp/midp.h>

enum { TOP_LEFT = MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT };

typedef struct {
    int32_t panel, text, highlight;
    int32_t bar_frame, bar_empty, hero_bar, monster_bar, draining_bar;
    int32_t lane, hero_box, monster_box, weapon_box, last_blow;
} Palette;

typedef struct {
    int32_t width, height; /* of the Canvas */
    int32_t scale;         /* world pixels to one on the screen: 1 or 2 */
    int32_t horizon;       /* the screen's row at which the ground begins */
    int32_t street_top;    /* and that for the world's y of 0 */
    int32_t camera;        /* the world's x at the screen's left edge */
    const char *art_set;
    const Palette *palette;
    const MidpFont *font, *bold_font;
    MidpImage *fighters[ROLE_COUNT], *items, *shadow, *sky, *walls, *ground, *logo;
} View;

/* ---- view.c ---- */

/* Chooses the art that suits the screen, and loads what the title shows of it. */
MidpStatus view_load(View *view, MidpPhone *phone, const MidpDisplay *display,
                     const MidpCanvas *canvas);

/* Loads the fighters up to that one, unless they are loaded already. */
MidpStatus view_load_fighters(View *view, MidpPhone *phone, int32_t last_role);

/* Moves the camera for one tick. With `at_once`, it jumps to where it belongs. */
void view_follow(View *view, const World *world, bool at_once);

/* From the world to the screen. */
int32_t view_x(const View *view, int32_t x);
int32_t view_y(const View *view, int32_t y);

/* Draws an Actor of the world with the art in use. */
MidpStatus view_draw_actor(const View *view, MidpGraphics *g, const Actor *actor,
                           const MidpImage *image);
MidpStatus view_draw_icon(const View *view, MidpGraphics *g, int32_t icon, int32_t x, int32_t y);

/* A bar for the fighter's health that fills `box`. */
void view_draw_health(const View *view, MidpGraphics *g, const Fighter *fighter, ActorBox box);

void view_fill(MidpGraphics *g, int32_t color, ActorBox box);

/* A line of text in the middle of the screen: the full wording if it fits, or else the brief. */
MidpStatus view_draw_line(const View *view, MidpGraphics *g, const char *full, const char *brief,
                          int32_t y);

/* ---- scene.c ---- */

MidpStatus scene_draw_street(const View *view, MidpGraphics *g, bool with_houses);
MidpStatus scene_draw_fighter(const View *view, MidpGraphics *g, const Fighter *fighter);
MidpStatus scene_draw(const View *view, MidpGraphics *g, const World *world);

/* ---- hud.c ---- */

int32_t hud_height(const View *view);
MidpStatus hud_draw(const View *view, MidpGraphics *g, const World *world);
/* Names the test that decides the hero's blows, at the foot of the screen. */
MidpStatus hud_draw_test(const View *view, MidpGraphics *g, BlowTest test);

/* The boxes that the rules use, and what became of the last blow. */
MidpStatus overlay_draw(const View *view, MidpGraphics *g, const World *world);

#endif
