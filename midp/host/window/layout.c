#include "host/window/layout.h"

#include "host/session/options.h"

enum {
    MARGIN = 6,           /* around the body */
    BODY_TOP = 30,        /* the body above the bezel, with the earpiece */
    BODY_SIDE = 20,       /* the body beside the bezel */
    BODY_BOTTOM = 22,     /* the body below the keys */
    LANDSCAPE_SIDE = 224, /* the body on either side of the bezel, in landscape */
    BEZEL = 12,           /* around the screen */
    NAME_HEIGHT = 26,     /* the bezel above the screen */
    LABEL_HEIGHT = 22,
    STATUS_HEIGHT = 20,
    MENU_BUTTON_WIDTH = 60,
    GAP = 8,
    NARROWEST_BEZEL = 240,
    MIN_KEY_ROW = 26, /* the height of a row of keys */
    MAX_KEY_ROW = 40,
    LANDSCAPE_ROW = 48,
    LARGEST_HANDSET_SCREEN = 400, /* anything larger is no phone, and gets no keypad */
    SMALLEST_WINDOW = 320,
    TITLE_BAR = 32,    /* the desktop's decorations, which cannot be measured in advance */
    DESKTOP_ROOM = 64, /* the same and a task bar, left free when the zoom is our choice */
};

typedef struct {
    const MidpDevice *device;
    MidpShape shape;
    int32_t zoom, row_height;
} Plan;

static bool needs_soft_labels(const MidpDevice *device)
{
    return device->canvas.y + device->canvas.height >= device->screen_height;
}

static bool is_handset(const MidpDevice *device)
{
    return SDL_max(device->screen_width, device->screen_height) <= LARGEST_HANDSET_SCREEN;
}

static int32_t bottom(SDL_Rect area)
{
    return area.y + area.h;
}

static SDL_Rect centered_in(SDL_Rect area, int32_t width, int32_t height)
{
    return (SDL_Rect){area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};
}

/* ---- Sizes ---- */

/* The screen, and the labels under it if there are any. */
static MidpSize display_size(Plan plan)
{
    int32_t labels = needs_soft_labels(plan.device) ? LABEL_HEIGHT : 0;
    return (MidpSize){plan.device->screen_width * plan.zoom,
                      plan.device->screen_height * plan.zoom + labels};
}

static MidpSize bezel_size(Plan plan)
{
    MidpSize display = display_size(plan);
    return (MidpSize){SDL_max(display.width + 2 * BEZEL, NARROWEST_BEZEL),
                      NAME_HEIGHT + display.height + BEZEL};
}

static int32_t portrait_dpad_height(Plan plan)
{
    return plan.row_height * 5 / 2;
}

static MidpSize body_size(Plan plan)
{
    MidpSize bezel = bezel_size(plan);
    int32_t keypad = 4 * plan.row_height, above_keys = BODY_TOP + bezel.height + GAP;
    if (plan.shape == MIDP_SHAPE_PORTRAIT)
        return (MidpSize){bezel.width + 2 * BODY_SIDE,
                          above_keys + portrait_dpad_height(plan) + GAP + keypad + BODY_BOTTOM};
    return (MidpSize){bezel.width + 2 * LANDSCAPE_SIDE,
                      SDL_max(above_keys + MIN_KEY_ROW + BODY_BOTTOM, keypad + 4 * BODY_BOTTOM)};
}

static MidpSize window_size(Plan plan)
{
    bool bare = plan.shape == MIDP_SHAPE_BARE;
    MidpSize content = bare ? display_size(plan) : body_size(plan);
    int32_t margins = bare ? 0 : 2 * MARGIN;
    return (MidpSize){SDL_max(content.width + margins, SMALLEST_WINDOW),
                      SDL_max(content.height + margins + STATUS_HEIGHT, SMALLEST_WINDOW)};
}

/* ---- Positions ---- */

static void place_display(MidpLayout *layout, Plan plan, SDL_Rect area)
{
    layout->screen = area;
    if (!needs_soft_labels(plan.device))
        return;
    layout->screen.h -= LABEL_HEIGHT;
    int32_t width = SDL_max(area.w, NARROWEST_BEZEL - 2 * BEZEL) / 2;
    for (int32_t side = 0; side < 2; side++)
        layout->soft_labels[side] = (SDL_Rect){area.x + area.w / 2 + (side - 1) * width,
                                               bottom(layout->screen), width, LABEL_HEIGHT};
}

static void place_face(MidpLayout *layout, Plan plan)
{
    SDL_Rect body = layout->body;
    MidpSize size = bezel_size(plan), display = display_size(plan);
    SDL_Rect bezel = {body.x + (body.w - size.width) / 2, body.y + BODY_TOP, size.width,
                      size.height};
    layout->bezel = bezel;
    layout->earpiece = centered_in((SDL_Rect){body.x, body.y + 8, body.w, BODY_TOP - 8}, 72, 8);
    layout->name = (SDL_Rect){bezel.x + BEZEL, bezel.y, bezel.w - 2 * BEZEL, NAME_HEIGHT};
    place_display(layout, plan,
                  (SDL_Rect){bezel.x + (bezel.w - display.width) / 2, bottom(layout->name),
                             display.width, display.height});
}

