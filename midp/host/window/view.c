#include "host/window/view.h"

#include "graphics/graphics.h"
#include "host/window/video.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

/* The areas that can change at once: the keys, two soft labels, the screen, its marks, the status
 * line, the old and the new message, the sign of vibration, and the menu. */
enum { MOST_CHANGES = MIDP_KEY_COUNT + 9 };

struct MidpView {
    SDL_Window *window;
    SDL_Surface *surface;
    MidpPainter painter;
    MidpLayout layout;
    bool is_valid, is_full_screen;
    /* What the surface shows, to find what has changed. */
    MidpScene scene;
    uint32_t *screen;
    MidpMenuPage menu;
    SDL_Rect menu_area; /* empty while the menu is closed */
};

typedef struct {
    SDL_Rect areas[MOST_CHANGES];
    int count;
} Changes;

/* ---- Drawing ---- */

static uint8_t *surface_address(const SDL_Surface *surface, int32_t x, int32_t y)
{
    return (uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch +
           x * surface->format->BytesPerPixel;
}

/* Row by row, with each pitch as wide as the row. Given two equal pitches, sdl2-compat's
 * SDL_ConvertPixels copies whole pitches and so writes outside the area. */
static void copy_to_surface(SDL_Surface *surface, SDL_Rect area, const uint32_t *pixels,
                            int32_t stride)
{
    for (int32_t y = area.y; y < area.y + area.h; y++)
        SDL_ConvertPixels(area.w, 1, SDL_PIXELFORMAT_RGB888, &pixels[(y - area.y) * stride],
                          area.w * (int)sizeof *pixels, surface->format->format,
                          surface_address(surface, area.x, y),
                          area.w * surface->format->BytesPerPixel);
}

static void paint_layer(MidpView *view, MidpPaintFunction *paint, SDL_Rect layer, SDL_Rect changed)
{
    SDL_Rect area;
    if (!SDL_IntersectRect(&layer, &changed, &area))
        return;
    for (int32_t y = 0; y < area.h; y += MIDP_TILE_HEIGHT) {
        for (int32_t x = 0; x < area.w; x += MIDP_TILE_WIDTH) {
            SDL_Rect tile = {area.x + x, area.y + y, SDL_min(area.w - x, MIDP_TILE_WIDTH),
                             SDL_min(area.h - y, MIDP_TILE_HEIGHT)};
            midp_painter_set_tile(&view->painter, tile);
            paint(&view->painter, &view->layout, &view->scene);
            MidpPixels pixels = midp_inspect_image(view->painter.image);
            copy_to_surface(view->surface, tile, pixels.pixels, pixels.stride);
        }
    }
}

/* A 1-bit screen has only black and white. Other colours are the study's marks, and stay. */
static uint32_t lcd_tint(uint32_t pixel, bool is_backlit)
{
    uint32_t color = pixel & 0xFFFFFF, paper = is_backlit ? MIDP_LCD_LIT_PAPER : MIDP_LCD_PAPER;
    return color == 0 ? MIDP_LCD_INK : color == 0xFFFFFF ? paper : pixel;
}

/* One row of the window, no wider than a tile, from the phone's screen. */
static void zoom_row(MidpView *view, SDL_Rect row)
{
    const MidpDevice *device = view->scene.device;
    int32_t zoom = view->layout.zoom, left = row.x - view->layout.screen.x;
    const uint32_t *source =
        &view->screen[(row.y - view->layout.screen.y) / zoom * device->screen_width + left / zoom];
    bool is_lcd = device->colors == MIDP_COLORS_BLACK_AND_WHITE;
    uint32_t zoomed[MIDP_TILE_WIDTH];
    for (int32_t x = 0, end = zoom - left % zoom; x < row.w; end += zoom) {
        uint32_t pixel = *source++;
        if (is_lcd)
            pixel = lcd_tint(pixel, view->scene.is_backlit);
        for (; x < end && x < row.w; x++)
            zoomed[x] = pixel;
    }
    copy_to_surface(view->surface, row, zoomed, MIDP_TILE_WIDTH);
}

static void paint_screen(MidpView *view, SDL_Rect changed)
{
    SDL_Rect area;
    if (!SDL_IntersectRect(&view->layout.screen, &changed, &area))
        return;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        if (y > area.y && (y - view->layout.screen.y) % view->layout.zoom != 0) {
            uint8_t *row = surface_address(view->surface, area.x, y);
            memcpy(row, row - view->surface->pitch,
                   (size_t)area.w * view->surface->format->BytesPerPixel);
            continue;
        }
        for (int32_t x = 0; x < area.w; x += MIDP_TILE_WIDTH)
            zoom_row(view, (SDL_Rect){area.x + x, y, SDL_min(area.w - x, MIDP_TILE_WIDTH), 1});
    }
}

