/* The player's controls: which frame or drawing call is shown, and which slot is chosen. */
#include "host/rewind/rewind.h"

#include "base/base.h"
#include "host/rewind/frame_cache.h"
#include "host/rewind/seek.h"
#include "host/rewind/study.h"
#include "host/session/state.h"

#include <stdlib.h>

/* Only the end of a replay is cached, since the cache could not keep much more. */
enum { MILLISECONDS_CACHED = 90000, FRAMES_CACHED = 256 };

enum { PRESENT = -1 };

struct MidpRewinder {
    MidpSession *session;
    MidpSeeker seeker;
    MidpFrameCache *cache;
    int32_t shown;        /* an index into the cache, or PRESENT */
    MidpCheck refill_end; /* the latest frame, and the latest time, to fill the cache with */
    MidpStudy *study;
    int32_t call;
    int32_t slot;
    MidpOverlay *overlay;     /* NULL while it is off */
    MidpCheck overlay_sought; /* the latest frame that it was to get from a replay */
};

static void cache_frame(void *context, const MidpPhone *phone)
{
    const MidpRewinder *rewinder = context;
    midp_frame_cache_add(rewinder->cache, midp_check_of(phone), midp_inspect_screen(phone));
}

static void see_live_frame(void *context, const MidpPhone *phone)
{
    cache_frame(context, phone);
    midp_overlay_end_frame(phone);
}

/* The next frame has been begun already, so the overlay starts with the one after it. */
static void connect_overlay(const MidpRewinder *rewinder)
{
    MidpPhone *phone = rewinder->session->phone;
    int64_t first = midp_inspect_frame_count(phone) + 2;
    phone->observer.overlay =
        rewinder->overlay
            ? midp_overlay_listen(rewinder->overlay, MIDP_LISTEN_LIVE, first, MIDP_NEVER)
            : NULL;
}

static void cache_replayed_frame(void *context, const MidpPhone *phone)
{
    MidpCheck last = ((const MidpRewinder *)context)->refill_end, frame = midp_check_of(phone);
    bool is_due = frame.frame <= last.frame && frame.time <= last.time;
    bool is_near =
        last.time - frame.time < MILLISECONDS_CACHED || last.frame - frame.frame < FRAMES_CACHED;
    if (frame.frame == 1 || (is_due && is_near))
        cache_frame(context, phone);
}

MidpRewinder *midp_rewind_open(MidpSession *session)
{
    MidpPixels screen = midp_inspect_screen(session->phone);
    MidpRewinder *rewinder = malloc(sizeof *rewinder);
    MidpFrameCache *cache = rewinder ? midp_frame_cache_new(screen.width, screen.height) : NULL;
    if (!cache) {
        free(rewinder);
        return NULL;
    }
    *rewinder = (MidpRewinder){.session = session,
                               .seeker = {.session = session, .loaded_at = -1},
                               .cache = cache,
                               .shown = PRESENT,
                               .slot = 1};
    session->observer = (MidpObserver){.context = rewinder, .frame_painted = see_live_frame};
    return rewinder;
}

static void end_study(MidpRewinder *rewinder)
{
    midp_study_free(rewinder->study);
    rewinder->study = NULL;
}

void midp_rewind_close(MidpRewinder *rewinder)
{
    if (!rewinder)
        return;
    rewinder->session->observer = (MidpObserver){0};
    midp_rewind_set_overlay(rewinder, false);
    end_study(rewinder);
    midp_frame_cache_free(rewinder->cache);
    free(rewinder);
}

/* ---- Looking back ---- */

static MidpCheck shown_frame(const MidpRewinder *rewinder)
{
    return rewinder->shown == PRESENT ? rewinder->session->history.latest_frame
                                      : midp_frame_cache_frame(rewinder->cache, rewinder->shown);
}

/* The index of the latest picture that is no later than both limits, or else 0. */
static int32_t find(const MidpRewinder *rewinder, int64_t frame, int64_t time)
{
    int32_t index = midp_frame_cache_count(rewinder->cache) - 1;
    while (index > 0 && (midp_frame_cache_frame(rewinder->cache, index).time > time ||
                         midp_frame_cache_frame(rewinder->cache, index).frame > frame))
        index--;
    return index;
}

/* A replay has to end at a frame whose time is known. */
static MidpCheck check_after(const MidpHistory *history, int64_t frame, int64_t time)
{
    for (size_t index = 0; index < history->script.check_count; index++)
        if (history->script.checks[index].frame >= frame ||
            history->script.checks[index].time > time)
            return history->script.checks[index];
    return history->latest_frame;
}

/* Fills the cache with the frames that led up to that frame or time. */
static bool refill_cache(MidpRewinder *rewinder, int64_t frame, int64_t time)
{
    MidpCheck end = check_after(&rewinder->session->history, frame, time);
    rewinder->refill_end =
        (MidpCheck){.time = midp_min(time, end.time), .frame = midp_min(frame, end.frame)};
    rewinder->shown = PRESENT;
    midp_frame_cache_cut(rewinder->cache, 0);
    MidpObserver observer = {.context = rewinder, .frame_painted = cache_replayed_frame};
    bool is_good = midp_seek_preview(rewinder->session, end, observer);
    if (!is_good)
        midp_frame_cache_cut(rewinder->cache, 0);
    return midp_frame_cache_count(rewinder->cache) > 0;
}

