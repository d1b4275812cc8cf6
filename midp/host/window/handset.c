/* Draws the handset: a blue cover, a silver face, a dark bezel, and keys that light when down. */
#include "host/window/scene.h"

enum {
    BACKDROP = 0x1B1E24,
    SHADOW = 0x0B0D12,
    COVER_TOP = 0x4474BC,
    COVER_BOTTOM = 0x1A3468,
    FACE_TOP = 0xE6EAF0,
    FACE_BOTTOM = 0x98A2B2,
    BEZEL_TOP = 0x2A3242,
    BEZEL_BOTTOM = 0x0E121A,
    GROOVE = 0x4A5466,
    KEY_INK = 0x1C2A48,
    WHITE = 0xFFFFFF,
};

typedef struct {
    int32_t top, bottom;
} Gradient;

static Gradient key_gradient(bool lit)
{
    return lit ? (Gradient){0xFFB020, 0xFFE08A} : (Gradient){0xFCFDFF, 0xBCC5D4};
}

static SDL_Rect lowered(SDL_Rect area, int32_t distance)
{
    area.y += distance;
    return area;
}

/* A rounded rectangle. Graphics has no anti-aliasing, so a rim in a colour halfway to the
 * surroundings smooths its curves. */
static void paint_smooth(const MidpPainter *painter, SDL_Rect area, int32_t corner, Gradient fill,
                         int32_t surroundings)
{
    midp_painter_gradient(painter, area, corner, midp_blend_colors(fill.top, surroundings, 1, 2),
                          midp_blend_colors(fill.bottom, surroundings, 1, 2));
    midp_painter_gradient(painter, midp_inset(area, 1), corner - 2, fill.top, fill.bottom);
}

static void paint_case(const MidpPainter *painter, const MidpLayout *layout)
{
    SDL_Rect body = layout->body;
    int32_t corner = layout->shape == MIDP_SHAPE_PORTRAIT ? 104 : SDL_min(body.h / 2, 240);
    midp_painter_gradient(painter, lowered(body, 3), corner, BACKDROP, SHADOW);
    paint_smooth(painter, body, corner, (Gradient){COVER_TOP, COVER_BOTTOM}, BACKDROP);
    paint_smooth(painter, midp_inset(body, 8), corner - 16, (Gradient){FACE_TOP, FACE_BOTTOM},
                 COVER_BOTTOM);
}

static void paint_earpiece(const MidpPainter *painter, SDL_Rect slot)
{
    midp_painter_fill(painter, lowered(slot, 1), slot.h, WHITE);
    paint_smooth(painter, slot, slot.h, (Gradient){SHADOW, GROOVE}, FACE_BOTTOM);
    for (int32_t x = slot.x + 8; x < slot.x + slot.w - 6; x += 6)
        midp_painter_fill(painter, (SDL_Rect){x, slot.y + 3, 2, 2}, 0, FACE_BOTTOM);
}

static void paint_glow(const MidpPainter *painter, SDL_Rect screen)
{
    enum { REACH = 8 };
    for (int32_t distance = REACH; distance > 0; distance--)
        midp_painter_fill(painter, midp_inset(screen, -distance), 2 * distance,
                          midp_blend_colors(BEZEL_TOP, MIDP_GLOW,
                                            (REACH + 1 - distance) * (REACH + 1 - distance),
                                            REACH * REACH));
}

void midp_paint_waves(const MidpPainter *painter, SDL_Rect area)
{
    midp_graphics_set_color(painter->g, MIDP_WAVES);
    for (int32_t line = 0; line < 4; line++) {
        int32_t inset = line / 2 * 5 + line % 2, size = area.h - line / 2 * 6;
        int32_t y = area.y + (area.h - size) / 2;
        midp_graphics_draw_arc(painter->g, area.x + inset, y, size, size, 130, 100);
        midp_graphics_draw_arc(painter->g, area.x + area.w - inset - size, y, size, size, -50, 100);
    }
}

