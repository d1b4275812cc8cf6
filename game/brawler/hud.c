/* The strip at the top of the screen, the arrow that points the way, and the name of the test. */
#include "view.h"

#include <stdio.h>

enum { ARROW_BLINK_TIME = 640 };

int32_t hud_height(const View *view)
{
    int32_t icon = ICON_SIZE / view->scale + (view->scale == 1 ? 2 : 0);
    return clamp(midp_font_get_height(view->font), icon, INT32_MAX);
}

/* A portrait in one corner, and a bar that runs from it toward the middle. */
static MidpStatus draw_gauge(const View *view, MidpGraphics *g, const Fighter *fighter)
{
    int32_t strip = hud_height(view), size = ICON_SIZE / view->scale;
    int32_t height = view->scale == 1 ? 8 : 5;
    ActorBox bar = {size + 3, (strip - height) / 2, view->width / 2 - size - 5, height};
    bool is_hero = fighter->role == HERO;
    if (!is_hero)
        bar.x = view->width - bar.x - bar.w;
    view_draw_health(view, g, fighter, bar);
    return view_draw_icon(view, g, is_hero ? ICON_HERO : ICON_BOSS,
                          is_hero ? 1 : view->width - size - 1, (strip - size) / 2);
}

static MidpStatus draw_score(const View *view, MidpGraphics *g, int32_t score)
{
    char text[16];
    snprintf(text, sizeof text, "%05d", score);
    const MidpFont *font =
        midp_font_get_height(view->bold_font) <= hud_height(view) ? view->bold_font : view->font;
    midp_graphics_set_font(g, font);
    midp_graphics_set_color(g, view->palette->highlight);
    return midp_graphics_draw_string(g, text, view->width - 2,
                                     (hud_height(view) - midp_font_get_height(font) + 1) / 2,
                                     MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_RIGHT);
}

static bool way_is_clear(const View *view, const World *world)
{
    for (int32_t index = 0; index < MAX_MONSTERS; index++) {
        const Monster *monster = &world->monsters[index];
        if (monster_is_alive(monster) && view_x(view, fighter_x(&monster->fighter)) < view->width)
            return false;
    }
    return world->result == FIGHTING && view_x(view, world_gate(world)) > view->width;
}

MidpStatus hud_draw(const View *view, MidpGraphics *g, const World *world)
{
    int32_t strip = hud_height(view), size = ICON_SIZE / view->scale;
    view_fill(g, view->palette->panel, (ActorBox){0, 0, view->width, strip});
    MIDP_TRY(draw_gauge(view, g, &world->hero.fighter));
    const Monster *boss = world_boss(world);
    MIDP_TRY(boss ? draw_gauge(view, g, &boss->fighter) : draw_score(view, g, world->score));

    if (way_is_clear(view, world) && world->time % ARROW_BLINK_TIME < ARROW_BLINK_TIME * 3 / 4)
        MIDP_TRY(view_draw_icon(view, g, ICON_GO, view->width - size - 2, view->street_top));
    return MIDP_OK;
}

MidpStatus hud_draw_test(const View *view, MidpGraphics *g, BlowTest test)
{
    char text[32];
    snprintf(text, sizeof text, "Test: %s", blow_test_name(test));
    int32_t height = midp_font_get_height(view->font), top = view->height - height;
    view_fill(g, view->palette->panel, (ActorBox){0, top, view->width, height});
    midp_graphics_set_font(g, view->font);
    midp_graphics_set_color(g, view->palette->highlight);
    return view_draw_line(view, g, text, blow_test_name(test), top);
}
