/* Display: which screen is shown, and the painting of a frame. */
#include "phone/phone.h"

#include <inttypes.h>
#include <stdlib.h>

MidpStatus midp_display_set_up(MidpPhone *phone)
{
    const MidpDevice *device = &phone->device;
    MidpDisplay *display = phone->display;
    *display = (MidpDisplay){
        .object.phone = phone,
        .paint_due = MIDP_NEVER,
        .canvas_graphics =
            midp_graphics_on(phone, midp_surface_new(device->screen_width, device->screen_height)),
        .screen = midp_surface_new(device->screen_width, device->screen_height),
    };
    if (!display->screen.pixels || !display->canvas_graphics.target.pixels)
        return midp_fail_memory(phone);
    return midp_command_new(phone, "", MIDP_COMMAND_SCREEN, 0, &display->select_command);
}

void midp_display_free(MidpDisplay *display)
{
    free(display->canvas_graphics.target.pixels);
    free(display->screen.pixels);
}

void midp_display_visit(const MidpDisplay *display, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, display->requested);
    midp_visit_object(visitor, display->current);
    midp_visit_object(visitor, display->after_alert);
    midp_visit_object(visitor, display->select_command);
    midp_visit_object(visitor, display->menu);
    midp_visit_object(visitor, display->shown);
    midp_visit_object(visitor, display->chosen);
}

MidpDisplay *midp_display_get_display(MidpPhone *phone, MidpMidlet *midlet)
{
    (void)midlet; /* a phone runs only one */
    return phone->display;
}

bool midp_display_is_color(const MidpDisplay *display)
{
    return display->object.phone->device.colors < MIDP_COLORS_256_GRAYS;
}

int32_t midp_display_num_colors(const MidpDisplay *display)
{
    static const int32_t counts[] = {
        [MIDP_COLORS_24_BIT] = 1 << 24, [MIDP_COLORS_65536] = 65536,
        [MIDP_COLORS_4096] = 4096,      [MIDP_COLORS_256] = 256,
        [MIDP_COLORS_256_GRAYS] = 256,  [MIDP_COLORS_BLACK_AND_WHITE] = 2};
    return counts[display->object.phone->device.colors];
}

/* ---- Changing screens ---- */

static void assign(MidpDisplayable **place, MidpDisplayable *displayable)
{
    midp_retain(displayable);
    midp_release(*place);
    *place = displayable;
}

static bool is_alert(const MidpDisplayable *displayable)
{
    return displayable && displayable->methods->kind == MIDP_DISPLAYABLE_KIND_ALERT;
}

void midp_display_set_current(MidpDisplay *display, MidpDisplayable *next)
{
    if (!next)
        return;
    MidpDisplayable *before = display->requested ? display->requested : display->current;
    if (is_alert(next) && !is_alert(before))
        assign(&display->after_alert, before);
    assign(&display->requested, next);
    if (!is_alert(next))
        assign(&display->after_alert, NULL);
    midp_events_changed(display->object.phone);
}

MidpDisplayable *midp_display_get_current(const MidpDisplay *display)
{
    return display->current;
}

void midp_display_clear_current(MidpDisplay *display)
{
    assign(&display->current, NULL);
    midp_events_changed(display->object.phone);
}

void midp_display_set_covered(MidpDisplay *display, bool covered)
{
    display->is_covered = covered;
    midp_events_changed(display->object.phone);
}

void midp_display_open_menu(MidpDisplay *display, MidpDisplayable *menu)
{
    assign(&display->menu, menu);
}

void midp_display_close_menu(MidpDisplay *display, MidpCommand *chosen)
{
    assign(&display->menu, NULL);
    midp_release(display->chosen);
    display->chosen = midp_retain(chosen);
}

static MidpDisplayable *to_show(const MidpDisplay *display)
{
    if (display->is_covered)
        return NULL;
    return display->menu ? display->menu : display->current;
}

bool midp_display_has_change(const MidpDisplay *display)
{
    return display->requested || display->shown != to_show(display) ||
           (display->chosen && display->shown);
}

static void hide(MidpDisplay *display)
{
    MidpDisplayable *hidden = display->shown;
    display->shown = NULL;
    display->dirty = (MidpArea){0, 0, 0, 0};
    display->paint_due = display->is_covered ? display->object.phone->now : MIDP_NEVER;
    midp_displayable_set_shown(hidden, false);
    midp_release(hidden);
}

static void show(MidpDisplay *display, MidpDisplayable *displayable)
{
    assign(&display->shown, displayable);
    display->bars_are_stale = true;
    midp_displayable_set_shown(displayable, true);
    midp_display_repaint(displayable, displayable->area);
}

