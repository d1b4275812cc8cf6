#include "host/window/scene.h"
#include "support/rig.h"

#include <stdio.h>

enum { ROWS = 16, DESCRIPTION_WIDTH = 160 };

/* Every page as "[heading] keys: text; keys: text; ", having checked that each line fits. */
static const char *whole_help(MidpScene scene)
{
    static char text[8192];
    char *end = text;
    MidpPainter painter;
    ASSERT_OK(midp_painter_open(&painter));
    scene.device = scene.device ? scene.device : midp_device_find("generic");
    MidpHelpPage page;
    do {
        scene.help_page++;
        page = midp_help_page(&painter, &(MidpLayout){0}, &scene, ROWS);
        ck_assert(page.line_count > 0 && page.line_count <= ROWS);
        end += snprintf(end, 64, "[%s] ", page.heading);
        for (const MidpHelpLine *line = page.lines; line < page.lines + page.line_count; line++) {
            int32_t keys = midp_painter_text_width(&painter, MIDP_UI_FONT_BOLD, line->keys);
            int32_t description =
                midp_painter_text_width(&painter, MIDP_UI_FONT_PLAIN, line->description);
            ck_assert_msg(keys <= MIDP_HELP_KEYS_WIDTH && description <= DESCRIPTION_WIDTH,
                          "%s: %s", line->keys, line->description);
            end += snprintf(end, 128, "%s: %s; ", line->keys, line->description);
        }
    } while (scene.help_page < page.page_count);
    midp_painter_close(&painter);
    return text;
}

TEST(every_action_is_on_some_page_and_a_controller_has_its_own)
{
    MidpBindings bindings;
    midp_bindings_set_defaults(&bindings);
    const char *help = whole_help((MidpScene){.bindings = &bindings});
    for (MidpAction action = MIDP_ACTION_PAUSE; action < MIDP_ACTION_COUNT; action++)
        ASSERT_HAS(help, midp_action_info(action)->help);
    ASSERT_HAS(help, "[Keys] Arrows: Navigation pad; ");
    ASSERT_HAS(help, "0 to 9: Number keys; ");
    ASSERT_LACKS(help, "Controller");
    help = whole_help((MidpScene){.bindings = &bindings, .has_controller = true});
    ASSERT_HAS(help, "[Controller] D-pad, left stick: Navigation pad; A: Fire; ");
}

TEST(the_send_and_end_keys_are_listed_on_a_device_that_has_them)
{
    MidpBindings bindings;
    midp_bindings_set_defaults(&bindings);
    MidpScene scene = {.bindings = &bindings};
    ASSERT_LACKS(whole_help(scene), "Send key");
    scene.device = midp_device_find("nokia-3410");
    ASSERT_HAS(whole_help(scene), "Tab, C: Send key; Backspace, E: End key; ");
}

TEST(the_help_shows_the_bindings_in_force)
{
    static const MidpBinding changes[] = {
        {{false, SDLK_w}, {MIDP_ACTION_PHONE_KEY, .key = MIDP_KEY_UP}},
        {{false, SDLK_1}, {MIDP_ACTION_PHONE_KEY, .code = -11}},
        {{false, SDLK_F12}, {.action = MIDP_ACTION_NONE}}};
    MidpBindings bindings;
    midp_bindings_set_defaults(&bindings);
    for (int index = 0; index < COUNT(changes); index++)
        ck_assert(midp_bindings_set(&bindings, changes[index]));
    const char *help = whole_help((MidpScene){.bindings = &bindings});
    ASSERT_HAS(help, "W, Up: Up; Down: Down; ");
    ASSERT_HAS(help, " F2: Right soft key; ");
    ASSERT_HAS(help, "; Keypad 1: 1; ");
    ASSERT_HAS(help, " 1: Key code -11; ");
    ASSERT_LACKS(help, "screenshot");

    help = whole_help((MidpScene){.bindings = &bindings, .typing = true});
    ASSERT_HAS(help, " F1: Left soft key; ");
    ASSERT_LACKS(help, "Key code");
}

TEST(the_help_fits_the_smallest_window_of_every_device)
{
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        MidpLayout layout = midp_layout_for_window(device, midp_layout_smallest_window(device));
        SDL_Rect area = midp_help_area(&layout);
        ck_assert(area.x >= 0 && area.x + area.w <= layout.window.width);
        ck_assert(area.y >= 0 && area.y + area.h <= layout.status.y);
    }
}