static void place_dpad(MidpLayout *layout, SDL_Rect dpad)
{
    SDL_Rect fire = centered_in(dpad, dpad.w * 2 / 5, dpad.h * 2 / 5);
    int32_t side = fire.x - dpad.x, top = fire.y - dpad.y;
    layout->dpad = dpad;
    layout->keys[MIDP_KEY_FIRE] = fire;
    layout->keys[MIDP_KEY_UP] = (SDL_Rect){fire.x, dpad.y, fire.w, top};
    layout->keys[MIDP_KEY_DOWN] = (SDL_Rect){fire.x, bottom(fire), fire.w, top};
    layout->keys[MIDP_KEY_LEFT] = (SDL_Rect){dpad.x, fire.y, side, fire.h};
    layout->keys[MIDP_KEY_RIGHT] = (SDL_Rect){fire.x + fire.w, fire.y, side, fire.h};
}

static void place_soft_keys(MidpLayout *layout, int32_t width, int32_t height)
{
    SDL_Rect bezel = layout->bezel;
    int32_t y = bottom(bezel) + GAP;
    layout->keys[MIDP_KEY_SOFT1] = (SDL_Rect){bezel.x + GAP, y, width, height};
    layout->keys[MIDP_KEY_SOFT2] = (SDL_Rect){bezel.x + bezel.w - GAP - width, y, width, height};
}

static void place_keypad(MidpLayout *layout, SDL_Rect area)
{
    static const MidpKey order[] = {MIDP_KEY_1, MIDP_KEY_2,    MIDP_KEY_3, MIDP_KEY_4,
                                    MIDP_KEY_5, MIDP_KEY_6,    MIDP_KEY_7, MIDP_KEY_8,
                                    MIDP_KEY_9, MIDP_KEY_STAR, MIDP_KEY_0, MIDP_KEY_POUND};
    int32_t width = area.w / 3, height = area.h / 4;
    for (int32_t index = 0; index < 12; index++) {
        SDL_Rect cell = {area.x + index % 3 * width, area.y + index / 3 * height, width, height};
        layout->keys[order[index]] = centered_in(cell, width - width / 12, height - height / 8);
    }
}

static void place_portrait_keys(MidpLayout *layout, Plan plan)
{
    SDL_Rect bezel = layout->bezel;
    SDL_Rect row = {bezel.x, bottom(bezel) + GAP, bezel.w, portrait_dpad_height(plan)};
    place_dpad(layout, centered_in(row, SDL_min(row.h * 3 / 2, row.w * 2 / 5), row.h));
    int32_t beside_dpad = layout->dpad.x - bezel.x - 2 * GAP;
    place_soft_keys(layout, SDL_min(beside_dpad, 3 * plan.row_height), plan.row_height * 7 / 8);

    SDL_Rect rest = {bezel.x, bottom(row) + GAP, bezel.w, 4 * plan.row_height};
    place_keypad(layout,
                 centered_in(rest, SDL_min(rest.w - 2 * GAP, 12 * plan.row_height), rest.h));
}

static void place_landscape_keys(MidpLayout *layout, Plan plan)
{
    SDL_Rect body = layout->body;
    SDL_Rect left = {body.x + GAP, body.y, LANDSCAPE_SIDE - GAP, body.h};
    SDL_Rect right = {body.x + body.w - LANDSCAPE_SIDE, body.y, LANDSCAPE_SIDE - GAP, body.h};
    place_dpad(layout, centered_in(left, 156, 156));
    place_soft_keys(layout, layout->bezel.w / 4, MIN_KEY_ROW);
    place_keypad(layout, centered_in(right, 192, 4 * plan.row_height));
}

static MidpLayout place(Plan plan, MidpSize window)
{
    MidpLayout layout = {.shape = plan.shape, .zoom = plan.zoom, .window = window};
    SDL_Rect room = {0, 0, window.width, window.height - STATUS_HEIGHT};
    layout.status = (SDL_Rect){0, room.h, window.width, STATUS_HEIGHT};
    layout.menu_button =
        (SDL_Rect){window.width - MENU_BUTTON_WIDTH, room.h, MENU_BUTTON_WIDTH, STATUS_HEIGHT};
    if (plan.shape == MIDP_SHAPE_BARE) {
        MidpSize display = display_size(plan);
        place_display(&layout, plan, centered_in(room, display.width, display.height));
        return layout;
    }
    MidpSize body = body_size(plan);
    layout.body = centered_in(room, body.width, body.height);
    place_face(&layout, plan);
    if (plan.shape == MIDP_SHAPE_PORTRAIT)
        place_portrait_keys(&layout, plan);
    else
        place_landscape_keys(&layout, plan);
    return layout;
}

