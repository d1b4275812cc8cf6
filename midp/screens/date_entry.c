/* How a DateField looks, and what its keys do. UP and DOWN belong to the Form until FIRE begins the
 * editing. */
#include "cldc/calendar.h"
#include "phone/state.h"
#include "screens/date_field.h"
#include "screens/screen.h"

#include <stdio.h>

static const struct {
    const char *separator, *blank;
    int32_t digits, least, greatest;
} parts[MIDP_PART_COUNT] = {
    {"", "yyyy", 4, 1, 9999}, {"-", "mm", 2, 1, 12}, {"-", "dd", 2, 1, 31},
    {"", "hh", 2, 0, 23},     {":", "mm", 2, 0, 59},
};

typedef struct {
    int32_t of[MIDP_PART_COUNT];
} Numbers;

static Numbers numbers_of(const MidpDateField *field)
{
    int64_t time = midp_date_field_local_time(field);
    MidpDay day = midp_day_from_number(midp_floor_divide(time, MIDP_DAY));
    int32_t minutes = (int32_t)(midp_floor_remainder(time, MIDP_DAY) / MIDP_MINUTE);
    return (Numbers){{day.year, day.month, day.day, minutes / 60, minutes % 60}};
}

static int32_t greatest(Numbers numbers, MidpDatePart part)
{
    if (part == MIDP_PART_DAY)
        return midp_days_in_month(numbers.of[MIDP_PART_YEAR], numbers.of[MIDP_PART_MONTH]);
    return parts[part].greatest;
}

static MidpReaction set_part(MidpDateField *field, int32_t value)
{
    int64_t before = field->date;
    Numbers numbers = numbers_of(field);
    int32_t *of = numbers.of;
    of[field->part] = midp_clamp(value, parts[field->part].least, greatest(numbers, field->part));
    MidpDay day = {of[MIDP_PART_YEAR], of[MIDP_PART_MONTH],
                   midp_clamp(of[MIDP_PART_DAY], 1, greatest(numbers, MIDP_PART_DAY))};
    int64_t minutes = of[MIDP_PART_HOUR] * 60 + of[MIDP_PART_MINUTE];
    midp_date_field_set_local_time(field, midp_day_number(day) * MIDP_DAY + minutes * MIDP_MINUTE);
    return field->date == before ? MIDP_ITEM_MOVED : MIDP_ITEM_CHANGED;
}

static MidpDatePart first_part(const MidpDateField *field)
{
    return field->mode == MIDP_DATE_FIELD_TIME ? MIDP_PART_HOUR : MIDP_PART_YEAR;
}

static MidpDatePart last_part(const MidpDateField *field)
{
    return field->mode == MIDP_DATE_FIELD_DATE ? MIDP_PART_DAY : MIDP_PART_MINUTE;
}

/* ---- Drawing ---- */

static int32_t draw_part(MidpDateField *field, MidpFlow *flow, MidpDatePart part, int32_t x,
                         int32_t y)
{
    MidpGraphics *g = &flow->g;
    bool is_chosen = field->is_editing && part == field->part;
    char text[16];
    if (is_chosen && field->digits_typed > 0)
        snprintf(text, sizeof text, "%0*d%.*s", field->digits_typed, field->typed,
                 parts[part].digits - field->digits_typed, "____");
    else
        snprintf(text, sizeof text, "%0*d", parts[part].digits, numbers_of(field).of[part]);
    MidpText shown = midp_text_from_string(field->has_value ? text : parts[part].blank);

    midp_graphics_set_color(g, field->has_value ? flow->theme->ink : flow->theme->faint);
    x = midp_line_draw(g, midp_text_from_string(parts[part].separator), x, y) + 1;
    MidpArea area = {x - 1, y, x + midp_font_text_width(g->font, shown), y + g->font->height};
    field->part_areas[part] = area;
    if (is_chosen) {
        midp_theme_fill(g, area, flow->theme->focus);
        midp_graphics_set_color(g, flow->theme->focus_ink);
    }
    return midp_line_draw(g, shown, x, y) + 1;
}

static void flow_date(MidpItem *item, MidpFlow *flow)
{
    MidpDateField *field = (MidpDateField *)item;
    int32_t height = flow->g.font->height, lines = field->mode == MIDP_DATE_FIELD_DATE_TIME ? 2 : 1;
    midp_item_flow_heading(item, flow);
    midp_flow_end_line(flow);
    int32_t top = flow->y;
    MidpArea page = midp_flow_frame(flow, lines * height, midp_item_has_focus(item));
    int32_t x = page.left;
    for (MidpDatePart part = first_part(field); part <= last_part(field); part++) {
        int32_t y = part < MIDP_PART_HOUR ? page.top : page.bottom - height;
        x = draw_part(field, flow, part, part == MIDP_PART_HOUR ? page.left : x, y);
    }
    field->buttons =
        (MidpArea){page.right - 2 * height, page.bottom - height, page.right, page.bottom};
    if (field->is_editing) {
        midp_graphics_set_color(&flow->g, flow->theme->accent);
        midp_theme_draw_label(&flow->g, "- +", field->buttons, MIDP_GRAPHICS_HCENTER);
    }
    midp_screen_add_stop(flow, item, 0, top);
}

