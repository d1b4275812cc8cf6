/* Fits the world to the screen that the phone has. */
#include "view.h"

#include <stdio.h>

/* ---- Choosing the art, the colours and the layout that suit the screen ---- */

enum { BLACK = 0x000000, WHITE = 0xFFFFFF };

enum {
    LARGE_ART_NEEDS = 120, /* pixels each way */
    KERB = 12,             /* from the top of the ground to the back of the street */
    MIN_GROUND = KERB + STREET_DEPTH + 4,
    MAX_GROUND = 80,
};

/* clang-format off */
static const Palette color_palette = {
    .panel = 0x110022, .text = WHITE, .highlight = 0xFFDD33,
    .bar_frame = BLACK, .bar_empty = 0x554466, .hero_bar = 0x55EE44, .monster_bar = 0xFF4433,
    .draining_bar = WHITE,
    .lane = 0xFFFF00, .hero_box = 0x00FFFF, .monster_box = 0x66FF66, .weapon_box = 0xFF3333,
    .last_blow = WHITE,
};

/* What is not named is black. */
static const Palette mono_palette = {.panel = WHITE, .bar_empty = WHITE};
/* clang-format on */

static MidpStatus load(MidpPhone *phone, const char *set, const char *name, MidpImage **image)
{
    char path[32];
    snprintf(path, sizeof path, "/%s/%s.png", set, name);
    return midp_image_create_image(phone, path, image);
}

/* A game cannot read the sky's top colour, but it can draw the top row again and again. Doing so
 * once, into an image as tall as the screen, leaves one plain copy for each frame. */
static MidpStatus extend_sky(View *view, MidpPhone *phone, const MidpImage *sky)
{
    int32_t width = midp_image_get_width(sky), top = view->height - midp_image_get_height(sky);
    MidpGraphics *g;
    MIDP_TRY(midp_image_create_image_with_size(phone, width, view->height, &view->sky));
    MIDP_TRY(midp_image_get_graphics(view->sky, &g));
    for (int32_t y = 0; y < top; y++)
        MIDP_TRY(actor_draw_part(g, sky, (ActorBox){0, 0, width, 1}, 0, y));
    MIDP_TRY(midp_graphics_draw_image(g, sky, 0, top, TOP_LEFT));
    midp_release(g);
    return MIDP_OK;
}

MidpStatus view_load_fighters(View *view, MidpPhone *phone, int32_t last_role)
{
    for (int32_t role = 0; role <= last_role; role++)
        if (!view->fighters[role])
            MIDP_TRY(load(phone, view->art_set, kinds[role].name, &view->fighters[role]));
    return MIDP_OK;
}

static MidpStatus load_art(View *view, MidpPhone *phone, const char *set)
{
    view->art_set = set;
    MIDP_TRY(view_load_fighters(view, phone, GOBLIN));
    MIDP_TRY(load(phone, set, "items", &view->items));
    MIDP_TRY(load(phone, set, "shadow", &view->shadow));
    MIDP_TRY(load(phone, set, "walls", &view->walls));
    MIDP_TRY(load(phone, set, "ground", &view->ground));
    MIDP_TRY(load(phone, set, "logo", &view->logo));
    MidpImage *sky;
    MIDP_TRY(load(phone, set, "sky", &sky));
    MIDP_TRY(extend_sky(view, phone, sky));
    midp_release(sky);
    return MIDP_OK;
}

MidpStatus view_load(View *view, MidpPhone *phone, const MidpDisplay *display,
                     const MidpCanvas *canvas)
{
    view->width = midp_canvas_get_width(canvas);
    view->height = midp_canvas_get_height(canvas);
    bool mono = midp_display_num_colors(display) <= 2;
    bool large = !mono && view->width >= LARGE_ART_NEEDS && view->height >= LARGE_ART_NEEDS;
    view->scale = large ? 1 : 2;
    view->palette = mono ? &mono_palette : &color_palette;

    int32_t ground = clamp(view->height * view->scale * 2 / 5, MIN_GROUND, MAX_GROUND);
    view->horizon = view->height - ground / view->scale;
    view->street_top = view->horizon + (KERB + (ground - MIN_GROUND) / 2) / view->scale;

    MIDP_TRY(midp_font_get_font(phone, MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_PLAIN,
                                MIDP_FONT_SIZE_SMALL, &view->font));
    MIDP_TRY(midp_font_get_font(phone, MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_BOLD,
                                MIDP_FONT_SIZE_MEDIUM, &view->bold_font));
    return load_art(view, phone, large ? "large" : mono ? "mono" : "small");
}

/* ---- The camera, and drawing through it ---- */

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
static ActorBox share_of(ActorBox bar, int32_t health, int32_t max)
{
    bar.w = (bar.w * health + max - 1) / max;
    return bar;
}

void view_draw_health(const View *view, MidpGraphics *g, const Fighter *fighter, ActorBox box)
{
    const Palette *palette = view->palette;
    ActorBox inside = {box.x + 1, box.y + 1, box.w - 2, box.h - 2};
    int32_t health = fighter->health, max = kinds[fighter->role].health;
    view_fill(g, palette->bar_frame, box);
    view_fill(g, palette->bar_empty, inside);
    /* A monster pays for a blow when its hurt ends. Until then, mark what it is about to lose. */
    if (fighter->role != HERO && fighter_pose(fighter) == POSE_HURT) {
        view_fill(g, palette->draining_bar, share_of(inside, health, max));
        health -= kinds[HERO].damage;
    }
    view_fill(g, fighter->role == HERO ? palette->hero_bar : palette->monster_bar,
              share_of(inside, health, max));
}

MidpStatus view_draw_line(const View *view, MidpGraphics *g, const char *full, const char *brief,
                          int32_t y)
{
    int32_t width;
    MIDP_TRY(midp_font_string_width(midp_graphics_get_font(g), full, &width));
    return midp_graphics_draw_string(g, width <= view->width ? full : brief, view->width / 2, y,
                                     MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_HCENTER);
}
