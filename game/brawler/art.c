/* Choosing the art, the colours and the layout that suit the screen. */
#include "view.h"

#include <stdio.h>

enum { BLACK = 0x000000, WHITE = 0xFFFFFF };

enum {
    LARGE_ART_NEEDS = 120, /* pixels each way */
    KERB = 12,             /* from the top of the ground to the back of the street */
    LEAST_GROUND = KERB + STREET_DEPTH + 4,
    MOST_GROUND = 80,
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

    int32_t ground = clamp(view->height * view->scale * 2 / 5, LEAST_GROUND, MOST_GROUND);
    view->horizon = view->height - ground / view->scale;
    view->street_top = view->horizon + (KERB + (ground - LEAST_GROUND) / 2) / view->scale;

    MIDP_TRY(midp_font_get_font(phone, MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_PLAIN,
                                MIDP_FONT_SIZE_SMALL, &view->font));
    MIDP_TRY(midp_font_get_font(phone, MIDP_FONT_FACE_SYSTEM, MIDP_FONT_STYLE_BOLD,
                                MIDP_FONT_SIZE_MEDIUM, &view->bold_font));
    return load_art(view, phone, large ? "large" : mono ? "mono" : "small");
}
