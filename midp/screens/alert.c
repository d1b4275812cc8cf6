/* Alert, a Screen that shows a message until it times out or is dismissed; and AlertType. */
#include <midp/alert.h>

#include "phone/phone.h"
#include "screens/screens.h"

#include <midp/alert_type.h>
#include <midp/image_item.h>
#include <midp/string_item.h>

enum { DEFAULT_TIMEOUT = 2000 };

struct MidpAlert {
    MidpScreen screen;
    MidpImageItem *image; /* these two are among the screen's items */
    MidpStringItem *text;
    MidpAlertType type;
    int32_t timeout;
    int64_t shown_at;
};

/* ---- The sound of an AlertType ---- */

enum { BEEPS = 3, BEEP = 90, GAP = 30 };

bool midp_alert_type_play_sound(MidpAlertType type, MidpDisplay *display)
{
    static const int32_t frequencies[][BEEPS] = {
        [MIDP_ALERT_TYPE_ALARM] = {1760, 1760, 1760}, [MIDP_ALERT_TYPE_CONFIRMATION] = {880, 1319},
        [MIDP_ALERT_TYPE_ERROR] = {440, 330, 220},    [MIDP_ALERT_TYPE_INFO] = {1047},
        [MIDP_ALERT_TYPE_WARNING] = {660, 660},
    };
    MidpPhone *phone = display->object.phone;
    MidpTune *tune;
    if (type < MIDP_ALERT_TYPE_ALARM || type > MIDP_ALERT_TYPE_WARNING ||
        midp_tune_new(phone, &tune) != MIDP_OK)
        return false;
    for (int index = 0; index < BEEPS && frequencies[type][index]; index++)
        midp_tune_add_note(tune, frequencies[type][index], BEEP, BEEP + GAP);
    midp_speaker_play(phone, (MidpPlayback){.tune = tune, .loops = 1, .volume = MIDP_FULL_VOLUME});
    midp_release(tune);
    return true;
}

/* ---- The icon, an item that no game can reach ---- */

static void draw_check_mark(MidpGraphics *g, int32_t x, int32_t y, int32_t size)
{
    int32_t arm = size / 4, corner_x = x + size * 2 / 5, corner_y = y + size - 1 - arm;
    midp_graphics_draw_line(g, corner_x, corner_y, corner_x - arm, corner_y - arm);
    midp_graphics_draw_line(g, corner_x, corner_y, x + size - 1 - arm, y + arm);
}

static void flow_icon(MidpItem *item, MidpFlow *flow)
{
    static const struct {
        const char *sign;
        int32_t color;
    } icons[] = {
        [MIDP_ALERT_TYPE_ALARM] = {"*", 0xAA3399},
        [MIDP_ALERT_TYPE_CONFIRMATION] = {"", 0x228833},
        [MIDP_ALERT_TYPE_ERROR] = {"x", 0xCC2222},
        [MIDP_ALERT_TYPE_INFO] = {"i", 0x2266CC},
        [MIDP_ALERT_TYPE_WARNING] = {"!", 0xDD7700},
    };
    const MidpAlert *alert = (const MidpAlert *)item->owner;
    size_t type = alert->type;
    if (type >= sizeof icons / sizeof icons[0] || !icons[type].sign || midp_alert_get_image(alert))
        return;
    MidpGraphics g = flow->g;
    int32_t size = g.font->height;
    bool is_color = midp_display_is_color(g.object.phone->display);
    midp_graphics_set_color(&g, is_color ? icons[type].color : flow->theme->ink);
    midp_graphics_fill_round_rect(&g, flow->x, flow->y, size, size, size / 2, size / 2);
    midp_graphics_set_color(&g, flow->theme->paper);
    midp_graphics_draw_string(&g, icons[type].sign, flow->x + (size + 1) / 2, flow->y,
                              MIDP_GRAPHICS_HCENTER | MIDP_GRAPHICS_TOP);
    if (type == MIDP_ALERT_TYPE_CONFIRMATION)
        draw_check_mark(&g, flow->x, flow->y, size);
    flow->x += size + 2 * flow->padding;
    flow->line_height = size;
}

static const MidpClass icon_class = {.size = sizeof(MidpItem), .free = midp_item_free};
static const MidpItemMethods icon_methods = {.flow = flow_icon};

/* ---- Showing and dismissing ---- */

static MidpDisplay *display_of(const MidpDisplayable *displayable)
{
    return displayable->object.phone->display;
}

static void dismiss(MidpDisplayable *displayable)
{
    midp_display_set_current(display_of(displayable), display_of(displayable)->after_alert);
}

static MidpStatus set_shown(MidpDisplayable *displayable, bool shown)
{
    if (shown)
        midp_alert_type_play_sound(((MidpAlert *)displayable)->type, display_of(displayable));
    MidpAlert *alert = (MidpAlert *)displayable;
    alert->shown_at = displayable->object.phone->now;
    if (!shown && !display_of(displayable)->is_covered)
        alert->screen.scroll = 0; /* its next message is read from the top */
    return midp_screen_set_shown(displayable, shown);
}

static MidpStatus key(MidpDisplayable *displayable, MidpKeyEvent event, MidpKey which)
{
    bool dismisses = midp_key_as_arrow(which) == MIDP_KEY_FIRE || which == MIDP_KEY_SOFT2;
    if (dismisses && event == MIDP_KEY_PRESSED)
        dismiss(displayable);
    return midp_screen_key(displayable, event, which);
}

static const char *fire_label(const MidpDisplayable *displayable)
{
    return display_of(displayable)->after_alert ? "OK" : NULL;
}