static void fill_on_screen(void *context, MidpBox area, uint32_t color)
{
    const MidpView *view = context;
    SDL_Rect screen = view->layout.screen,
             place = {screen.x + area.x, screen.y + area.y, area.w, area.h};
    SDL_FillRect(
        view->surface, &place,
        SDL_MapRGB(view->surface->format, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color));
}

static void paint_marks(MidpView *view, SDL_Rect changed)
{
    SDL_Rect area;
    if (!SDL_IntersectRect(&view->layout.screen, &changed, &area))
        return;
    SDL_SetClipRect(view->surface, &area);
    midp_overlay_draw(&view->scene.marks, view->layout.zoom, fill_on_screen, view);
    SDL_SetClipRect(view->surface, NULL);
}

/* The body is painted on the four sides of the screen, and never under it. */
static void paint_handset(MidpView *view, SDL_Rect changed)
{
    SDL_Rect screen = view->layout.screen;
    int32_t width = view->layout.window.width, right = screen.x + screen.w;
    int32_t below = screen.y + screen.h;
    const SDL_Rect sides[] = {{0, 0, width, screen.y},
                              {0, screen.y, screen.x, screen.h},
                              {right, screen.y, width - right, screen.h},
                              {0, below, width, view->layout.status.y - below}};
    for (size_t side = 0; side < SDL_arraysize(sides); side++)
        paint_layer(view, midp_paint_handset, sides[side], changed);
}

/* Darkens what lies behind the menu. */
static void dim(MidpView *view, SDL_Rect changed)
{
    SDL_Rect area, room = {0, 0, view->layout.window.width, view->layout.status.y};
    uint32_t shade = 0x90000000;
    SDL_Surface *source = SDL_CreateRGBSurfaceWithFormatFrom(&shade, 1, 1, 32, sizeof shade,
                                                             SDL_PIXELFORMAT_ARGB8888);
    if (source && SDL_IntersectRect(&room, &changed, &area))
        SDL_BlitScaled(source, NULL, view->surface, &area);
    SDL_FreeSurface(source);
}

static void paint_picture(MidpView *view, const MidpPng *picture, SDL_Rect area)
{
    uint32_t row[MIDP_TILE_WIDTH];
    MidpSize size = {area.w, area.h};
    area.w = SDL_min(area.w, MIDP_TILE_WIDTH);
    for (int32_t y = 0; y < area.h; y++) {
        for (int32_t x = 0; x < area.w; x++)
            row[x] = midp_picture_sample(picture, size, (SDL_Point){x, y});
        copy_to_surface(view->surface, (SDL_Rect){area.x, area.y + y, area.w, 1}, row, 0);
    }
}

/* Copies the painter's tile to that area of the window, which may be larger. */
static void enlarge_tile(MidpView *view, SDL_Rect area)
{
    const MidpSurface *tile = &view->painter.image->surface;
    SDL_Surface *source = SDL_CreateRGBSurfaceWithFormatFrom(
        tile->pixels, view->painter.tile.w, view->painter.tile.h, 32,
        tile->width * (int)sizeof *tile->pixels, SDL_PIXELFORMAT_RGB888);
    if (source)
        SDL_BlitScaled(source, NULL, view->surface, &area);
    SDL_FreeSurface(source);
}

static void paint_menu(MidpView *view)
{
    const MidpMenuPage *page = &view->menu;
    MidpMenuLayout layout = midp_view_menu_layout(view, page);
    SDL_Rect panel = layout.panel, window = {0, 0, view->surface->w, view->surface->h}, shown;
    for (int32_t y = 0; y < panel.h; y += MIDP_TILE_HEIGHT) {
        SDL_Rect tile = {panel.x, panel.y + y, panel.w, SDL_min(panel.h - y, MIDP_TILE_HEIGHT)};
        midp_painter_set_tile(&view->painter, tile);
        midp_paint_menu(&view->painter, &layout, page);
        enlarge_tile(view, midp_menu_in_window(&layout, tile));
    }
    for (int32_t index = 0; index < page->count; index++) {
        const MidpPng *picture = page->rows[index].picture;
        SDL_Rect area = picture ? midp_menu_picture_area(&layout, page, index) : (SDL_Rect){0};
        /* A window manager may force a window below its smallest size. */
        if (SDL_IntersectRect(&area, &window, &shown) && SDL_RectEquals(&area, &shown))
            paint_picture(view, picture, area);
    }
}