/* If the cache lacks the frame, `frames_ahead` frames after it are cached too. */
static void show_frame(MidpRewinder *rewinder, int64_t frame, int32_t frames_ahead)
{
    bool is_there =
        midp_frame_cache_count(rewinder->cache) > 0 &&
        midp_frame_cache_frame(rewinder->cache, find(rewinder, frame, MIDP_NEVER)).frame == frame;
    if (frame == rewinder->session->history.latest_frame.frame)
        rewinder->shown = PRESENT;
    else if (is_there || refill_cache(rewinder, frame + frames_ahead, MIDP_NEVER))
        rewinder->shown = find(rewinder, frame, MIDP_NEVER);
}

void midp_rewind_step_back(MidpRewinder *rewinder)
{
    if (rewinder->study)
        rewinder->call -= rewinder->call > 0;
    else if (shown_frame(rewinder).frame > 1)
        show_frame(rewinder, shown_frame(rewinder).frame - 1, 0);
}

bool midp_rewind_step_forward(MidpRewinder *rewinder)
{
    if (rewinder->study)
        rewinder->call += rewinder->call + 1 < midp_study_count(rewinder->study);
    else if (rewinder->shown != PRESENT)
        show_frame(rewinder, shown_frame(rewinder).frame + 1,
                   midp_frame_cache_capacity(rewinder->cache) / 2);
    else
        return false;
    return true;
}

/* Whether the cache has what was on the screen then, or at most a second before. */
static bool has_picture(const MidpRewinder *rewinder, int64_t last_frame, int64_t time)
{
    int32_t count = midp_frame_cache_count(rewinder->cache),
            index = find(rewinder, last_frame, time);
    if (count == 0)
        return false;
    MidpCheck found = midp_frame_cache_frame(rewinder->cache, index);
    if (found.time > time || found.frame > last_frame)
        return found.frame == 1;
    return time - found.time < 1000 ||
           (index + 1 < count &&
            midp_frame_cache_frame(rewinder->cache, index + 1).frame == found.frame + 1);
}

/* A game that has been idle for longer than the jump still goes back one frame. */
void midp_rewind_jump_back(MidpRewinder *rewinder)
{
    end_study(rewinder);
    MidpCheck from = shown_frame(rewinder);
    int64_t now =
        rewinder->shown == PRESENT ? midp_phone_time(rewinder->session->phone) : from.time;
    int64_t time = now - MIDP_REWIND_JUMP_MILLISECONDS, frame = from.frame - 1;
    if (frame >= 1 && (has_picture(rewinder, frame, time) || refill_cache(rewinder, frame, time)))
        rewinder->shown = find(rewinder, frame, time);
}

bool midp_rewind_apply(MidpRewinder *rewinder)
{
    end_study(rewinder);
    if (rewinder->shown == PRESENT)
        return false;
    MidpCheck frame = shown_frame(rewinder);
    rewinder->shown = PRESENT;
    if (!midp_seek_frame(&rewinder->seeker, frame))
        return false;
    midp_frame_cache_cut(rewinder->cache, rewinder->session->history.latest_frame.frame + 1);
    connect_overlay(rewinder);
    return true;
}

/* ---- Study ---- */

void midp_rewind_toggle_study(MidpRewinder *rewinder)
{
    if (rewinder->study) {
        end_study(rewinder);
        return;
    }
    MidpSession *session = rewinder->session;
    MidpPixels screen = midp_inspect_screen(session->phone);
    MidpCheck frame = shown_frame(rewinder);
    rewinder->study = midp_study_new(frame.frame, screen.width, screen.height);
    rewinder->call = 0;
    if (!rewinder->study) {
        midp_session_tell(session, "there is no memory to study this frame");
    } else if (!midp_seek_preview(session, frame, midp_study_observer(rewinder->study))) {
        end_study(rewinder);
    } else if (midp_study_count(rewinder->study) == 0) {
        midp_session_show(session, "The game drew nothing in this frame.");
        end_study(rewinder);
    } else if (midp_study_is_cut_short(rewinder->study)) {
        midp_session_show(session, "There is room for only the first calls of this frame.");
    }
}

/* ---- The collision overlay ---- */

void midp_rewind_set_overlay(MidpRewinder *rewinder, bool is_on)
{
    if (is_on == (rewinder->overlay != NULL))
        return;
    midp_overlay_free(rewinder->overlay);
    rewinder->overlay = is_on ? midp_overlay_new() : NULL;
    rewinder->overlay_sought = (MidpCheck){0};
    if (is_on && !rewinder->overlay)
        midp_session_tell(rewinder->session, "there is no memory for the collision overlay");
    connect_overlay(rewinder);
}

