/* How a TextField looks, and where on it the caret is. */
#include "screens/screen.h"
#include "screens/text_field.h"

/* The units from `start` to `end` - 1. The caret may also stand at `end` on the last line. */
typedef struct {
    int32_t number, start, end;
    bool is_last;
} Line;

static const MidpFont *font_of(const MidpTextField *field)
{
    return midp_screen_font(field->item.object.phone);
}

static Line line_from(const MidpTextField *field, int32_t number, int32_t start)
{
    MidpText rest = midp_text_from_units(field->shown + start, field->length - start);
    int32_t room = field->page.right - field->page.left;
    int32_t end = start + (int32_t)midp_wrap_line(font_of(field), &rest, room, true).length;
    bool ends_in_break = end > start && field->shown[end - 1] == '\n';
    return (Line){number, start, end, end == field->length && !ends_in_break};
}

static Line next_line(const MidpTextField *field, Line line)
{
    return line_from(field, line.number + 1, line.end);
}

/* The first line that has this number or this position, or else the last. */
static Line find_line(const MidpTextField *field, int32_t number, int32_t position)
{
    Line line = line_from(field, 0, 0);
    while (!line.is_last && line.number < number && line.end <= position)
        line = next_line(field, line);
    return line;
}

static int32_t x_of(const MidpTextField *field, Line line, int32_t position)
{
    int32_t x = field->page.left;
    for (int32_t index = line.start; index < position; index++)
        x += midp_line_unit_width(font_of(field), field->shown[index]);
    return (int32_t)midp_smaller(x, field->page.right);
}

static void place_caret(MidpTextField *field, Line line, int32_t x)
{
    int32_t left = field->page.left;
    field->taps = 0;
    for (field->caret = line.start; field->caret < line.end - !line.is_last; field->caret++) {
        int32_t width = midp_line_unit_width(font_of(field), field->shown[field->caret]);
        if (x <= left + width / 2)
            break;
        left += width;
    }
    field->caret -= midp_text_field_splits_pair(field, field->caret);
}

MidpReaction midp_text_field_click(MidpItem *item, int32_t x, int32_t y)
{
    MidpTextField *field = (MidpTextField *)item;
    int32_t number = (y - field->page.top) / font_of(field)->height;
    place_caret(field, find_line(field, number, INT32_MAX), x);
    return MIDP_ITEM_MOVED;
}

bool midp_text_field_move_by_line(MidpTextField *field, int32_t direction)
{
    Line line = find_line(field, INT32_MAX, field->caret);
    if (direction < 0 ? line.number == 0 : line.is_last)
        return false;
    place_caret(field, find_line(field, line.number + direction, INT32_MAX),
                x_of(field, line, field->caret));
    return true;
}

/* ---- Drawing ---- */

/* A password shows the letter that is being tapped, or nobody could type one. */
static void mask(MidpTextField *field)
{
    bool is_secret = field->constraints & MIDP_TEXT_FIELD_PASSWORD;
    for (int32_t index = 0; index < field->length; index++) {
        bool is_tapped = field->taps > 0 && index == field->caret - 1;
        field->shown[index] = is_secret && !is_tapped ? '*' : field->units[index];
    }
}

/* A bar, or an underline while the last letter may still change. */
static void draw_caret(const MidpTextField *field, MidpFlow *flow)
{
    Line line = find_line(field, INT32_MAX, field->caret);
    int32_t height = flow->g.font->height, top = field->page.top + line.number * height;
    int32_t x = x_of(field, line, field->caret);
    MidpArea caret = {x - 1, top, x, top + height};
    if (field->taps > 0 && field->caret > line.start)
        caret = (MidpArea){x_of(field, line, field->caret - 1), caret.bottom - 1, x, caret.bottom};
    midp_theme_fill(&flow->g, caret, flow->theme->accent);
    flow->screen->caret_top = line.number == 0 ? field->item.top : top;
    flow->screen->caret_bottom = line.is_last ? flow->y : top + height;
    if (flow->screen->caret_bottom - flow->screen->caret_top >
        midp_screen_body_height(flow->screen)) {
        flow->screen->caret_top = top;
        flow->screen->caret_bottom = top + height;
    }
}

/* A TextBox's field fills the screen. */
static int32_t least_height(const MidpFlow *flow)
{
    if (!midp_screen_cast(&flow->screen->displayable, MIDP_DISPLAYABLE_KIND_TEXT_BOX))
        return 0;
    int32_t frame = flow->right - flow->left - midp_flow_frame_room(flow);
    return midp_screen_body_height(flow->screen) - 2 * flow->y - frame;
}

void midp_text_field_flow(MidpItem *item, MidpFlow *flow)
{
    MidpTextField *field = (MidpTextField *)item;
    int32_t line_height = flow->g.font->height;
    mask(field);
    midp_item_flow_heading(item, flow);
    midp_flow_end_line(flow);

    int32_t top = flow->y;
    field->page = (MidpArea){.right = midp_flow_frame_room(flow)};
    int32_t height = (find_line(field, INT32_MAX, INT32_MAX).number + 1) * line_height;
    field->page = midp_flow_frame(flow, (int32_t)midp_larger(height, least_height(flow)),
                                  midp_item_has_focus(item));
    for (Line line = line_from(field, 0, 0); line.start < field->length;
         line = next_line(field, line))
        midp_line_draw(&flow->g,
                       midp_text_from_units(field->shown + line.start, line.end - line.start),
                       field->page.left, field->page.top + line.number * line_height);
    if (midp_item_has_focus(item))
        draw_caret(field, flow);
    midp_screen_add_stop(flow, item, 0, top);
}
