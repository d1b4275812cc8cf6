/* The camera, and drawing through it. */
#include "view.h"

enum { CAMERA_SPEED = 2 }; /* pixels a tick */

void view_follow(View *view, const World *world, bool at_once)
{
    int32_t span = view->width * view->scale;
    int32_t focus = fighter_x(&world->hero.fighter);
    /* The boss charges from afar, so on a narrow screen lean toward him. */
    const Monster *boss = world_boss(world);
    if (boss && world->result == FIGHTING)
        focus += clamp((fighter_x(&boss->fighter) - focus) / 2, -span / 4, span / 4);

    int32_t wanted = clamp(focus - span / 2, 0, INT32_MAX);
    if (world->result != WON)
        wanted = clamp(wanted, INT32_MIN, world_gate(world) - span);
    view->camera =
        at_once ? wanted : clamp(wanted, view->camera - CAMERA_SPEED, view->camera + CAMERA_SPEED);
}

/* Rounds down on both sides of zero, unlike `/`. */
static int32_t scaled(const View *view, int32_t length)
{
    return (length < 0 ? length - view->scale + 1 : length) / view->scale;
}

int32_t view_x(const View *view, int32_t x)
{
    return scaled(view, x) - scaled(view, view->camera);
}

int32_t view_y(const View *view, int32_t y)
{
    return view->street_top + scaled(view, y);
}

/* The world's Actors have the large art's size, so actor_draw would suit that art alone. */
MidpStatus view_draw_actor(const View *view, MidpGraphics *g, const Actor *actor,
                           const MidpImage *image)
{
    ActorBox frame = actor_get_frame_box(actor);
    int32_t width = frame.w / view->scale, height = frame.h / view->scale;
    int32_t row = actor_get_facing(actor) == ACTOR_FACING_LEFT ? 1 : 0;
    ActorBox part = {actor_get_frame(actor) * width, row * height, width, height};
    return actor_draw_part(g, image, part, view_x(view, frame.x), view_y(view, frame.y));
}

MidpStatus view_draw_icon(const View *view, MidpGraphics *g, int32_t icon, int32_t x, int32_t y)
{
    int32_t size = ICON_SIZE / view->scale;
    return actor_draw_part(g, view->items, (ActorBox){icon * size, 0, size, size}, x, y);
}

void view_fill(MidpGraphics *g, int32_t color, ActorBox box)
{
    midp_graphics_set_color(g, color);
    midp_graphics_fill_rect(g, box.x, box.y, box.w, box.h);
}

/* Rounded up, so that a fighter with any health left shows some. */
static ActorBox share_of(ActorBox bar, int32_t health, int32_t most)
{
    bar.w = (bar.w * health + most - 1) / most;
    return bar;
}

void view_draw_health(const View *view, MidpGraphics *g, const Fighter *fighter, ActorBox box)
{
    const Palette *palette = view->palette;
    ActorBox inside = {box.x + 1, box.y + 1, box.w - 2, box.h - 2};
    int32_t health = fighter->health, most = kinds[fighter->role].health;
    view_fill(g, palette->bar_frame, box);
    view_fill(g, palette->bar_empty, inside);
    /* A monster pays for a blow when its hurt ends. Until then, mark what it is about to lose. */
    if (fighter->role != HERO && fighter_pose(fighter) == POSE_HURT) {
        view_fill(g, palette->draining_bar, share_of(inside, health, most));
        health -= kinds[HERO].damage;
    }
    view_fill(g, fighter->role == HERO ? palette->hero_bar : palette->monster_bar,
              share_of(inside, health, most));
}

MidpStatus view_draw_line(const View *view, MidpGraphics *g, const char *full, const char *brief,
                          int32_t y)
{
    int32_t width;
    MIDP_TRY(midp_font_string_width(midp_graphics_get_font(g), full, &width));
    return midp_graphics_draw_string(g, width <= view->width ? full : brief, view->width / 2, y,
                                     MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_HCENTER);
}
