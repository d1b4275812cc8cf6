#include "panel.h"

#include "screens/screens.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

MidpStatus fonts_load(MidpPhone *phone, Fonts *fonts)
{
    const int32_t face = MIDP_FONT_FACE_MONOSPACE;
    MIDP_TRY(midp_font_get_font(phone, face, MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_SMALL,
                                &fonts->small));
    MIDP_TRY(midp_font_get_font(phone, face, MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_MEDIUM,
                                &fonts->medium));
    return midp_font_get_font(phone, face, MIDP_FONT_STYLE_BOLD, MIDP_FONT_SIZE_LARGE,
                              &fonts->large);
}

void pen_open(Pen pen, ActorBox panel, int32_t color)
{
    midp_graphics_translate(pen.g, panel.x - midp_graphics_get_translate_x(pen.g),
                            panel.y - midp_graphics_get_translate_y(pen.g));
    midp_graphics_set_clip(pen.g, 0, 0, panel.w, panel.h);
    pen_fill(pen, color, (ActorBox){0, 0, panel.w, panel.h});
}

void pen_fill(Pen pen, int32_t color, ActorBox box)
{
    midp_graphics_set_color(pen.g, color);
    midp_graphics_fill_rect(pen.g, box.x, box.y, box.w, box.h);
}

void pen_outline(Pen pen, int32_t color, ActorBox box)
{
    midp_graphics_set_color(pen.g, color);
    midp_graphics_draw_rect(pen.g, box.x, box.y, box.w - (box.w > 0), box.h - (box.h > 0));
}

void pen_style(Pen pen, const MidpFont *font, int32_t color)
{
    midp_graphics_set_font(pen.g, font);
    midp_graphics_set_color(pen.g, color);
}

void pen_print(Pen pen, int32_t x, int32_t y, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    /* It fails only for a NULL string or a bad anchor. */
    (void)midp_graphics_draw_string(pen.g, text, x, y, MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT);
}

int32_t pen_wrap(Pen pen, int32_t y, int32_t color, const char *text)
{
    int32_t room = midp_graphics_get_clip_width(pen.g) - 2 * INSET;
    pen_style(pen, pen.fonts->medium, color);
    for (; *text; y += MEDIUM_HEIGHT) {
        MidpText rest = midp_text_from_string(text);
        int32_t length = (int32_t)midp_wrap_line(pen.fonts->medium, &rest, room, true).length;
        length -= text[length - 1] == ' ';
        pen_print(pen, INSET, y, "%.*s", length, text);
        text += length + (text[length] == ' ');
    }
    return y;
}

int32_t text_width(const char *text)
{
    return (int32_t)strlen(text) * LETTER_WIDTH;
}
