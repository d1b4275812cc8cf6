/* The handset: a blue cover, a silver face, a dark bezel, and keys that glow while they are down.
 */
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
} Finish;

static Finish key_finish(bool lit)
{
    return lit ? (Finish){0xFFB020, 0xFFE08A} : (Finish){0xFCFDFF, 0xBCC5D4};
}

static SDL_Rect lowered(SDL_Rect area, int32_t distance)
{
    area.y += distance;
    return area;
}

/* Graphics cannot blend, so a rim in a colour halfway to the surroundings smooths each curve. */
static void paint_plate(const MidpBrush *brush, SDL_Rect area, int32_t corner, Finish finish,
                        int32_t surroundings)
{
    midp_brush_shade(brush, area, corner, midp_mix(finish.top, surroundings, 1, 2),
                     midp_mix(finish.bottom, surroundings, 1, 2));
    midp_brush_shade(brush, midp_inset(area, 1), corner - 2, finish.top, finish.bottom);
}

static void paint_shell(const MidpBrush *brush, const MidpLayout *layout)
{
    SDL_Rect body = layout->body;
    int32_t corner = layout->shape == MIDP_SHAPE_UPRIGHT ? 104 : SDL_min(body.h / 2, 240);
    midp_brush_shade(brush, lowered(body, 3), corner, BACKDROP, SHADOW);
    paint_plate(brush, body, corner, (Finish){COVER_TOP, COVER_BOTTOM}, BACKDROP);
    paint_plate(brush, midp_inset(body, 8), corner - 16, (Finish){FACE_TOP, FACE_BOTTOM},
                COVER_BOTTOM);
}

static void paint_earpiece(const MidpBrush *brush, SDL_Rect slot)
{
    midp_brush_fill(brush, lowered(slot, 1), slot.h, WHITE);
    paint_plate(brush, slot, slot.h, (Finish){SHADOW, GROOVE}, FACE_BOTTOM);
    for (int32_t x = slot.x + 8; x < slot.x + slot.w - 6; x += 6)
        midp_brush_fill(brush, (SDL_Rect){x, slot.y + 3, 2, 2}, 0, FACE_BOTTOM);
}

static void paint_glow(const MidpBrush *brush, SDL_Rect screen)
{
    enum { REACH = 8 };
    for (int32_t distance = REACH; distance > 0; distance--)
        midp_brush_fill(brush, midp_inset(screen, -distance), 2 * distance,
                        midp_mix(BEZEL_TOP, MIDP_GLOW,
                                 (REACH + 1 - distance) * (REACH + 1 - distance), REACH * REACH));
}

void midp_paint_waves(const MidpBrush *brush, SDL_Rect area)
{
    midp_graphics_set_color(brush->g, MIDP_WAVES);
    for (int32_t line = 0; line < 4; line++) {
        int32_t inset = line / 2 * 5 + line % 2, size = area.h - line / 2 * 6;
        int32_t y = area.y + (area.h - size) / 2;
        midp_graphics_draw_arc(brush->g, area.x + inset, y, size, size, 130, 100);
        midp_graphics_draw_arc(brush->g, area.x + area.w - inset - size, y, size, size, -50, 100);
    }
}

static void paint_bezel(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene)
{
    midp_brush_shade(brush, lowered(layout->bezel, 1), 32, FACE_TOP, FACE_TOP);
    paint_plate(brush, layout->bezel, 32, (Finish){BEZEL_TOP, BEZEL_BOTTOM}, FACE_BOTTOM);
    midp_brush_fill(brush, midp_inset(layout->screen, -2), 0, GROOVE);
    midp_brush_fill(brush, midp_inset(layout->screen, -1), 0, SHADOW);
    if (scene->is_backlit)
        paint_glow(brush, layout->screen);
    if (scene->is_vibrating)
        midp_paint_waves(brush, midp_inset(layout->name, 3));

    /* In capitals, like a maker's mark. */
    char name[MIDP_SCENE_LINE_SIZE];
    size_t length = 0;
    for (const char *letter = scene->device->name; *letter && length + 1 < sizeof name; letter++)
        name[length++] = (char)(*letter == '-' ? ' ' : SDL_toupper(*letter));
    name[length] = '\0';
    midp_brush_text(brush, layout->name,
                    (MidpTextStyle){MIDP_TYPE_BOLD, MIDP_BEZEL_LETTERING, MIDP_GRAPHICS_HCENTER},
                    name);
}

static void paint_soft_labels(const MidpBrush *brush, const MidpLayout *layout,
                              const MidpScene *scene)
{
    for (int32_t side = 0; side < 2; side++) {
        int32_t color =
            scene->lit[MIDP_KEY_SOFT1 + side] ? key_finish(true).top : MIDP_BEZEL_LETTERING;
        MidpTextStyle style = {MIDP_TYPE_BOLD, color,
                               side == 0 ? MIDP_GRAPHICS_LEFT : MIDP_GRAPHICS_RIGHT};
        midp_brush_text(brush, lowered(midp_inset(layout->soft_labels[side], 3), 3), style,
                        scene->soft_labels[side]);
    }
}

/* ---- Keys ---- */

