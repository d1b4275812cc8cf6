/* Gauge, an Item that shows a number as a bar, which the user may be allowed to move. */
#include <midp/gauge.h>

#include "base/base.h"
#include "screens/screens.h"

#include <stdio.h>

/* A held key crosses any range in about this many repeats. */
enum { REPEATS_ACROSS = 25 };

enum { MIDP_2_INDEFINITE = -1 };

struct MidpGauge {
    MidpItem item;
    bool is_interactive;
    int32_t value, max_value;
    MidpArea bar; /* as of the last layout */
};

/* To the right of the bar, in the room that the largest value would need. */
static void draw_number(MidpGauge *gauge, MidpGraphics *g)
{
    char number[16];
    snprintf(number, sizeof number, " %d", gauge->max_value);
    int32_t width = midp_font_text_width(g->font, midp_text_from_string(number));
    snprintf(number, sizeof number, "%d", gauge->value);
    midp_theme_draw_label(g, number, gauge->bar, MIDP_GRAPHICS_RIGHT);
    gauge->bar.right -= width;
}

static void flow_gauge(MidpItem *item, MidpFlow *flow)
{
    MidpGauge *gauge = (MidpGauge *)item;
    int32_t height = flow->g.font->height;
    midp_item_flow_heading(item, flow);
    midp_flow_end_line(flow);
    int32_t top = flow->y;
    gauge->bar = midp_flow_frame(flow, gauge->is_interactive ? height : height / 2,
                                 midp_item_has_focus(item));
    if (gauge->is_interactive) {
        draw_number(gauge, &flow->g);
        midp_screen_add_stop(flow, item, 0, top);
    }
    MidpArea filled = gauge->bar;
    int32_t middle = (filled.top + filled.bottom) / 2;
    if (gauge->is_interactive)
        midp_theme_fill(&flow->g, (MidpArea){filled.left, middle, filled.right, middle + 1},
                        flow->theme->faint);
    filled.right = filled.left + (int32_t)((int64_t)(filled.right - filled.left) * gauge->value /
                                           gauge->max_value);
    midp_theme_fill(&flow->g, filled, flow->theme->accent);
}

static MidpReaction slide_to(MidpGauge *gauge, int64_t value)
{
    int32_t before = gauge->value;
    gauge->value = midp_clamp(value, 0, gauge->max_value);
    return gauge->value == before ? MIDP_ITEM_MOVED : MIDP_ITEM_CHANGED;
}

static MidpReaction key(MidpItem *item, MidpKey which, bool is_repeat)
{
    MidpGauge *gauge = (MidpGauge *)item;
    int64_t step = is_repeat ? midp_max(1, gauge->max_value / REPEATS_ACROSS) : 1;
    if (midp_key_as_arrow(which) == MIDP_KEY_LEFT)
        return slide_to(gauge, gauge->value - step);
    if (midp_key_as_arrow(which) == MIDP_KEY_RIGHT)
        return slide_to(gauge, gauge->value + step);
    return MIDP_ITEM_IGNORED;
}

static MidpReaction click(MidpItem *item, int32_t x, int32_t y)
{
    (void)y;
    MidpGauge *gauge = (MidpGauge *)item;
    int64_t width = midp_max(1, gauge->bar.right - gauge->bar.left);
    return slide_to(gauge, ((int64_t)(x - gauge->bar.left) * gauge->max_value + width / 2) / width);
}

static const MidpClass gauge_class = {.size = sizeof(MidpGauge), .free = midp_item_free};
static const MidpItemMethods gauge_methods = {
    .kind = MIDP_ITEM_KIND_GAUGE, .flow = flow_gauge, .key = key, .click = click};

MidpStatus midp_gauge_new(MidpPhone *phone, const char *label, bool interactive, int32_t max_value,
                          int32_t initial_value, MidpGauge **gauge)
{
    MidpGauge *made = midp_item_new(phone, &gauge_class, &gauge_methods, label);
    if (!made)
        return midp_latest_failure(phone);
    made->is_interactive = interactive;
    made->value = initial_value;
    MIDP_TRY(midp_object_check(made, midp_gauge_set_max_value(made, max_value)));
    *gauge = made;
    return MIDP_OK;
}

MidpItem *midp_gauge_as_item(MidpGauge *gauge)
{
    return (MidpItem *)gauge;
}

MidpGauge *midp_item_as_gauge(MidpItem *item)
{
    return midp_item_cast(item, MIDP_ITEM_KIND_GAUGE);
}

void midp_gauge_set_value(MidpGauge *gauge, int32_t value)
{
    if (slide_to(gauge, value) == MIDP_ITEM_CHANGED)
        midp_item_changed(&gauge->item);
}

int32_t midp_gauge_get_value(const MidpGauge *gauge)
{
    return gauge->value;
}

MidpStatus midp_gauge_set_max_value(MidpGauge *gauge, int32_t max_value)
{
    MidpPhone *phone = gauge->item.object.phone;
    if (max_value <= 0)
        return midp_note_if_relaxed(phone, max_value == MIDP_2_INDEFINITE && !gauge->is_interactive,
                                    midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                                              "a maximum of %d is not positive", max_value));
    gauge->max_value = max_value;
    slide_to(gauge, gauge->value);
    midp_item_changed(&gauge->item);
    return MIDP_OK;
}

int32_t midp_gauge_get_max_value(const MidpGauge *gauge)
{
    return gauge->max_value;
}

bool midp_gauge_is_interactive(const MidpGauge *gauge)
{
    return gauge->is_interactive;
}
