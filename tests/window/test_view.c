/* The window's pixels, on SDL's driver that shows nothing. */
#include "host/window/view.h"
#include "support/suite.h"

#include <SDL.h>

/* SDL2 numbers windows from 1. Under sdl2-compat other objects take numbers too. */
static SDL_Window *only_window(void)
{
    SDL_Window *window = NULL;
    for (uint32_t id = 1; !window && id < 100; id++)
        window = SDL_GetWindowFromID(id);
    return window;
}

static uint32_t surface_pixel(int32_t x, int32_t y)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(only_window());
    return ((uint32_t *)surface->pixels)[y * surface->pitch / 4 + x] & 0xFFFFFF;
}

static uint32_t shown_at(const MidpView *view, int32_t x)
{
    const MidpLayout *layout = midp_view_layout(view);
    return surface_pixel(layout->screen.x + x * layout->zoom, layout->screen.y);
}

static void start_video(void)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    ck_assert_int_eq(SDL_VideoInit(NULL), 0);
}

static void finish(MidpView *view)
{
    midp_view_close(view);
    SDL_VideoQuit();
    SDL_Quit();
}

TEST(a_one_bit_screen_tints_only_black_and_white)
{
    static uint32_t pixels[256 * 256] = {0xFF000000, 0xFFFFFFFF, 0xFFFF2080};
    start_video();
    MidpBindings bindings = {0};
    MidpScene scene = {.device = midp_device_find("minimum"), .bindings = &bindings};
    MidpPixels screen = {.pixels = pixels,
                         .width = scene.device->screen_width,
                         .height = scene.device->screen_height,
                         .stride = 256};
    MidpView *view = midp_view_open(scene.device, "", 2);
    ck_assert(view && midp_view_show(view, &scene, screen));
    ck_assert_uint_eq(shown_at(view, 0), MIDP_LCD_INK);
    ck_assert_uint_eq(shown_at(view, 1), MIDP_LCD_PAPER);
    ck_assert_uint_eq(shown_at(view, 2), 0xFF2080);
    scene.is_backlit = true;
    ck_assert(midp_view_show(view, &scene, screen));
    ck_assert_uint_eq(shown_at(view, 1), MIDP_LCD_LIT_PAPER);
    finish(view);
}

/* When both pitches are equal, sdl2-compat's SDL_ConvertPixels copies more than it is asked to. */
TEST(a_window_as_wide_as_the_painters_tile_has_clean_margins)
{
    static uint32_t pixels[256 * 256];
    start_video();
    MidpBindings bindings = {0};
    MidpScene scene = {.device = midp_device_find("minimum"), .bindings = &bindings};
    MidpPixels screen = {.pixels = pixels,
                         .width = scene.device->screen_width,
                         .height = scene.device->screen_height,
                         .stride = 256};
    MidpView *view = midp_view_open(scene.device, "", 2);
    ck_assert_ptr_nonnull(view);
    SDL_SetWindowSize(only_window(), MIDP_TILE_WIDTH, 700);
    ck_assert(midp_view_show(view, &scene, screen));
    const MidpLayout *layout = midp_view_layout(view);
    ck_assert_int_eq(layout->window.width, MIDP_TILE_WIDTH);
    ck_assert_int_gt(layout->body.x, 0);
    int32_t stray_pixels = 0;
    for (int32_t y = 0; y < layout->status.y; y++)
        for (int32_t x = 0; x < layout->body.x; x++)
            stray_pixels += surface_pixel(x, y) != surface_pixel(0, 0);
    ck_assert_int_eq(stray_pixels, 0);
    finish(view);
}