static void end_overlay_frame(void *context, const MidpPhone *phone)
{
    (void)context;
    midp_overlay_end_frame(phone);
}

/* The frames around it are taken too, so that stepping needs no replay for each. A replay that has
 * failed is not tried again. */
void midp_rewind_fill_overlay(MidpRewinder *rewinder)
{
    MidpCheck frame = shown_frame(rewinder), sought = rewinder->overlay_sought;
    if (!rewinder->overlay || frame.frame < 1 || midp_overlay_has_frame(rewinder->overlay, frame) ||
        (frame.frame == sought.frame && frame.hash == sought.hash))
        return;
    MidpCheck end =
        check_after(&rewinder->session->history, frame.frame + MIDP_OVERLAY_FRAMES / 4, MIDP_NEVER);
    int64_t last = midp_min(end.frame, frame.frame + MIDP_OVERLAY_FRAMES / 4);
    MidpObserver observer = {.frame_painted = end_overlay_frame,
                             .overlay =
                                 midp_overlay_listen(rewinder->overlay, MIDP_LISTEN_TO_REPLAY,
                                                     last - MIDP_OVERLAY_FRAMES + 1, last)};
    rewinder->overlay_sought =
        midp_seek_preview(rewinder->session, end, observer) ? (MidpCheck){0} : frame;
}

bool midp_rewind_has_new(MidpRewinder *rewinder, MidpVerdict verdict)
{
    midp_rewind_fill_overlay(rewinder); /* it may have been turned on in the middle of that frame */
    return rewinder->overlay &&
           midp_overlay_has_new(rewinder->overlay, rewinder->session->history.latest_frame,
                                verdict);
}

/* ---- Slots ---- */

MidpSlot midp_rewind_slot(MidpRewinder *rewinder, int32_t number)
{
    return midp_slot_look_up(rewinder->session, number);
}

bool midp_rewind_make_slot_picture(MidpRewinder *rewinder, int32_t number)
{
    return midp_slot_make_picture(rewinder->session, number);
}

void midp_rewind_choose_slot(MidpRewinder *rewinder, int32_t number)
{
    if (number >= 1 && number <= MIDP_REWIND_SLOTS)
        rewinder->slot = number;
}

int32_t midp_rewind_chosen_slot(const MidpRewinder *rewinder)
{
    return rewinder->slot;
}

void midp_rewind_next_slot(MidpRewinder *rewinder)
{
    rewinder->slot = rewinder->slot % MIDP_REWIND_SLOTS + 1;
    midp_slot_describe(rewinder->session, rewinder->slot);
}

void midp_rewind_save(MidpRewinder *rewinder)
{
    midp_slot_save(&rewinder->seeker, rewinder->slot);
}

static bool forget_pictures(MidpRewinder *rewinder)
{
    end_study(rewinder);
    rewinder->shown = PRESENT;
    midp_frame_cache_cut(rewinder->cache, 0);
    connect_overlay(rewinder);
    /* The state may have been saved on another device. */
    MidpPixels screen = midp_inspect_screen(rewinder->session->phone);
    MidpFrameCache *cache = midp_frame_cache_fits(rewinder->cache, screen)
                                ? NULL
                                : midp_frame_cache_new(screen.width, screen.height);
    if (cache) {
        midp_frame_cache_free(rewinder->cache);
        rewinder->cache = cache;
    }
    return true;
}

bool midp_rewind_load(MidpRewinder *rewinder)
{
    return midp_slot_load(&rewinder->seeker, rewinder->slot) && forget_pictures(rewinder);
}

bool midp_rewind_undo(MidpRewinder *rewinder)
{
    return midp_slot_undo(&rewinder->seeker) && forget_pictures(rewinder);
}

/* ---- Starting again ---- */

bool midp_rewind_can_start_again(MidpRewinder *rewinder)
{
    return midp_seek_can_start_again(rewinder->session);
}

bool midp_rewind_keep_run(MidpRewinder *rewinder)
{
    return midp_seek_keep_run(&rewinder->seeker);
}

/* ---- Showing ---- */

MidpRewindView midp_rewind_view(MidpRewinder *rewinder)
{
    MidpCheck frame = shown_frame(rewinder);
    MidpRewindView view = {.screen = midp_inspect_screen(rewinder->session->phone),
                           .frame = frame.frame,
                           .age = midp_phone_time(rewinder->session->phone) - frame.time,
                           .is_past = rewinder->shown != PRESENT};
    if (view.is_past)
        view.screen = midp_frame_cache_picture(rewinder->cache, rewinder->shown);
    if (rewinder->study) {
        view.screen = midp_study_picture(rewinder->study, rewinder->call);
        view.call = midp_study_call(rewinder->study, rewinder->call);
        view.call_number = rewinder->call + 1;
        view.call_count = midp_study_count(rewinder->study);
    } else if (rewinder->overlay) {
        view.overlay = midp_overlay_view(rewinder->overlay, frame);
    }
    return view;
}