static int32_t timeout_as_laid_out(const MidpAlert *alert)
{
    return midp_screen_scroll_limit(&alert->screen) > 0 ? MIDP_ALERT_FOREVER : alert->timeout;
}

static int64_t timeout_due(const MidpDisplayable *displayable)
{
    const MidpAlert *alert = (const MidpAlert *)displayable;
    if (!display_of(displayable)->after_alert || timeout_as_laid_out(alert) == MIDP_ALERT_FOREVER)
        return MIDP_NEVER;
    return alert->shown_at + alert->timeout;
}

static int64_t next_tick(const MidpDisplayable *displayable)
{
    return midp_min(timeout_due(displayable), midp_screen_next_tick(displayable));
}

static void tick(MidpDisplayable *displayable)
{
    if (timeout_due(displayable) <= displayable->object.phone->now)
        dismiss(displayable);
    midp_screen_tick(displayable);
}

MidpStatus midp_display_set_current_alert(MidpDisplay *display, MidpAlert *alert,
                                          MidpDisplayable *next)
{
    MidpPhone *phone = display->object.phone;
    if (!alert || !next)
        return midp_fail_null(phone, alert ? "the next screen" : "the Alert");
    if (midp_displayable_as_alert(next))
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "an Alert cannot follow an Alert");
    /* An Alert is followed by whatever was asked for just before it. */
    midp_display_set_current(display, next);
    midp_display_set_current(display, midp_alert_as_displayable(alert));
    midp_screen_changed(&alert->screen);
    return MIDP_OK;
}

/* ---- The class ---- */

static const MidpClass alert_class = {sizeof(MidpAlert), midp_screen_visit, midp_screen_free,
                                      midp_screen_let_go};
static const MidpDisplayableMethods alert_methods = {.kind = MIDP_DISPLAYABLE_KIND_ALERT,
                                                     .paint = midp_screen_paint,
                                                     .set_shown = set_shown,
                                                     .key = key,
                                                     .pointer = midp_screen_pointer,
                                                     .fire_label = fire_label,
                                                     .next_tick = next_tick,
                                                     .tick = tick};

static MidpStatus add_items(MidpPhone *phone, MidpAlert *alert, const char *text, MidpImage *image)
{
    MIDP_TRY(midp_image_item_new(phone, NULL, image, MIDP_IMAGE_ITEM_LAYOUT_CENTER, NULL,
                                 &alert->image));
    MIDP_TRY(midp_screen_adopt(&alert->screen, midp_image_item_as_item(alert->image)));
    MidpItem *icon = midp_item_new(phone, &icon_class, &icon_methods, NULL);
    MIDP_TRY(icon ? midp_screen_adopt(&alert->screen, icon) : MIDP_OUT_OF_MEMORY_ERROR);
    MIDP_TRY(midp_string_item_new(phone, NULL, text, &alert->text));
    return midp_screen_adopt(&alert->screen, midp_string_item_as_item(alert->text));
}

MidpStatus midp_alert_new(MidpPhone *phone, const char *title, MidpAlert **alert)
{
    return midp_alert_new_with_content(phone, title, NULL, NULL, MIDP_ALERT_TYPE_NONE, alert);
}

MidpStatus midp_alert_new_with_content(MidpPhone *phone, const char *title, const char *text,
                                       MidpImage *image, MidpAlertType type, MidpAlert **alert)
{
    MidpAlert *made = midp_screen_new(phone, &alert_class, &alert_methods, title);
    if (!made)
        return midp_latest_failure(phone);
    MIDP_TRY(midp_object_check(made, add_items(phone, made, text, image)));
    made->screen.displayable.takes_no_commands = true;
    made->type = type;
    made->timeout = DEFAULT_TIMEOUT;
    *alert = made;
    return MIDP_OK;
}

MidpScreen *midp_alert_as_screen(MidpAlert *alert)
{
    return (MidpScreen *)alert;
}

MidpDisplayable *midp_alert_as_displayable(MidpAlert *alert)
{
    return (MidpDisplayable *)alert;
}

MidpAlert *midp_displayable_as_alert(MidpDisplayable *displayable)
{
    return midp_screen_cast(displayable, MIDP_DISPLAYABLE_KIND_ALERT);
}

MidpStatus midp_alert_set_timeout(MidpAlert *alert, int32_t time)
{
    MidpPhone *phone = alert->screen.displayable.object.phone;
    if (time <= 0 && time != MIDP_ALERT_FOREVER)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                         "a timeout of %d is neither positive nor FOREVER", time);
    alert->timeout = time;
    midp_events_changed(phone);
    return MIDP_OK;
}

int32_t midp_alert_get_timeout(MidpAlert *alert)
{
    midp_screen_lay_out(&alert->screen);
    return timeout_as_laid_out(alert);
}

int32_t midp_alert_get_default_timeout(const MidpAlert *alert)
{
    (void)alert;
    return DEFAULT_TIMEOUT;
}

MidpStatus midp_alert_set_string(MidpAlert *alert, const char *text)
{
    return midp_string_item_set_text(alert->text, text);
}

const char *midp_alert_get_string(const MidpAlert *alert)
{
    return midp_string_item_get_text(alert->text);
}

MidpStatus midp_alert_set_image(MidpAlert *alert, MidpImage *image)
{
    return midp_image_item_set_image(alert->image, image);
}

MidpImage *midp_alert_get_image(const MidpAlert *alert)
{
    return midp_image_item_get_image(alert->image);
}

void midp_alert_set_type(MidpAlert *alert, MidpAlertType type)
{
    alert->type = type;
    midp_screen_changed(&alert->screen);
}

MidpAlertType midp_alert_get_type(const MidpAlert *alert)
{
    return alert->type;
}
