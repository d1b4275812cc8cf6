/* Word wrapping, and the flow layout that places text, images and frames on a Screen. */
#include "screens/screens.h"

#include "phone/phone.h"

/* Far beyond any real screen, and low enough that no sum overflows. */
enum { MAX_COORDINATE = 1 << 29 };

MidpFlow midp_flow_measuring(const MidpFlow *flow)
{
    MidpFlow copy = *flow;
    copy.g.clip = (MidpArea){0, 0, 0, 0};
    return copy;
}

void midp_flow_end_line(MidpFlow *flow)
{
    midp_flow_skip(flow, 0);
}

void midp_flow_skip(MidpFlow *flow, int32_t height)
{
    flow->y = midp_clamp((int64_t)flow->y + flow->line_height + height, 0, MAX_COORDINATE);
    flow->x = flow->left;
    flow->line_height = 0;
}

static void grow_line(MidpFlow *flow, int32_t height)
{
    flow->line_height = (int32_t)midp_max(flow->line_height, height);
}

/* ---- Text ---- */

enum { FIRST_FULL_WIDTH = 0x2E80 };

static bool is_blank(uint16_t unit)
{
    return unit == ' ' || unit == '\t';
}

int32_t midp_line_unit_width(const MidpFont *font, uint16_t unit)
{
    if (unit == '\n' || unit == '\r')
        return 0;
    return midp_font_char_width(font, is_blank(unit) ? ' ' : unit);
}

static bool is_among(uint16_t unit, const uint16_t *units)
{
    while (*units && *units != unit)
        units++;
    return *units != 0;
}

/* Chinese, Japanese, and the full-width and half-width forms. Korean has spaces between words. */
static bool is_written_without_spaces(uint16_t unit)
{
    return (unit >= FIRST_FULL_WIDTH && unit <= 0x9FFF) || (unit >= 0xF900 && unit <= 0xFAFF) ||
           (unit >= 0xFF01 && unit <= 0xFF9F);
}

/* Such text breaks anywhere, except that punctuation and small kana stay with their neighbour. */
static bool may_break_between(const MidpFont *font, uint16_t before, uint16_t after)
{
    static const uint16_t never_last[] = u"([{‘“〈《「『【〔〖（［｛｢";
    static const uint16_t never_first[] =
        u")]},.!?:;%’”…‥、。々〉》」』】〕〗・ー〜～！％），．：；？］｝｡｣､･ｰﾞﾟ゛゜ゝゞヽヾ"
        u"ぁぃぅぇぉっゃゅょァィゥェォッャュョｧｨｩｪｫｯｬｭｮ";
    return (is_written_without_spaces(before) || is_written_without_spaces(after)) &&
           font->object.phone->model->has_world_font && !is_among(before, never_last) &&
           !is_among(after, never_first);
}

static int64_t units_that_fit(const MidpFont *font, MidpText text, int64_t room, bool must_take)
{
    int64_t count = 0, whole_words = 0;
    for (uint16_t before = 0, unit; text.length > 0; count++, before = unit) {
        unit = midp_text_next(&text);
        if (unit == '\n')
            return count + 1;
        if (may_break_between(font, before, unit))
            whole_words = count;
        room -= midp_line_unit_width(font, unit);
        if (room < 0 && !is_blank(unit) && unit != '\r')
            return whole_words > 0 || !must_take ? whole_words : midp_max(count, 1);
        if (is_blank(unit))
            whole_words = count + 1;
    }
    return count;
}

MidpText midp_wrap_line(const MidpFont *font, MidpText *text, int32_t room, bool must_take)
{
    MidpText line = *text;
    line.length = units_that_fit(font, line, room, must_take);
    for (int64_t count = 0; count < line.length; count++)
        midp_text_next(text);
    return line;
}

/* Marks that take no room are drawn together with their letter. */
static void skip_marks(const MidpFont *font, MidpText *text)
{
    for (MidpText rest = *text; rest.length > 0; *text = rest) {
        uint16_t unit = midp_text_next(&rest);
        if (!midp_is_combining_mark(unit) || midp_font_char_width(font, unit) > 0)
            break;
    }
}

