#include "host/window/layout.h"
#include "support/suite.h"

static const MidpSize laptop = {1366, 768};
static const MidpSize desktops[] = {{800, 600},   {1024, 768},  {1366, 768},
                                    {1920, 1080}, {1080, 1920}, {3840, 2160}};

static bool is_inside(SDL_Rect inner, SDL_Rect outer)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

static bool keys_are_sound(const MidpLayout *layout)
{
    bool sound = true;
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++) {
        SDL_Rect area = layout->keys[key];
        SDL_Point middle = {area.x + area.w / 2, area.y + area.h / 2};
        sound &= area.w >= 18 && area.h >= 18 && is_inside(area, layout->body) &&
                 !SDL_HasIntersection(&area, &layout->bezel) &&
                 midp_layout_key_at(layout, middle) == key;
        for (MidpKey other = 0; other < key; other++)
            sound &= !SDL_HasIntersection(&area, &layout->keys[other]);
    }
    return sound;
}

static void assert_sound(const MidpLayout *layout, const MidpDevice *device)
{
    SDL_Rect room = {0, 0, layout->window.width, layout->status.y};
    bool sound = layout->zoom >= 1 && layout->screen.w == device->screen_width * layout->zoom &&
                 layout->screen.h == device->screen_height * layout->zoom &&
                 is_inside(layout->screen, room) && is_inside(layout->soft_labels[0], room) &&
                 is_inside(layout->soft_labels[1], room);
    if (layout->shape != MIDP_SHAPE_BARE)
        sound &= is_inside(layout->screen, layout->bezel) && is_inside(layout->body, room) &&
                 is_inside(layout->bezel, layout->body) && keys_are_sound(layout);
    ck_assert_msg(sound, "%s in %dx%d", device->name, layout->window.width, layout->window.height);
}

TEST_EACH(every_device_fits_the_desktop_with_its_keypad, desktops)
{
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        MidpLayout layout = midp_layout_for_desktop(device, desktops[_i], 0);
        assert_sound(&layout, device);
        ck_assert_int_ne(layout.shape, MIDP_SHAPE_BARE);
        ck_assert_int_le(layout.window.width, desktops[_i].width);
        ck_assert_int_le(layout.window.height, desktops[_i].height - 64);
    }
}

TEST(every_size_of_window_is_laid_out_soundly)
{
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        MidpSize smallest = midp_layout_smallest_window(device);
        for (int32_t width = smallest.width; width < 2000; width += 67) {
            for (int32_t height = smallest.height; height < 1400; height += 43) {
                MidpLayout layout = midp_layout_for_window(device, (MidpSize){width, height});
                assert_sound(&layout, device);
            }
        }
    }
}

TEST(the_keypad_moves_aside_rather_than_cost_a_zoom)
{
    MidpLayout small = midp_layout_for_desktop(midp_device_find("generic"), laptop, 0);
    ck_assert_int_eq(small.zoom, 2);
    ck_assert_int_eq(small.shape, MIDP_SHAPE_LANDSCAPE);
    MidpLayout large =
        midp_layout_for_desktop(midp_device_find("generic"), (MidpSize){1920, 1080}, 0);
    ck_assert_int_eq(large.zoom, 3);
    ck_assert_int_eq(large.shape, MIDP_SHAPE_PORTRAIT);
}

static const struct {
    int32_t width, height, zoom;
} large_canvases[] = {{680, 340, 2}, {1024, 640, 1}, {1024, 1024, 1}};

TEST_EACH(a_very_large_canvas_has_no_keypad, large_canvases)
{
    MidpDevice device = midp_device_resized(midp_device_find("generic"), large_canvases[_i].width,
                                            large_canvases[_i].height);
    MidpLayout layout = midp_layout_for_desktop(&device, laptop, 0);
    assert_sound(&layout, &device);
    ck_assert_int_eq(layout.shape, MIDP_SHAPE_BARE);
    ck_assert_int_eq(layout.zoom, large_canvases[_i].zoom);
    ck_assert_int_eq(midp_layout_key_at(&layout, (SDL_Point){0, 0}), MIDP_KEY_COUNT);
}

TEST(a_scale_is_obeyed_even_if_it_does_not_fit)
{
    for (int32_t scale = 1; scale <= 16; scale++) {
        MidpLayout layout = midp_layout_for_desktop(midp_device_find("generic"), laptop, scale);
        assert_sound(&layout, midp_device_find("generic"));
        ck_assert_int_eq(layout.zoom, scale);
    }
}

TEST(labels_are_on_the_body_only_where_the_screen_has_no_room)
{
    ck_assert_int_gt(
        midp_layout_for_desktop(midp_device_find("siemens-s55"), laptop, 0).soft_labels[0].w, 0);
    ck_assert_int_eq(
        midp_layout_for_desktop(midp_device_find("nokia-7210"), laptop, 0).soft_labels[0].w, 0);
}

TEST(the_pad_is_divided_by_its_diagonals)
{
    MidpLayout layout = midp_layout_for_desktop(midp_device_find("generic"), laptop, 0);
    SDL_Rect pad = layout.dpad;
    SDL_Point corner = {pad.x + pad.w / 5, pad.y + pad.h / 5};
    ck_assert_int_eq(midp_layout_key_at(&layout, (SDL_Point){corner.x + 3, corner.y}), MIDP_KEY_UP);
    ck_assert_int_eq(midp_layout_key_at(&layout, (SDL_Point){corner.x, corner.y + 3}),
                     MIDP_KEY_LEFT);
}

TEST(a_point_maps_to_the_nearest_pixel_of_the_screen)
{
    MidpLayout layout = midp_layout_for_desktop(midp_device_find("generic"), laptop, 2);
    SDL_Point inside =
        midp_layout_screen_point(&layout, (SDL_Point){layout.screen.x + 5, layout.screen.y + 6});
    ck_assert(inside.x == 2 && inside.y == 3);
    SDL_Point outside = midp_layout_screen_point(&layout, (SDL_Point){-50, 5000});
    ck_assert(outside.x == 0 && outside.y == 223);
}
