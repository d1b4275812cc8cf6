/* Tells the page what to show and play. The page makes text of all of it, and never markup. */
#include "host/web/page.h"
#include "host/web/web.h"

#include "host/session/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <xxhash.h>

/* ---- The screen ---- */

static uint64_t hash_of_picture(const MidpRewindView *view, int32_t zoom)
{
    MidpPixels screen = view->screen;
    uint64_t hash = (uint64_t)zoom;
    for (int32_t y = 0; y < screen.height; y++)
        hash = XXH3_64bits_withSeed(screen.pixels + y * screen.stride,
                                    (size_t)screen.width * sizeof *screen.pixels, hash);
    return view->overlay ? XXH3_64bits_withSeed(&view->overlay->marks, sizeof(MidpMarks), hash)
                         : hash;
}

/* With the overlay the picture is as large as on the page, so that the lines stay thin. */
static void draw(MidpWeb *web, const MidpRewindView *view)
{
    uint64_t hash = hash_of_picture(view, web->zoom);
    if (hash == web->picture_hash)
        return;
    web->picture_hash = hash;
    MidpPixels screen = view->screen;
    MidpSurface marked = view->overlay
                             ? midp_overlay_picture(screen, &view->overlay->marks, web->zoom)
                             : (MidpSurface){0};
    if (marked.pixels)
        midp_page_draw(marked.pixels, marked.width, marked.height, marked.width, web->zoom);
    else
        midp_page_draw(screen.pixels, screen.width, screen.height, screen.stride, 1);
    free(marked.pixels);
}

/* ---- Tables ---- */

static void set_table(const char *name, void (*print)(FILE *table, MidpWeb *web), MidpWeb *web)
{
    char *text = NULL;
    size_t size;
    FILE *table = open_memstream(&text, &size);
    if (!table)
        return;
    print(table, web);
    if (fclose(table) == 0)
        midp_page_set(name, text);
    free(text);
}

static void print_devices(FILE *table, MidpWeb *web)
{
    (void)web;
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++)
        fprintf(table, "%s\t%d\t%d\n", device->name, device->screen_width, device->screen_height);
}

void midp_web_list_devices(void)
{
    set_table("devices", print_devices, NULL);
}

static void print_slots(FILE *table, MidpWeb *web)
{
    MidpRewinder *rewinder = web->play.rewinder;
    for (int32_t number = 1; number <= MIDP_REWIND_SLOTS; number++) {
        MidpSlot slot = midp_rewind_slot(rewinder, number);
        if (slot.is_filled && !slot.picture.text[0] &&
            midp_rewind_make_slot_picture(rewinder, number))
            slot = midp_rewind_slot(rewinder, number);
        fprintf(table, "%s\t%s\t%" PRId64 "\n", slot.is_filled ? slot.state.text : "",
                slot.picture.text, slot.saved_at);
    }
}

/* ---- Texts ---- */

static void set_flag(const char *name, bool is_set)
{
    midp_page_set(name, is_set ? "yes" : "");
}

static void set_number(const char *name, int64_t number)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    midp_page_set(name, text);
}

static void describe_phone(const MidpPhone *phone, bool is_past)
{
    const MidpDevice *device = midp_phone_device(phone);
    bool shows_labels = device->canvas.y + device->canvas.height < device->screen_height;
    for (MidpKey key = MIDP_KEY_SOFT1; key <= MIDP_KEY_SOFT2; key++) {
        const char *label = is_past || shows_labels ? NULL : midp_inspect_soft_label(phone, key);
        midp_page_set(midp_key_name(key), label ? label : "");
    }
    midp_page_set("device", device->name);
    set_flag("monochrome", device->colors == MIDP_COLORS_BLACK_AND_WHITE);
    set_flag("pointer", device->has_pointer);
    set_flag("typing", midp_inspect_takes_text(phone));
    set_flag("lit", midp_inspect_is_lit(phone));
    set_flag("vibrating", midp_inspect_is_vibrating(phone));
    set_number("time", midp_phone_time(phone));
}

static void describe_play(const MidpPlay *play, MidpRewindView view)
{
    const MidpSaves *saves = play->session->stores.saves;
    MidpPlayText text = midp_play_text(play, view);
    midp_page_set("status", text.status);
    midp_page_set("message", text.message);
    midp_page_set("lesson", midp_play_explain(play, view).command.text);
    midp_page_set("folder", saves ? midp_saves_path_of(saves, "").text : "");
    set_flag("failure", text.message_is_failure);
    set_flag("paused", play->is_paused);
    set_flag("muted", play->is_muted);
    set_flag("overlay", play->has_overlay);
    set_number("frame", view.frame);
    set_number("slot", midp_rewind_chosen_slot(play->rewinder));
}

/* A slot's picture may take a replay to make, so the game's own picture is shown first. */
void midp_web_show(MidpWeb *web)
{
    if (web->picture_hash && !web->slots_are_listed && !web->play.is_over) {
        set_table("slots", print_slots, web);
        web->slots_are_listed = true;
    }
    MidpRewindView view = midp_rewind_view(web->play.rewinder);
    draw(web, &view);
    describe_phone(midp_play_phone(&web->play), view.is_past);
    describe_play(&web->play, view);
}

/* ---- Sound ---- */

void midp_web_play_sound(void *web, int64_t start)
{
    enum { PER_MILLISECOND = 48, LONGEST_PIECE = 100 };
    int16_t samples[LONGEST_PIECE * PER_MILLISECOND];
    const MidpPhone *phone = midp_play_phone(&((MidpWeb *)web)->play);
    int64_t end = midp_phone_time(phone), first = midp_max(start, end - LONGEST_PIECE);
    size_t count = (size_t)(end - first) * PER_MILLISECOND;
    if (first < end &&
        midp_inspect_sound(phone, first * PER_MILLISECOND, 1000 * PER_MILLISECOND, samples, count))
        midp_page_play(samples, count, 1000 * PER_MILLISECOND);
}