int32_t midp_line_draw(MidpGraphics *g, MidpText line, int32_t x, int32_t y)
{
    bool is_visible =
        !midp_area_is_empty(midp_graphics_visible(g, x, y, MAX_COORDINATE, g->font->height));
    while (line.length > 0 && x < MAX_COORDINATE) {
        MidpText letter = line;
        uint16_t unit = midp_text_next(&line);
        int32_t width = midp_line_unit_width(g->font, unit);
        skip_marks(g->font, &line);
        letter.length -= line.length;
        if (is_visible && width > 0 && !is_blank(unit))
            midp_graphics_draw_text(g, letter, x, y, 0);
        x += width;
    }
    return x;
}

static bool ends_in_break(MidpText line)
{
    uint16_t last = 0;
    while (line.length > 0)
        last = midp_text_next(&line);
    return last == '\n';
}

/* Full-width glyphs fill the whole height of some fonts, so such a line gets a row as its gap. */
static int32_t height_of(const MidpFont *font, MidpText line)
{
    const MidpGlyphSet *set = font->glyphs;
    if (font->object.phone->model->has_world_font && set->cjk.height == font->height)
        while (line.length > 0)
            if (midp_text_next(&line) >= FIRST_FULL_WIDTH)
                return font->height + 1;
    return font->height;
}

void midp_flow_text(MidpFlow *flow, const char *string)
{
    const MidpFont *font = flow->g.font;
    for (MidpText text = midp_text_from_string(string ? string : ""); text.length > 0;) {
        bool is_line_empty = flow->line_height == 0;
        MidpText line = midp_wrap_line(font, &text, flow->right - flow->x, is_line_empty);
        flow->x = midp_line_draw(&flow->g, line, flow->x, flow->y);
        grow_line(flow, height_of(font, line));
        if (text.length > 0 || ends_in_break(line))
            midp_flow_end_line(flow);
    }
}

void midp_flow_label(MidpFlow *flow, const char *label)
{
    const MidpFont *font = flow->g.font;
    flow->g.font = midp_font_system(flow->g.object.phone, MIDP_FONT_STYLE_BOLD, font->size);
    midp_flow_text(flow, label);
    flow->g.font = font;
}

/* ---- Pictures ---- */

void midp_flow_image(MidpFlow *flow, const MidpImage *image)
{
    if (!image)
        return;
    if (flow->x > flow->left && image->surface.width > flow->right - flow->x)
        midp_flow_end_line(flow);
    midp_graphics_draw_image(&flow->g, image, flow->x, flow->y, 0);
    flow->x += image->surface.width;
    grow_line(flow, image->surface.height);
}

/* The frame is two pixels thick when it has the focus, which shows without colour too. */
static int32_t frame_inset(const MidpFlow *flow)
{
    return 2 + flow->padding;
}

int32_t midp_flow_frame_room(const MidpFlow *flow)
{
    return flow->right - flow->left - 2 * frame_inset(flow);
}

static MidpArea shrunk(MidpArea area, int32_t by)
{
    return (MidpArea){area.left + by, area.top + by, area.right - by, area.bottom - by};
}

MidpArea midp_flow_frame(MidpFlow *flow, int32_t inner_height, bool has_focus)
{
    midp_flow_end_line(flow);
    int32_t height = inner_height + 2 * frame_inset(flow);
    MidpArea frame = {flow->left, flow->y, flow->right, flow->y + height};
    if (has_focus)
        midp_theme_fill(&flow->g, frame, flow->theme->focus);
    midp_theme_fill(&flow->g, shrunk(frame, 1),
                    has_focus ? flow->theme->accent : flow->theme->faint);
    midp_theme_fill(&flow->g, shrunk(frame, 2), flow->theme->paper);
    midp_graphics_set_color(&flow->g, flow->theme->ink);
    midp_flow_skip(flow, height);
    return shrunk(frame, frame_inset(flow));
}