static void take_request(MidpDisplay *display)
{
    if (display->requested != display->current) {
        MIDP_TRACE(display->object.phone, "setCurrent");
        midp_display_close_menu(display, NULL);
        assign(&display->current, display->requested);
    } else if (is_alert(display->shown)) {
        hide(display); /* the Alert is then shown again, which restarts its timeout */
    }
    assign(&display->requested, NULL);
}

static void deliver_chosen(MidpDisplay *display)
{
    MidpCommand *command = display->chosen;
    display->chosen = NULL;
    midp_displayable_command(display->shown, command);
    midp_release(command);
}

void midp_display_change(MidpDisplay *display)
{
    if (display->requested)
        take_request(display);
    if (display->shown != to_show(display)) {
        if (display->shown)
            hide(display);
        if (to_show(display) && display->object.phone->midlet->state != MIDP_MIDLET_DESTROYED)
            show(display, to_show(display));
    } else if (display->chosen && display->shown) {
        deliver_chosen(display);
    }
}

/* ---- Painting ---- */

/* A paint that asks for the next one is a game's loop, and runs at the device's speed. */
static void schedule_paint(MidpDisplay *display)
{
    MidpPhone *phone = display->object.phone;
    int64_t due = phone->now;
    if (display->is_painting && display->painter == phone->scheduler->running)
        due = midp_pacing_end_of_step(phone, display->paint_began, due);
    display->paint_due = midp_min(display->paint_due, due);
    midp_events_changed(phone);
}

static MidpArea bounding_area(MidpArea a, MidpArea b)
{
    return (MidpArea){(int32_t)midp_min(a.left, b.left), (int32_t)midp_min(a.top, b.top),
                      (int32_t)midp_max(a.right, b.right), (int32_t)midp_max(a.bottom, b.bottom)};
}

void midp_display_repaint(MidpDisplayable *displayable, MidpArea area)
{
    MidpDisplay *display = displayable->object.phone->display;
    if (display->shown != displayable || midp_area_is_empty(area))
        return;
    display->dirty =
        midp_area_is_empty(display->dirty) ? area : bounding_area(display->dirty, area);
    schedule_paint(display);
}

void midp_display_commands_changed(MidpDisplayable *displayable)
{
    MidpDisplay *display = displayable->object.phone->display;
    if (display->menu && displayable == display->current) {
        midp_display_repaint(display->menu, display->menu->area);
    } else if (displayable == display->shown) {
        display->bars_are_stale = true;
        schedule_paint(display);
    }
}

void midp_display_show_canvas(MidpDisplay *display, MidpArea area)
{
    MidpSurface canvas = {display->canvas_graphics.target.pixels, area.right - area.left,
                          area.bottom - area.top};
    if (!display->object.phone->skips_pixels)
        midp_pixels_copy(&display->screen, area, &canvas, 0, 0);
}

static void finish_frame(MidpDisplay *display)
{
    MidpPhone *phone = display->object.phone;
    uint64_t hash = phone->skips_pixels ? 0 : midp_surface_hash(&display->screen);
    uint32_t chain[] = {(uint32_t)display->hash, (uint32_t)(display->hash >> 32), (uint32_t)hash,
                        (uint32_t)(hash >> 32)};
    display->hash = midp_surface_hash(&(MidpSurface){chain, 4, 1});
    display->frames++;
    MIDP_TRACE(phone, "frame %" PRId64 " %016" PRIx64, display->frames, hash);
    if (phone->observer.frame_painted)
        phone->observer.frame_painted(phone->observer.context, phone);
}

MidpStatus midp_display_paint(MidpDisplay *display)
{
    MidpPhone *phone = display->object.phone;
    MidpDisplayable *shown = display->shown;
    MidpArea dirty = display->dirty;
    midp_watches_look(phone);
    /* Cleared first, so that a repaint from inside paint brings another frame. */
    display->dirty = (MidpArea){0, 0, 0, 0};
    display->paint_due = MIDP_NEVER;
    display->paint_began = phone->now;
    display->paints_begun++;

    display->is_painting = true;
    display->painter = phone->scheduler->running;
    MidpStatus status =
        shown && !midp_area_is_empty(dirty) ? shown->methods->paint(shown, dirty) : MIDP_OK;
    display->is_painting = false;
    midp_clock_note_paint(phone);

    if (!shown)
        midp_theme_draw_incoming_call(phone);
    else if (display->bars_are_stale)
        midp_theme_draw_bars(shown);
    display->bars_are_stale = false;
    finish_frame(display);
    return status;
}

/* ---- For the host ---- */

MidpPixels midp_inspect_screen(const MidpPhone *phone)
{
    const MidpSurface *screen = &phone->display->screen;
    return (MidpPixels){screen->pixels, screen->width, screen->height, screen->width};
}

int64_t midp_inspect_frame_count(const MidpPhone *phone)
{
    return phone->display->frames;
}

uint64_t midp_inspect_hash(const MidpPhone *phone)
{
    return phone->display->hash;
}