static void paint_area(MidpView *view, SDL_Rect changed)
{
    const MidpLayout *layout = &view->layout;
    paint_handset(view, changed);
    paint_screen(view, changed);
    paint_marks(view, changed);
    paint_layer(view, midp_paint_status, layout->status, changed);
    paint_layer(view, midp_paint_message, midp_message_area(&view->painter, layout, &view->scene),
                changed);
    if (view->scene.help_page > 0)
        paint_layer(view, midp_paint_help, midp_help_area(layout), changed);
    if (view->scene.menu)
        dim(view, changed);
    if (SDL_HasIntersection(&changed, &view->menu_area))
        paint_menu(view);
}

/* ---- Finding what has changed ---- */

static SDL_Rect whole_window(const MidpView *view)
{
    return (SDL_Rect){0, 0, view->layout.window.width, view->layout.window.height};
}

static void add_change(const MidpView *view, Changes *changes, SDL_Rect area)
{
    SDL_Rect window = whole_window(view);
    if (SDL_IntersectRect(&area, &window, &changes->areas[changes->count]))
        changes->count++;
}

static void update_screen(MidpView *view, MidpPixels screen, Changes *changes)
{
    int32_t first = screen.height, end = 0;
    size_t row_size = (size_t)screen.width * sizeof *screen.pixels;
    for (int32_t y = 0; y < screen.height; y++) {
        uint32_t *shown = &view->screen[y * screen.width];
        if (memcmp(shown, &screen.pixels[y * screen.stride], row_size) == 0)
            continue;
        memcpy(shown, &screen.pixels[y * screen.stride], row_size);
        first = SDL_min(first, y);
        end = y + 1;
    }
    SDL_Rect area = view->layout.screen;
    area.y += first * view->layout.zoom;
    area.h = (end - first) * view->layout.zoom;
    add_change(view, changes, area);
}

static void update_scene(MidpView *view, const MidpScene *scene, Changes *changes)
{
    const MidpLayout *layout = &view->layout;
    const MidpScene *shown = &view->scene;
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++) {
        bool is_arrow = key >= MIDP_KEY_UP && key <= MIDP_KEY_RIGHT;
        if (scene->lit[key] != shown->lit[key])
            add_change(view, changes, is_arrow ? layout->dpad : layout->keys[key]);
    }
    for (int32_t side = 0; side < 2; side++)
        if (scene->lit[MIDP_KEY_SOFT1 + side] != shown->lit[MIDP_KEY_SOFT1 + side] ||
            strcmp(scene->soft_labels[side], shown->soft_labels[side]) != 0)
            add_change(view, changes, layout->soft_labels[side]);
    if (memcmp(&scene->marks, &shown->marks, sizeof scene->marks) != 0)
        add_change(view, changes, layout->screen);
    if (strcmp(scene->text.status, shown->text.status) != 0 || scene->typing != shown->typing ||
        scene->is_recording != shown->is_recording ||
        scene->recorded_seconds != shown->recorded_seconds)
        add_change(view, changes, layout->status);
    if (strcmp(scene->text.message, shown->text.message) != 0) {
        add_change(view, changes, midp_message_area(&view->painter, layout, shown));
        add_change(view, changes, midp_message_area(&view->painter, layout, scene));
    }
    if (scene->is_vibrating != shown->is_vibrating)
        add_change(view, changes, layout->shape == MIDP_SHAPE_BARE ? layout->status : layout->name);
    if (scene->help_page != shown->help_page || scene->is_backlit != shown->is_backlit ||
        scene->has_controller != shown->has_controller)
        view->is_valid = false;
    view->scene = *scene;
}

static void update_menu(MidpView *view, const MidpMenuPage *page, Changes *changes)
{
    SDL_Rect area = {0};
    if (page) {
        MidpMenuLayout layout = midp_view_menu_layout(view, page);
        area = midp_menu_in_window(&layout, layout.panel);
        if (page->revision != view->menu.revision || page->top != view->menu.top)
            add_change(view, changes, area);
        view->menu = *page;
    }
    if (!SDL_RectEquals(&area, &view->menu_area))
        view->is_valid = false;
    view->menu_area = area;
}

