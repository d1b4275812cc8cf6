#include "screens/user.h"

#include "base/base.h"

const char *const test_devices[] = {"generic", "nokia-7650", "nokia-7210", "nokia-3410", "minimum"};

Rig *open_rig_on(const MidpDevice *device)
{
    Rig *rig = rig_open((Scenario){.settings.device = device, .shown = true, .untraced = true});
    pass_time(rig, 1);
    return rig;
}

Rig *open_rig(const char *device)
{
    return open_rig_on(midp_device_find(device ? device : "generic"));
}

void pass_time(Rig *rig, int64_t milliseconds)
{
    rig_run(rig, midp_phone_time(rig->phone) + milliseconds);
}

void show(Rig *rig, void *screen)
{
    midp_display_set_current(rig->display, screen);
    pass_time(rig, 1);
}

static MidpStatus note_change(void *context, MidpItem *item)
{
    ck_assert_ptr_nonnull(item);
    return rig_note(context, "changed");
}

MidpForm *show_item(Rig *rig, void *item)
{
    MidpForm *form;
    ASSERT_OK(midp_form_new(rig->phone, "Form", &form));
    ASSERT_OK(midp_form_append(form, item, NULL));
    midp_form_set_item_state_listener(form, note_change, rig);
    show(rig, form);
    return form;
}

static MidpStatus note_command(void *context, MidpCommand *command, MidpDisplayable *displayable)
{
    Rig *rig = context;
    ck_assert(midp_displayable_is_shown(displayable));
    bool is_select = command == MIDP_LIST_SELECT_COMMAND(rig->phone);
    return rig_note(rig, "%s", is_select ? "SELECT" : midp_command_get_label(command));
}

void note_commands(Rig *rig, void *screen)
{
    ASSERT_OK(midp_displayable_set_command_listener(screen, note_command, rig));
}

MidpCommand *add_command(Rig *rig, void *screen, const char *label, int32_t type)
{
    MidpCommand *command;
    ASSERT_OK(midp_command_new(rig->phone, label, type, 1, &command));
    ASSERT_OK(midp_displayable_add_command(screen, command));
    midp_release(command);
    note_commands(rig, screen);
    return command;
}

/* ---- Hands ---- */

static void send(Rig *rig, MidpInput input, int64_t then_wait)
{
    input.time = midp_phone_time(rig->phone);
    ASSERT_OK(midp_phone_send(rig->phone, input));
    pass_time(rig, then_wait);
}

void hold(Rig *rig, MidpKey key, int64_t milliseconds)
{
    send(rig, (MidpInput){.kind = MIDP_INPUT_PRESS, .key = key}, milliseconds);
    send(rig, (MidpInput){.kind = MIDP_INPUT_RELEASE, .key = key}, 2);
}

void press(Rig *rig, const char *keys)
{
    static const char letters[] = "0123456789*#UDLRF<>";
    for (; *keys; keys++)
        hold(rig, (MidpKey)(strchr(letters, *keys) - letters), 2);
}

void type(Rig *rig, const char *text)
{
    for (MidpText rest = midp_text_from_string(text); rest.length > 0;)
        send(rig, (MidpInput){.kind = MIDP_INPUT_TEXT, .character = midp_text_next(&rest)}, 2);
}

void point(Rig *rig, MidpInputKind kind, int32_t x, int32_t y)
{
    send(rig, (MidpInput){.kind = kind, .x = x, .y = y}, 2);
}

void click(Rig *rig, int32_t x, int32_t y)
{
    point(rig, MIDP_INPUT_POINTER_PRESS, x, y);
    point(rig, MIDP_INPUT_POINTER_RELEASE, x, y);
}

void click_on(Rig *rig, const char *text)
{
    TextMatch match = look_for(rig, text);
    ck_assert_msg(match.is_found, "cannot see %s", text);
    click(rig, match.x, match.y + 4);
}

/* ---- Eyes ---- */