static void paint_bezel(const MidpPainter *painter, const MidpLayout *layout,
                        const MidpScene *scene)
{
    midp_painter_gradient(painter, lowered(layout->bezel, 1), 32, FACE_TOP, FACE_TOP);
    paint_smooth(painter, layout->bezel, 32, (Gradient){BEZEL_TOP, BEZEL_BOTTOM}, FACE_BOTTOM);
    midp_painter_fill(painter, midp_inset(layout->screen, -2), 0, GROOVE);
    midp_painter_fill(painter, midp_inset(layout->screen, -1), 0, SHADOW);
    if (scene->is_backlit)
        paint_glow(painter, layout->screen);
    if (scene->is_vibrating)
        midp_paint_waves(painter, midp_inset(layout->name, 3));

    /* In capitals, like a maker's mark. */
    char name[MIDP_SCENE_LINE_SIZE];
    size_t length = 0;
    for (const char *letter = scene->device->name; *letter && length + 1 < sizeof name; letter++)
        name[length++] = (char)(*letter == '-' ? ' ' : SDL_toupper(*letter));
    name[length] = '\0';
    midp_painter_text(
        painter, layout->name,
        (MidpTextStyle){MIDP_UI_FONT_BOLD, MIDP_BEZEL_LETTERING, MIDP_GRAPHICS_HCENTER}, name);
}

static void paint_soft_labels(const MidpPainter *painter, const MidpLayout *layout,
                              const MidpScene *scene)
{
    for (int32_t side = 0; side < 2; side++) {
        int32_t color =
            scene->lit[MIDP_KEY_SOFT1 + side] ? key_gradient(true).top : MIDP_BEZEL_LETTERING;
        MidpTextStyle style = {MIDP_UI_FONT_BOLD, color,
                               side == 0 ? MIDP_GRAPHICS_LEFT : MIDP_GRAPHICS_RIGHT};
        midp_painter_text(painter, lowered(midp_inset(layout->soft_labels[side], 3), 3), style,
                          scene->soft_labels[side]);
    }
}

/* ---- Keys ---- */

/* Returns the top of the key, which sinks while it is down. */
static SDL_Rect paint_key(const MidpPainter *painter, SDL_Rect area, int32_t corner, bool lit)
{
    paint_smooth(painter, area, corner,
                 (Gradient){midp_blend_colors(GROOVE, FACE_BOTTOM, 1, 2), GROOVE}, FACE_BOTTOM);
    SDL_Rect top = midp_inset(area, 1);
    top.h -= 2;
    top = lowered(top, lit ? 2 : 0);
    paint_smooth(painter, top, corner - 2, key_gradient(lit), FACE_BOTTOM);
    return top;
}

static void paint_number_key(const MidpPainter *painter, SDL_Rect area, MidpKey key, bool lit)
{
    static const char *const legends[][2] = {
        {"0", "_"},   {"1", ".,?"},  {"2", "abc"}, {"3", "def"},  {"4", "ghi"}, {"5", "jkl"},
        {"6", "mno"}, {"7", "pqrs"}, {"8", "tuv"}, {"9", "wxyz"}, {"*", "+"},   {"#", "aA"}};
    SDL_Rect top = paint_key(painter, area, area.h * 3 / 4, lit);
    bool roomy = top.w >= 72;
    int32_t digit_width = top.w / 2 - (roomy ? 6 : 5), gap = roomy ? 5 : 2;
    midp_painter_text(painter, (SDL_Rect){top.x, top.y, digit_width, top.h},
                      (MidpTextStyle){MIDP_UI_FONT_LARGE, KEY_INK, MIDP_GRAPHICS_RIGHT},
                      legends[key][0]);
    MidpTextStyle letters = {roomy ? MIDP_UI_FONT_PLAIN : MIDP_UI_FONT_SMALL, KEY_INK,
                             MIDP_GRAPHICS_LEFT};
    midp_painter_text(
        painter,
        (SDL_Rect){top.x + digit_width + gap, top.y + 2, top.w - digit_width - gap, top.h - 2},
        letters, legends[key][1]);
}

