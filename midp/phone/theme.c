/* The phone's own parts of the screen: their colours, the title, and the soft keys' labels. */
#include "phone/phone.h"

enum { MARGIN = 2 };

const MidpTheme *midp_theme(const MidpPhone *phone)
{
    static const MidpTheme color = {0xFFFFFF, 0x000000, 0x224488, 0xFFFFFF,
                                    0xFFCC55, 0x000000, 0x224488, 0x999999};
    static const MidpTheme plain = {0xFFFFFF, 0x000000, 0xFFFFFF, 0x000000,
                                    0x000000, 0xFFFFFF, 0x000000, 0x000000};
    return midp_display_is_color(phone->display) ? &color : &plain;
}

static const MidpFont *bar_font(const MidpPhone *phone, int32_t bar_height)
{
    const MidpFont *medium = midp_font_system(phone, MIDP_FONT_STYLE_BOLD, MIDP_FONT_SIZE_MEDIUM);
    if (medium->height < bar_height && phone->device.screen_width > 101)
        return medium;
    return midp_font_system(phone, MIDP_FONT_STYLE_PLAIN, MIDP_FONT_SIZE_SMALL);
}

MidpArea midp_theme_screen_area(const MidpPhone *phone)
{
    const MidpDevice *device = &phone->device;
    int32_t bottom = device->canvas.y + device->canvas.height;
    if (bottom == device->screen_height)
        bottom -= bar_font(phone, 0)->height + 2;
    return (MidpArea){0, 0, device->screen_width, (int32_t)midp_max(bottom, 1)};
}

void midp_theme_fill(MidpGraphics *g, MidpArea area, int32_t color)
{
    midp_graphics_set_color(g, color);
    midp_graphics_fill_rect(g, area.left, area.top, area.right - area.left, area.bottom - area.top);
}

/* As much of the text as fits. */
static MidpText cut_to_width(const MidpFont *font, MidpText text, int32_t room)
{
    MidpText rest = text;
    for (text.length = 0; rest.length > 0; text.length++) {
        room -= midp_font_char_width(font, midp_text_next(&rest));
        if (room < 0)
            break;
    }
    return text;
}

void midp_theme_draw_label(MidpGraphics *g, const char *label, MidpArea area, int32_t anchor)
{
    const MidpFont *font = g->font;
    int32_t room = area.right - area.left;
    MidpText text = midp_text_from_string(label ? label : "");
    MidpText dots = midp_text_from_string(midp_font_text_width(font, text) > room ? ".." : "");
    text = cut_to_width(font, text, room - midp_font_text_width(font, dots));

    int32_t width = midp_font_text_width(font, text);
    int32_t spare = room - width - midp_font_text_width(font, dots);
    int32_t x = area.left - (int32_t)midp_anchored_left(anchor, 0, spare);
    int32_t y = (area.top + area.bottom - font->height + 1) / 2;
    midp_graphics_draw_text(g, text, x, y, 0);
    midp_graphics_draw_text(g, dots, x + width, y, 0);
}

void midp_theme_start_bar(MidpGraphics *g, MidpArea bar, int32_t edge)
{
    MidpPhone *phone = g->object.phone;
    const MidpTheme *theme = midp_theme(phone);
    midp_graphics_reset(g, bar);
    midp_theme_fill(g, bar, theme->bar);
    midp_graphics_set_color(g, theme->bar_ink);
    if (theme->bar == theme->paper)
        midp_graphics_draw_line(g, bar.left, edge, bar.right, edge);
    midp_graphics_set_font(g, bar_font(phone, bar.bottom - bar.top));
}

static void draw_soft_keys(MidpGraphics *g, const MidpDisplayable *displayable, MidpArea bar)
{
    const char *left = midp_soft_key(displayable, MIDP_KEY_SOFT1).label;
    const char *right = midp_soft_key(displayable, MIDP_KEY_SOFT2).label;
    midp_theme_start_bar(g, bar, bar.top);

    /* A label may reach past the middle, as far as the other leaves it room. */
    int32_t left_needs = midp_font_text_width(g->font, midp_text_from_string(left ? left : ""));
    int32_t right_needs = midp_font_text_width(g->font, midp_text_from_string(right ? right : ""));
    int32_t room = bar.right - 4 * MARGIN, left_gets = room / 2;
    if (left_needs < room / 2)
        left_gets = left_needs;
    else if (right_needs < room / 2)
        left_gets = room - right_needs;
    midp_theme_draw_label(g, left, (MidpArea){MARGIN, bar.top + 1, MARGIN + left_gets, bar.bottom},
                          MIDP_GRAPHICS_LEFT);
    midp_theme_draw_label(
        g, right, (MidpArea){3 * MARGIN + left_gets, bar.top + 1, bar.right - MARGIN, bar.bottom},
        MIDP_GRAPHICS_RIGHT);
}

void midp_theme_draw_bars(const MidpDisplayable *displayable)
{
    MidpPhone *phone = displayable->object.phone;
    MidpSurface screen = phone->display->screen;
    MidpGraphics g = midp_graphics_on(phone, screen);
    MidpArea title = {0, 0, screen.width, displayable->area.top};
    midp_theme_start_bar(&g, title, title.bottom - 1);
    midp_theme_draw_label(&g, phone->midlet->descriptor->name, title, MIDP_GRAPHICS_HCENTER);
    draw_soft_keys(&g, displayable,
                   (MidpArea){0, displayable->area.bottom, screen.width, screen.height});
}

void midp_theme_draw_incoming_call(MidpPhone *phone)
{
    MidpGraphics g = midp_graphics_on(phone, phone->display->screen);
    midp_theme_fill(&g, g.clip, midp_theme(phone)->bar);
    midp_graphics_set_color(&g, midp_theme(phone)->bar_ink);
    midp_graphics_set_font(&g,
                           midp_font_system(phone, MIDP_FONT_STYLE_BOLD, MIDP_FONT_SIZE_MEDIUM));
    midp_theme_draw_label(&g, "Incoming call", g.clip, MIDP_GRAPHICS_HCENTER);
}