/* Returns the top of the key, which sinks while it is down. */
static SDL_Rect paint_key(const MidpBrush *brush, SDL_Rect area, int32_t corner, bool lit)
{
    paint_plate(brush, area, corner, (Finish){midp_mix(GROOVE, FACE_BOTTOM, 1, 2), GROOVE},
                FACE_BOTTOM);
    SDL_Rect top = midp_inset(area, 1);
    top.h -= 2;
    top = lowered(top, lit ? 2 : 0);
    paint_plate(brush, top, corner - 2, key_finish(lit), FACE_BOTTOM);
    return top;
}

static void paint_number_key(const MidpBrush *brush, SDL_Rect area, MidpKey key, bool lit)
{
    static const char *const legends[][2] = {
        {"0", "_"},   {"1", ".,?"},  {"2", "abc"}, {"3", "def"},  {"4", "ghi"}, {"5", "jkl"},
        {"6", "mno"}, {"7", "pqrs"}, {"8", "tuv"}, {"9", "wxyz"}, {"*", "+"},   {"#", "aA"}};
    SDL_Rect top = paint_key(brush, area, area.h * 3 / 4, lit);
    bool roomy = top.w >= 72;
    int32_t digit_width = top.w / 2 - (roomy ? 6 : 5), gap = roomy ? 5 : 2;
    midp_brush_text(brush, (SDL_Rect){top.x, top.y, digit_width, top.h},
                    (MidpTextStyle){MIDP_TYPE_LARGE, KEY_INK, MIDP_GRAPHICS_RIGHT},
                    legends[key][0]);
    MidpTextStyle letters = {roomy ? MIDP_TYPE_PLAIN : MIDP_TYPE_SMALL, KEY_INK,
                             MIDP_GRAPHICS_LEFT};
    midp_brush_text(
        brush,
        (SDL_Rect){top.x + digit_width + gap, top.y + 2, top.w - digit_width - gap, top.h - 2},
        letters, legends[key][1]);
}

static void paint_soft_key(const MidpBrush *brush, SDL_Rect area, bool lit)
{
    SDL_Rect top = paint_key(brush, area, area.h, lit);
    midp_brush_fill(brush, (SDL_Rect){top.x + top.w / 3, top.y + top.h / 2 - 2, top.w / 3, 4}, 4,
                    COVER_TOP);
}

/* A triangle in the middle of the area, that points along `way`. */
static void paint_arrow(const MidpBrush *brush, SDL_Rect area, SDL_Point way, int32_t color)
{
    enum { LENGTH = 6 };
    midp_graphics_set_color(brush->g, color);
    for (int32_t row = 0; row < LENGTH; row++) {
        int32_t x = area.x + area.w / 2 + way.x * (LENGTH / 2 - row);
        int32_t y = area.y + area.h / 2 + way.y * (LENGTH / 2 - row);
        midp_graphics_draw_line(brush->g, x - way.y * row, y - way.x * row, x + way.y * row,
                                y + way.x * row);
    }
}

static void paint_pad(const MidpBrush *brush, const MidpLayout *layout, const bool *lit)
{
    static const struct {
        MidpKey key;
        SDL_Point way;
        int32_t start_angle;
    } arrows[] = {{MIDP_KEY_RIGHT, {1, 0}, -45},
                  {MIDP_KEY_UP, {0, -1}, 45},
                  {MIDP_KEY_LEFT, {-1, 0}, 135},
                  {MIDP_KEY_DOWN, {0, 1}, 225}};
    /* Corners are capped at the size of their shape, so these make ellipses. */
    SDL_Rect ring = midp_inset(layout->pad, 2), fire = layout->keys[MIDP_KEY_FIRE];
    paint_plate(brush, layout->pad, layout->pad.w, (Finish){GROOVE, SHADOW}, FACE_BOTTOM);
    paint_plate(brush, ring, ring.w, (Finish){COVER_TOP, COVER_BOTTOM}, MIDP_BEZEL_LETTERING);
    for (size_t index = 0; index < SDL_arraysize(arrows); index++) {
        MidpKey key = arrows[index].key;
        if (lit[key]) {
            midp_graphics_set_color(brush->g, key_finish(true).top);
            midp_graphics_fill_arc(brush->g, ring.x, ring.y, ring.w, ring.h,
                                   arrows[index].start_angle, 90);
        }
        paint_arrow(brush, layout->keys[key], arrows[index].way, lit[key] ? KEY_INK : WHITE);
    }
    paint_plate(brush, fire, fire.w, (Finish){SHADOW, SHADOW}, COVER_TOP);
    paint_plate(brush, midp_inset(fire, 2), fire.w, key_finish(lit[MIDP_KEY_FIRE]), GROOVE);
}

static void paint_keys(const MidpBrush *brush, const MidpLayout *layout, const bool *lit)
{
    for (MidpKey key = MIDP_KEY_0; key <= MIDP_KEY_POUND; key++)
        paint_number_key(brush, layout->keys[key], key, lit[key]);
    for (MidpKey key = MIDP_KEY_SOFT1; key <= MIDP_KEY_SOFT2; key++)
        paint_soft_key(brush, layout->keys[key], lit[key]);
    paint_pad(brush, layout, lit);
}

void midp_paint_body(const MidpBrush *brush, const MidpLayout *layout, const MidpScene *scene)
{
    midp_brush_fill(brush, brush->tile, 0, BACKDROP);
    if (layout->shape != MIDP_SHAPE_BARE) {
        paint_shell(brush, layout);
        paint_earpiece(brush, layout->earpiece);
        paint_bezel(brush, layout, scene);
        paint_keys(brush, layout, scene->lit);
    }
    paint_soft_labels(brush, layout, scene);
}