/* ---- Choosing the shape and the zoom ---- */

static bool fits(Plan plan, MidpSize room)
{
    MidpSize size = window_size(plan);
    return size.width <= room.width && size.height <= room.height;
}

/* Portrait, with the keys shrunk if need be; or else landscape; or else the screen alone. */
static Plan plan_at_zoom(const MidpDevice *device, int32_t zoom, MidpSize room)
{
    Plan bare = {device, MIDP_SHAPE_BARE, zoom, 0};
    if (!is_handset(device))
        return bare;
    int32_t highest = SDL_max(SDL_min(device->screen_width * zoom / 9, MAX_KEY_ROW), MIN_KEY_ROW);
    for (int32_t row_height = highest; row_height >= MIN_KEY_ROW; row_height--) {
        Plan portrait = {device, MIDP_SHAPE_PORTRAIT, zoom, row_height};
        if (fits(portrait, room))
            return portrait;
    }
    Plan landscape = {device, MIDP_SHAPE_LANDSCAPE, zoom, LANDSCAPE_ROW};
    return fits(landscape, room) ? landscape : bare;
}

static Plan largest_bare_plan(const MidpDevice *device, int32_t largest_zoom, MidpSize room)
{
    Plan bare = {device, MIDP_SHAPE_BARE, largest_zoom, 0};
    while (bare.zoom > 1 && !fits(bare, room))
        bare.zoom--;
    return bare;
}

/* A smaller zoom with a keypad is preferred to a larger one without. */
static Plan largest_plan(const MidpDevice *device, int32_t largest_zoom, MidpSize room)
{
    for (int32_t zoom = largest_zoom; zoom >= 1; zoom--) {
        Plan plan = plan_at_zoom(device, zoom, room);
        if (plan.shape != MIDP_SHAPE_BARE)
            return plan;
    }
    return largest_bare_plan(device, largest_zoom, room);
}

static Plan plan_for_desktop(const MidpDevice *device, MidpSize desktop, int32_t scale)
{
    MidpSize all = {desktop.width, desktop.height - TITLE_BAR};
    if (scale > 0)
        return plan_at_zoom(device, scale, all);
    if (!is_handset(device))
        return largest_plan(device, MIDP_MAX_SCALE, all);
    /* A screen much wider than half the desktop's height stops looking like a phone's. */
    int32_t sensible = desktop.height * 11 / 20 / device->screen_width;
    return largest_plan(device, SDL_min(SDL_max(sensible, 2), MIDP_MAX_SCALE),
                        (MidpSize){desktop.width, desktop.height - DESKTOP_ROOM});
}

MidpLayout midp_layout_for_desktop(const MidpDevice *device, MidpSize desktop, int32_t scale)
{
    Plan plan = plan_for_desktop(device, desktop, scale);
    return place(plan, window_size(plan));
}

MidpLayout midp_layout_for_window(const MidpDevice *device, MidpSize window)
{
    return place(largest_plan(device, MIDP_MAX_SCALE, window), window);
}

MidpLayout midp_layout_for_full_screen(const MidpDevice *device, MidpSize window)
{
    int32_t zoom = SDL_max(window.height / device->screen_height, 1);
    return place(largest_bare_plan(device, zoom, window), window);
}

MidpSize midp_layout_smallest_window(const MidpDevice *device)
{
    return window_size((Plan){device, MIDP_SHAPE_BARE, 1, 0});
}

/* ---- Hit tests ---- */

/* The D-pad's diagonals divide it among the arrows. */
static MidpKey arrow_at(SDL_Rect dpad, SDL_Point point)
{
    int32_t across = (2 * (point.x - dpad.x) - dpad.w) * dpad.h;
    int32_t down = (2 * (point.y - dpad.y) - dpad.h) * dpad.w;
    if (SDL_abs(across) > SDL_abs(down))
        return across < 0 ? MIDP_KEY_LEFT : MIDP_KEY_RIGHT;
    return down < 0 ? MIDP_KEY_UP : MIDP_KEY_DOWN;
}

MidpKey midp_layout_key_at(const MidpLayout *layout, SDL_Point point)
{
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        if (SDL_PointInRect(&point, &layout->keys[key]))
            return key;
    for (int32_t side = 0; side < 2; side++)
        if (SDL_PointInRect(&point, &layout->soft_labels[side]))
            return MIDP_KEY_SOFT1 + side;
    return SDL_PointInRect(&point, &layout->dpad) ? arrow_at(layout->dpad, point) : MIDP_KEY_COUNT;
}

SDL_Point midp_layout_screen_point(const MidpLayout *layout, SDL_Point point)
{
    SDL_Rect screen = layout->screen;
    return (SDL_Point){SDL_max(SDL_min(point.x - screen.x, screen.w - 1), 0) / layout->zoom,
                       SDL_max(SDL_min(point.y - screen.y, screen.h - 1), 0) / layout->zoom};
}
