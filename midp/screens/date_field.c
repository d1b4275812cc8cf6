/* DateField: its value, how it is drawn, and how the user edits it. UP and DOWN belong to the Form
 * until FIRE begins the editing. */
#include <midp/date_field.h>

#include "phone/phone.h"
#include "screens/screens.h"

#include <stdio.h>

/* Some 146 million years. It leaves room for any zone's offset. */
#define MAX_DATE (INT64_MAX / 2)

typedef enum {
    PART_YEAR,
    PART_MONTH,
    PART_DAY,
    PART_HOUR,
    PART_MINUTE,
    PART_COUNT,
} Part;

struct MidpDateField {
    MidpItem item;
    int32_t mode, raw_offset;
    bool has_value;
    int64_t date;

    bool is_editing;
    Part part;
    int32_t typed, digits_typed;              /* into that part so far */
    MidpArea part_areas[PART_COUNT], buttons; /* as of the last layout */
};

static const struct {
    const char *separator, *blank;
    int32_t digits, min, max;
} parts[PART_COUNT] = {
    {"", "yyyy", 4, 1, 9999}, {"-", "mm", 2, 1, 12}, {"-", "dd", 2, 1, 31},
    {"", "hh", 2, 0, 23},     {":", "mm", 2, 0, 59},
};

/* ---- The value ---- */

/* The value as a clock in the field's time zone reads it. */
static int64_t local_time(const MidpDateField *field)
{
    return field->date + field->raw_offset;
}

/* Drops the parts that the field's mode lacks. */
static void set_local_time(MidpDateField *field, int64_t time)
{
    if (field->mode == MIDP_DATE_FIELD_TIME)
        time = midp_floor_remainder(time, MIDP_DAY);
    time -=
        midp_floor_remainder(time, field->mode == MIDP_DATE_FIELD_DATE ? MIDP_DAY : MIDP_MINUTE);
    field->date = time - field->raw_offset;
    field->has_value = true;
}

typedef struct {
    int32_t of[PART_COUNT];
} Numbers;

static Numbers numbers_of(const MidpDateField *field)
{
    int64_t time = local_time(field);
    MidpDay day = midp_day_from_number(midp_floor_divide(time, MIDP_DAY));
    int32_t minutes = (int32_t)(midp_floor_remainder(time, MIDP_DAY) / MIDP_MINUTE);
    return (Numbers){{day.year, day.month, day.day, minutes / 60, minutes % 60}};
}

static int32_t max_of(Numbers numbers, Part part)
{
    if (part == PART_DAY)
        return midp_days_in_month(numbers.of[PART_YEAR], numbers.of[PART_MONTH]);
    return parts[part].max;
}

static MidpReaction set_part(MidpDateField *field, int32_t value)
{
    int64_t before = field->date;
    Numbers numbers = numbers_of(field);
    int32_t *of = numbers.of;
    of[field->part] = midp_clamp(value, parts[field->part].min, max_of(numbers, field->part));
    MidpDay day = {of[PART_YEAR], of[PART_MONTH],
                   midp_clamp(of[PART_DAY], 1, max_of(numbers, PART_DAY))};
    int64_t minutes = of[PART_HOUR] * 60 + of[PART_MINUTE];
    set_local_time(field, midp_day_number(day) * MIDP_DAY + minutes * MIDP_MINUTE);
    return field->date == before ? MIDP_ITEM_MOVED : MIDP_ITEM_CHANGED;
}

static Part first_part(const MidpDateField *field)
{
    return field->mode == MIDP_DATE_FIELD_TIME ? PART_HOUR : PART_YEAR;
}

static Part last_part(const MidpDateField *field)
{
    return field->mode == MIDP_DATE_FIELD_DATE ? PART_DAY : PART_MINUTE;
}

/* ---- Drawing ---- */

static int32_t draw_part(MidpDateField *field, MidpFlow *flow, Part part, int32_t x, int32_t y)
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
    MidpArea inside = midp_flow_frame(flow, lines * height, midp_item_has_focus(item));
    int32_t x = inside.left;
    for (Part part = first_part(field); part <= last_part(field); part++) {
        int32_t y = part < PART_HOUR ? inside.top : inside.bottom - height;
        x = draw_part(field, flow, part, part == PART_HOUR ? inside.left : x, y);
    }
    field->buttons =
        (MidpArea){inside.right - 2 * height, inside.bottom - height, inside.right, inside.bottom};
    if (field->is_editing) {
        midp_graphics_set_color(&flow->g, flow->theme->accent);
        midp_theme_draw_label(&flow->g, "- +", field->buttons, MIDP_GRAPHICS_HCENTER);
    }
    midp_screen_add_stop(flow, item, 0, top);
}

/* ---- Editing ---- */

static void choose_part(MidpDateField *field, int32_t part)
{
    field->part = (Part)midp_clamp(part, (int32_t)first_part(field), (int32_t)last_part(field));
    field->digits_typed = 0;
}