static void paint_soft_key(const MidpPainter *painter, SDL_Rect area, bool lit)
{
    SDL_Rect top = paint_key(painter, area, area.h, lit);
    midp_painter_fill(painter, (SDL_Rect){top.x + top.w / 3, top.y + top.h / 2 - 2, top.w / 3, 4},
                      4, COVER_TOP);
}

/* A triangle in the middle of the area, that points in `direction`. */
static void paint_arrow(const MidpPainter *painter, SDL_Rect area, SDL_Point direction,
                        int32_t color)
{
    enum { LENGTH = 6 };
    midp_graphics_set_color(painter->g, color);
    for (int32_t row = 0; row < LENGTH; row++) {
        int32_t x = area.x + area.w / 2 + direction.x * (LENGTH / 2 - row);
        int32_t y = area.y + area.h / 2 + direction.y * (LENGTH / 2 - row);
        midp_graphics_draw_line(painter->g, x - direction.y * row, y - direction.x * row,
                                x + direction.y * row, y + direction.x * row);
    }
}

static void paint_dpad(const MidpPainter *painter, const MidpLayout *layout, const bool *lit)
{
    static const struct {
        MidpKey key;
        SDL_Point direction;
        int32_t start_angle;
    } arrows[] = {{MIDP_KEY_RIGHT, {1, 0}, -45},
                  {MIDP_KEY_UP, {0, -1}, 45},
                  {MIDP_KEY_LEFT, {-1, 0}, 135},
                  {MIDP_KEY_DOWN, {0, 1}, 225}};
    /* Corners are capped at the size of their shape, so these make ellipses. */
    SDL_Rect ring = midp_inset(layout->dpad, 2), fire = layout->keys[MIDP_KEY_FIRE];
    paint_smooth(painter, layout->dpad, layout->dpad.w, (Gradient){GROOVE, SHADOW}, FACE_BOTTOM);
    paint_smooth(painter, ring, ring.w, (Gradient){COVER_TOP, COVER_BOTTOM}, MIDP_BEZEL_LETTERING);
    for (size_t index = 0; index < SDL_arraysize(arrows); index++) {
        MidpKey key = arrows[index].key;
        if (lit[key]) {
            midp_graphics_set_color(painter->g, key_gradient(true).top);
            midp_graphics_fill_arc(painter->g, ring.x, ring.y, ring.w, ring.h,
                                   arrows[index].start_angle, 90);
        }
        paint_arrow(painter, layout->keys[key], arrows[index].direction,
                    lit[key] ? KEY_INK : WHITE);
    }
    paint_smooth(painter, fire, fire.w, (Gradient){SHADOW, SHADOW}, COVER_TOP);
    paint_smooth(painter, midp_inset(fire, 2), fire.w, key_gradient(lit[MIDP_KEY_FIRE]), GROOVE);
}

static void paint_keys(const MidpPainter *painter, const MidpLayout *layout, const bool *lit)
{
    for (MidpKey key = MIDP_KEY_0; key <= MIDP_KEY_POUND; key++)
        paint_number_key(painter, layout->keys[key], key, lit[key]);
    for (MidpKey key = MIDP_KEY_SOFT1; key <= MIDP_KEY_SOFT2; key++)
        paint_soft_key(painter, layout->keys[key], lit[key]);
    paint_dpad(painter, layout, lit);
}

void midp_paint_handset(const MidpPainter *painter, const MidpLayout *layout,
                        const MidpScene *scene)
{
    midp_painter_fill(painter, painter->tile, 0, BACKDROP);
    if (layout->shape != MIDP_SHAPE_BARE) {
        paint_case(painter, layout);
        paint_earpiece(painter, layout->earpiece);
        paint_bezel(painter, layout, scene);
        paint_keys(painter, layout, scene->lit);
    }
    paint_soft_labels(painter, layout, scene);
}