/* SDL frees the surface when the window's size changes, so it is fetched for every frame. */
static bool fetch_surface(MidpView *view, const MidpDevice *device)
{
    view->surface = SDL_GetWindowSurface(view->window);
    if (!view->surface)
        return false;
    MidpSize size = {view->surface->w, view->surface->h};
    bool is_full_screen = SDL_GetWindowFlags(view->window) & SDL_WINDOW_FULLSCREEN;
    if (size.width != view->layout.window.width || size.height != view->layout.window.height ||
        is_full_screen != view->is_full_screen) {
        view->layout = is_full_screen ? midp_layout_for_full_screen(device, size)
                                      : midp_layout_for_window(device, size);
        view->is_full_screen = is_full_screen;
        view->is_valid = false;
    }
    return true;
}

bool midp_view_show(MidpView *view, const MidpScene *scene, MidpPixels screen)
{
    if (!fetch_surface(view, scene->device))
        return false;
    Changes changes = {0};
    update_screen(view, screen, &changes);
    update_scene(view, scene, &changes);
    update_menu(view, scene->menu, &changes);
    if (!view->is_valid)
        changes = (Changes){.areas = {whole_window(view)}, .count = 1};
    for (int index = 0; index < changes.count; index++)
        paint_area(view, changes.areas[index]);
    view->is_valid = changes.count == 0 ||
                     SDL_UpdateWindowSurfaceRects(view->window, changes.areas, changes.count) == 0;
    return true;
}

/* ---- The window ---- */

static MidpSize desktop_size(void)
{
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) != 0)
        return (MidpSize){1024, 768};
    return (MidpSize){usable.w, usable.h};
}

/* Without SDL_WINDOW_ALLOW_HIGHDPI, the window's size, its surface and the mouse all have the same
 * units on every display. A high-DPI desktop may then enlarge the window, which suits the handset
 * and the text, since their sizes are fixed. */
static bool create_window(MidpView *view, const MidpDevice *device, const char *title)
{
    MidpSize size = view->layout.window, smallest = midp_layout_smallest_window(device);
    view->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    size.width, size.height, SDL_WINDOW_RESIZABLE);
    if (view->window)
        SDL_SetWindowMinimumSize(view->window, smallest.width, smallest.height);
    return view->window != NULL;
}

static bool lay_out(MidpView *view, const MidpDevice *device, int32_t scale)
{
    free(view->screen);
    view->screen =
        calloc((size_t)device->screen_width * (size_t)device->screen_height, sizeof *view->screen);
    view->layout = midp_layout_for_desktop(device, desktop_size(), scale);
    view->is_valid = view->is_full_screen = false;
    return view->screen != NULL;
}

bool midp_view_change_device(MidpView *view, const MidpDevice *device, int32_t scale)
{
    if (!lay_out(view, device, scale)) {
        SDL_OutOfMemory();
        return false;
    }
    MidpSize smallest = midp_layout_smallest_window(device);
    SDL_SetWindowMinimumSize(view->window, smallest.width, smallest.height);
    SDL_SetWindowSize(view->window, view->layout.window.width, view->layout.window.height);
    return true;
}

MidpView *midp_view_open(const MidpDevice *device, const char *title, int32_t scale)
{
    MidpView *view = calloc(1, sizeof *view);
    if (view && midp_painter_open(&view->painter) == MIDP_OK && lay_out(view, device, scale)) {
        if (create_window(view, device, title))
            return view;
    } else {
        SDL_OutOfMemory();
    }
    midp_view_close(view);
    return NULL;
}

static bool destroy_window(void *window)
{
    SDL_DestroyWindow(window);
    return true;
}

void midp_view_close(MidpView *view)
{
    if (!view)
        return;
    if (view->window)
        midp_video_guard(destroy_window, view->window);
    midp_painter_close(&view->painter);
    free(view->screen);
    free(view);
}

void midp_view_invalidate(MidpView *view)
{
    view->is_valid = false;
}

void midp_view_toggle_full_screen(MidpView *view)
{
    bool is_on = SDL_GetWindowFlags(view->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(view->window, is_on ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

int32_t midp_view_next_help_page(const MidpView *view, int32_t page)
{
    return page < midp_help_page_count(&view->painter, &view->layout, &view->scene) ? page + 1 : 0;
}

void midp_view_set_title(MidpView *view, const char *title)
{
    if (strcmp(title, SDL_GetWindowTitle(view->window)) != 0)
        SDL_SetWindowTitle(view->window, title);
}

const MidpLayout *midp_view_layout(const MidpView *view)
{
    return &view->layout;
}

MidpMenuLayout midp_view_menu_layout(const MidpView *view, const MidpMenuPage *page)
{
    return midp_menu_layout(&view->painter, &view->layout, page);
}
