#include "panel.h"

#include "screens/screens.h"

#include <stdarg.h>
#include <stdio.h>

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

int32_t fitting_length(const MidpFont *font, const char *text, int32_t columns)
{
    MidpText rest = midp_text_from_string(text);
    int32_t room = columns * midp_font_char_width(font, ' ');
    int32_t length = (int32_t)midp_wrap_line(font, &rest, room, true).length;
    length -= rest.length > 0 && text[length - 1] == ' ';
    return length < columns ? length : columns;
}