static uint32_t color_at(MidpPixels pixels, int32_t x, int32_t y)
{
    return pixels.pixels[y * pixels.stride + x] & 0xFFFFFF;
}

/* The ink has one colour, which nothing between it has. `first` is the first pixel of ink. */
static TextMatch compare(MidpPixels screen, MidpPixels text, int32_t first, int32_t x, int32_t y)
{
    uint32_t ink = color_at(screen, x + first % text.width, y + first / text.width);
    for (int32_t index = first - first % text.width; index < text.width * text.height; index++) {
        int32_t across = index % text.width, down = index / text.width;
        if ((color_at(screen, x + across, y + down) == ink) != (color_at(text, across, down) == 0))
            return (TextMatch){.is_found = false};
    }
    return (TextMatch){true, x, y, ink};
}

static TextMatch search(MidpPixels screen, MidpPixels text)
{
    int32_t first = 0, last = text.width * text.height - 1;
    while (color_at(text, first % text.width, first / text.width) != 0)
        first++;
    while (color_at(text, last % text.width, last / text.width) != 0)
        last--;
    text.height = last / text.width + 1;
    TextMatch match = {.is_found = false};
    for (int32_t y = 0; y + text.height <= screen.height; y++)
        for (int32_t x = 0; x + text.width <= screen.width && !match.is_found; x++)
            match = compare(screen, text, first, x, y);
    return match;
}

static TextMatch look_in_font(Rig *rig, const char *text, int32_t style, int32_t size)
{
    const MidpFont *font;
    MidpImage *image;
    MidpGraphics *g;
    int32_t width;
    ASSERT_OK(midp_font_get_font(rig->phone, MIDP_FONT_FACE_SYSTEM, style, size, &font));
    ASSERT_OK(midp_font_string_width(font, text, &width));
    ASSERT_OK(
        midp_image_create_image_with_size(rig->phone, width, midp_font_get_height(font), &image));
    ASSERT_OK(midp_image_get_graphics(image, &g));
    midp_graphics_set_font(g, font);
    ASSERT_OK(midp_graphics_draw_string(g, text, 0, 0, 0));
    TextMatch match = search(midp_inspect_screen(rig->phone), midp_inspect_image(image));
    midp_release(g);
    midp_release(image);
    return match;
}

TextMatch look_for(Rig *rig, const char *text)
{
    pass_time(rig, 1);
    TextMatch match = {.is_found = false};
    for (int font = 0; font < 4 && !match.is_found; font++)
        match = look_in_font(rig, text, font & 2 ? MIDP_FONT_STYLE_BOLD : MIDP_FONT_STYLE_PLAIN,
                             font & 1 ? MIDP_FONT_SIZE_SMALL : MIDP_FONT_SIZE_MEDIUM);
    return match;
}

int count_pixels(Rig *rig, uint32_t color)
{
    pass_time(rig, 1);
    MidpPixels screen = midp_inspect_screen(rig->phone);
    int count = 0;
    for (int32_t y = 0; y < screen.height; y++)
        for (int32_t x = 0; x < screen.width; x++)
            count += color_at(screen, x, y) == color;
    return count;
}

/* ---- Images ---- */

MidpImage *block(Rig *rig, int32_t width, int32_t height)
{
    MidpImage *sheet, *image;
    MidpGraphics *g;
    ASSERT_OK(midp_image_create_image_with_size(rig->phone, width, height, &sheet));
    ASSERT_OK(midp_image_get_graphics(sheet, &g));
    midp_graphics_set_color(g, BLOCK_COLOR);
    midp_graphics_fill_rect(g, 0, 0, width, height);
    ASSERT_OK(midp_image_create_image_from_image(rig->phone, sheet, &image));
    midp_release(g);
    midp_release(sheet);
    return image;
}

MidpImage *mutable_image(Rig *rig)
{
    MidpImage *image;
    ASSERT_OK(midp_image_create_image_with_size(rig->phone, 4, 4, &image));
    return image;
}