/* ---- Editing ---- */

static void choose_part(MidpDateField *field, int32_t part)
{
    field->part =
        (MidpDatePart)midp_clamp(part, (int32_t)first_part(field), (int32_t)last_part(field));
    field->digits_typed = 0;
}

/* A field with no value starts from now. */
static MidpReaction begin_editing(MidpDateField *field)
{
    bool had_value = field->has_value;
    if (!had_value)
        midp_date_field_set_local_time(field, midp_phone_date(field->item.object.phone) +
                                                  field->raw_offset);
    field->is_editing = true;
    choose_part(field, 0);
    return had_value ? MIDP_ITEM_MOVED : MIDP_ITEM_CHANGED;
}

static MidpReaction turn(MidpDateField *field, int32_t by)
{
    Numbers numbers = numbers_of(field);
    int32_t least = parts[field->part].least, range = greatest(numbers, field->part) - least + 1;
    field->digits_typed = 0;
    return set_part(
        field, least + (int32_t)midp_floor_remainder(numbers.of[field->part] + by - least, range));
}

static MidpReaction type_digit(MidpDateField *field, int32_t digit)
{
    field->typed = (field->digits_typed > 0 ? 10 * field->typed : 0) + digit;
    if (++field->digits_typed < parts[field->part].digits)
        return MIDP_ITEM_MOVED;
    MidpReaction reaction = set_part(field, field->typed);
    choose_part(field, (int32_t)field->part + 1);
    return reaction;
}

static void rest(MidpItem *item, bool is_leaving)
{
    ((MidpDateField *)item)->is_editing &= !is_leaving;
}

/* One digit is enough for any part but the year, if the user then moves on. */
static MidpReaction move_to_part(MidpDateField *field, int32_t part)
{
    bool is_half_typed = field->digits_typed > 0 && field->part != MIDP_PART_YEAR;
    MidpReaction reaction = is_half_typed ? set_part(field, field->typed) : MIDP_ITEM_MOVED;
    choose_part(field, part);
    return reaction;
}

static MidpReaction editing_key(MidpDateField *field, MidpKey which)
{
    if (which <= MIDP_KEY_9)
        return type_digit(field, (int32_t)which);
    if (which == MIDP_KEY_UP || which == MIDP_KEY_DOWN)
        return turn(field, which == MIDP_KEY_UP ? 1 : -1);
    if (which == MIDP_KEY_LEFT || which == MIDP_KEY_RIGHT)
        return move_to_part(field, (int32_t)field->part + (which == MIDP_KEY_LEFT ? -1 : 1));
    if (which != MIDP_KEY_FIRE && which != MIDP_KEY_STAR)
        return MIDP_ITEM_IGNORED;
    field->is_editing = false;
    if (which == MIDP_KEY_FIRE)
        return move_to_part(field, 0);
    field->has_value = false;
    return MIDP_ITEM_CHANGED;
}

static MidpReaction key(MidpItem *item, MidpKey which, bool is_repeat)
{
    MidpDateField *field = (MidpDateField *)item;
    bool is_arrow = MIDP_KEY_UP <= which && which <= MIDP_KEY_RIGHT;
    if (field->is_editing)
        return is_repeat && !is_arrow ? MIDP_ITEM_MOVED : editing_key(field, which);
    bool begins = midp_key_as_arrow(which) == MIDP_KEY_FIRE && !is_repeat;
    return begins ? begin_editing(field) : MIDP_ITEM_IGNORED;
}

static bool is_inside(MidpArea area, int32_t x, int32_t y)
{
    return !midp_area_is_empty(midp_area_within(area, x, y, 1, 1));
}

static MidpReaction click(MidpItem *item, int32_t x, int32_t y)
{
    MidpDateField *field = (MidpDateField *)item;
    if (field->is_editing && is_inside(field->buttons, x, y))
        return turn(field, 2 * x < field->buttons.left + field->buttons.right ? -1 : 1);
    MidpReaction reaction = field->is_editing ? MIDP_ITEM_MOVED : begin_editing(field);
    for (MidpDatePart part = first_part(field); part <= last_part(field); part++)
        if (is_inside(field->part_areas[part], x, y))
            choose_part(field, (int32_t)part);
    return reaction;
}

static const char *fire_label(const MidpItem *item)
{
    return ((const MidpDateField *)item)->is_editing ? "Done" : "Edit";
}

const MidpItemMethods midp_date_field_methods = {.kind = MIDP_ITEM_KIND_DATE_FIELD,
                                                 .flow = flow_date,
                                                 .key = key,
                                                 .click = click,
                                                 .rest = rest,
                                                 .fire_label = fire_label};