/* A field with no value starts from now. */
static MidpReaction begin_editing(MidpDateField *field)
{
    bool had_value = field->has_value;
    if (!had_value)
        set_local_time(field, midp_phone_date(field->item.object.phone) + field->raw_offset);
    field->is_editing = true;
    choose_part(field, 0);
    return had_value ? MIDP_ITEM_MOVED : MIDP_ITEM_CHANGED;
}

/* Adds to the chosen part, wrapping around at the ends of its range. */
static MidpReaction spin(MidpDateField *field, int32_t by)
{
    Numbers numbers = numbers_of(field);
    int32_t min = parts[field->part].min, range = max_of(numbers, field->part) - min + 1;
    field->digits_typed = 0;
    return set_part(field,
                    min + (int32_t)midp_floor_remainder(numbers.of[field->part] + by - min, range));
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

static void end_edit(MidpItem *item, bool is_leaving)
{
    ((MidpDateField *)item)->is_editing &= !is_leaving;
}

/* One digit is enough for any part but the year, if the user then moves on. */
static MidpReaction move_to_part(MidpDateField *field, int32_t part)
{
    bool is_half_typed = field->digits_typed > 0 && field->part != PART_YEAR;
    MidpReaction reaction = is_half_typed ? set_part(field, field->typed) : MIDP_ITEM_MOVED;
    choose_part(field, part);
    return reaction;
}

static MidpReaction editing_key(MidpDateField *field, MidpKey which)
{
    if (which <= MIDP_KEY_9)
        return type_digit(field, (int32_t)which);
    if (which == MIDP_KEY_UP || which == MIDP_KEY_DOWN)
        return spin(field, which == MIDP_KEY_UP ? 1 : -1);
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
    return !midp_area_is_empty(midp_area_intersect(area, x, y, 1, 1));
}

static MidpReaction click(MidpItem *item, int32_t x, int32_t y)
{
    MidpDateField *field = (MidpDateField *)item;
    if (field->is_editing && is_inside(field->buttons, x, y))
        return spin(field, 2 * x < field->buttons.left + field->buttons.right ? -1 : 1);
    MidpReaction reaction = field->is_editing ? MIDP_ITEM_MOVED : begin_editing(field);
    for (Part part = first_part(field); part <= last_part(field); part++)
        if (is_inside(field->part_areas[part], x, y))
            choose_part(field, (int32_t)part);
    return reaction;
}

static const char *fire_label(const MidpItem *item)
{
    return ((const MidpDateField *)item)->is_editing ? "Done" : "Edit";
}

static const MidpItemMethods date_field_methods = {.kind = MIDP_ITEM_KIND_DATE_FIELD,
                                                   .flow = flow_date,
                                                   .key = key,
                                                   .click = click,
                                                   .end_edit = end_edit,
                                                   .fire_label = fire_label};

/* ---- The class ---- */

static const MidpClass date_field_class = {.size = sizeof(MidpDateField), .free = midp_item_free};

MidpStatus midp_date_field_new(MidpPhone *phone, const char *label, int32_t mode,
                               MidpDateField **field)
{
    return midp_date_field_new_with_time_zone(phone, label, mode, 0, field);
}

MidpStatus midp_date_field_new_with_time_zone(MidpPhone *phone, const char *label, int32_t mode,
                                              int32_t raw_offset, MidpDateField **field)
{
    MidpDateField *made = midp_item_new(phone, &date_field_class, &date_field_methods, label);
    if (!made)
        return midp_latest_failure(phone);
    made->raw_offset = raw_offset;
    MIDP_TRY(midp_object_check(made, midp_date_field_set_input_mode(made, mode)));
    *field = made;
    return MIDP_OK;
}

MidpItem *midp_date_field_as_item(MidpDateField *field)
{
    return (MidpItem *)field;
}

MidpDateField *midp_item_as_date_field(MidpItem *item)
{
    return midp_item_cast(item, MIDP_ITEM_KIND_DATE_FIELD);
}

void midp_date_field_set_date(MidpDateField *field, const int64_t *date)
{
    int64_t time = date ? midp_max(-MAX_DATE, midp_min(*date, MAX_DATE)) + field->raw_offset : 0;
    set_local_time(field, time);
    field->has_value =
        date && (field->mode != MIDP_DATE_FIELD_TIME || (0 <= time && time < MIDP_DAY));
    field->is_editing &= field->has_value;
    midp_item_changed(&field->item);
}

const int64_t *midp_date_field_get_date(const MidpDateField *field)
{
    return field->has_value ? &field->date : NULL;
}

MidpStatus midp_date_field_set_input_mode(MidpDateField *field, int32_t mode)
{
    if (mode < MIDP_DATE_FIELD_DATE || mode > MIDP_DATE_FIELD_DATE_TIME)
        return midp_fail(field->item.object.phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "%d is not an input mode", mode);
    field->mode = mode;
    field->is_editing = false;
    if (field->has_value)
        set_local_time(field, local_time(field));
    midp_item_changed(&field->item);
    return MIDP_OK;
}

int32_t midp_date_field_get_input_mode(const MidpDateField *field)
{
    return field->mode;
}
