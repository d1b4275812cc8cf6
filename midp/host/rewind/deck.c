#include "host/rewind/deck.h"

#include "base/integers.h"
#include "host/rewind/reel.h"
#include "host/rewind/slots.h"
#include "host/rewind/study.h"
#include "host/rewind/travel.h"
#include "host/session_state.h"

#include <stdlib.h>

/* How much of a replay is worth filming, since a reel holds little more. */
enum { MILLISECONDS_FILMED = 90000, FRAMES_FILMED = 256, PRESENT = -1 };

struct MidpDeck {
    MidpSession *session;
    MidpReel *reel;
    int32_t shown;     /* an index into the reel, or PRESENT */
    MidpCheck filming; /* the latest frame, and the latest time, to fill the reel with */
    MidpStudy *study;
    int32_t call;
    int32_t slot;
};

static void film_live(void *context, const MidpPhone *phone)
{
    const MidpDeck *deck = context;
    midp_reel_add(deck->reel, midp_check_of(phone), midp_inspect_screen(phone));
}

static void film_replay(void *context, const MidpPhone *phone)
{
    MidpCheck last = ((const MidpDeck *)context)->filming, frame = midp_check_of(phone);
    bool is_due = frame.frame <= last.frame && frame.time <= last.time;
    bool is_near =
        last.time - frame.time < MILLISECONDS_FILMED || last.frame - frame.frame < FRAMES_FILMED;
    if (frame.frame == 1 || (is_due && is_near))
        film_live(context, phone);
}

MidpDeck *midp_deck_open(MidpSession *session)
{
    MidpPixels screen = midp_inspect_screen(session->phone);
    MidpDeck *deck = malloc(sizeof *deck);
    MidpReel *reel = deck ? midp_reel_new(screen.width, screen.height) : NULL;
    if (!reel) {
        free(deck);
        return NULL;
    }
    *deck = (MidpDeck){.session = session, .reel = reel, .shown = PRESENT, .slot = 1};
    session->observer = (MidpObserver){.context = deck, .frame_painted = film_live};
    return deck;
}

static void end_study(MidpDeck *deck)
{
    midp_study_free(deck->study);
    deck->study = NULL;
}

void midp_deck_close(MidpDeck *deck)
{
    if (!deck)
        return;
    deck->session->observer = (MidpObserver){0};
    end_study(deck);
    midp_reel_free(deck->reel);
    free(deck);
}

/* ---- Looking back ---- */

static MidpCheck shown_frame(const MidpDeck *deck)
{
    return deck->shown == PRESENT ? deck->session->history.latest_frame
                                  : midp_reel_frame(deck->reel, deck->shown);
}

/* The latest picture that is no later than both; the first one if all are. The reel has one. */
static int32_t find(const MidpDeck *deck, int64_t frame, int64_t time)
{
    int32_t index = midp_reel_count(deck->reel) - 1;
    while (index > 0 && (midp_reel_frame(deck->reel, index).time > time ||
                         midp_reel_frame(deck->reel, index).frame > frame))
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

/* Fills the reel with what led up to there. */
static bool film_again(MidpDeck *deck, int64_t frame, int64_t time)
{
    MidpCheck end = check_after(&deck->session->history, frame, time);
    deck->filming =
        (MidpCheck){.time = midp_smaller(time, end.time), .frame = midp_smaller(frame, end.frame)};
    deck->shown = PRESENT;
    midp_reel_cut(deck->reel, 0);
    MidpObserver observer = {.context = deck, .frame_painted = film_replay};
    bool is_good = midp_travel_review(deck->session, end, observer);
    if (!is_good)
        midp_reel_cut(deck->reel, 0);
    return midp_reel_count(deck->reel) > 0;
}

/* If the reel lacks it, so many frames after it are filmed too. */
static void show_frame(MidpDeck *deck, int64_t frame, int32_t frames_ahead)
{
    bool is_there = midp_reel_count(deck->reel) > 0 &&
                    midp_reel_frame(deck->reel, find(deck, frame, MIDP_NEVER)).frame == frame;
    if (frame == deck->session->history.latest_frame.frame)
        deck->shown = PRESENT;
    else if (is_there || film_again(deck, frame + frames_ahead, MIDP_NEVER))
        deck->shown = find(deck, frame, MIDP_NEVER);
}

void midp_deck_step_back(MidpDeck *deck)
{
    if (deck->study)
        deck->call -= deck->call > 0;
    else if (shown_frame(deck).frame > 1)
        show_frame(deck, shown_frame(deck).frame - 1, 0);
}

bool midp_deck_step_on(MidpDeck *deck)
{
    if (deck->study)
        deck->call += deck->call + 1 < midp_study_count(deck->study);
    else if (deck->shown != PRESENT)
        show_frame(deck, shown_frame(deck).frame + 1, midp_reel_capacity(deck->reel) / 2);
    else
        return false;
    return true;
}

/* Whether the reel has what was on the screen then, or at most a second before. */
static bool has_picture(const MidpDeck *deck, int64_t last_frame, int64_t time)
{
    int32_t count = midp_reel_count(deck->reel), index = find(deck, last_frame, time);
    if (count == 0)
        return false;
    MidpCheck found = midp_reel_frame(deck->reel, index);
    if (found.time > time || found.frame > last_frame)
        return found.frame == 1;
    return time - found.time < 1000 ||
           (index + 1 < count && midp_reel_frame(deck->reel, index + 1).frame == found.frame + 1);
}

/* A game that has been idle for longer still goes back one frame. */
void midp_deck_rewind(MidpDeck *deck)
{
    end_study(deck);
    MidpCheck from = shown_frame(deck);
    int64_t now = deck->shown == PRESENT ? midp_phone_time(deck->session->phone) : from.time;
    int64_t time = now - MIDP_DECK_REWIND_MILLISECONDS, frame = from.frame - 1;
    if (frame >= 1 && (has_picture(deck, frame, time) || film_again(deck, frame, time)))
        deck->shown = find(deck, frame, time);
}

bool midp_deck_settle(MidpDeck *deck)
{
    end_study(deck);
    if (deck->shown == PRESENT)
        return false;
    MidpCheck frame = shown_frame(deck);
    deck->shown = PRESENT;
    if (!midp_travel_back(deck->session, frame))
        return false;
    midp_reel_cut(deck->reel, deck->session->history.latest_frame.frame + 1);
    return true;
}

/* ---- Study ---- */

void midp_deck_toggle_study(MidpDeck *deck)
{
    if (deck->study) {
        end_study(deck);
        return;
    }
    MidpSession *session = deck->session;
    MidpPixels screen = midp_inspect_screen(session->phone);
    MidpCheck frame = shown_frame(deck);
    deck->study = midp_study_new(frame.frame, screen.width, screen.height);
    deck->call = 0;
    if (!deck->study) {
        midp_session_tell(session, "there is no memory to study this frame");
    } else if (!midp_travel_review(session, frame, midp_study_observer(deck->study))) {
        end_study(deck);
    } else if (midp_study_count(deck->study) == 0) {
        midp_session_show(session, "The game drew nothing in this frame.");
        end_study(deck);
    } else if (midp_study_is_cut_short(deck->study)) {
        midp_session_show(session, "There is room for only the first calls of this frame.");
    }
}

/* ---- Slots ---- */

void midp_deck_next_slot(MidpDeck *deck)
{
    deck->slot = deck->slot % MIDP_DECK_SLOTS + 1;
    midp_slot_describe(deck->session, deck->slot);
}

void midp_deck_save(MidpDeck *deck)
{
    midp_slot_save(deck->session, deck->slot);
}

static bool forget_pictures(MidpDeck *deck)
{
    end_study(deck);
    deck->shown = PRESENT;
    midp_reel_cut(deck->reel, 0);
    /* The state may have been saved on another device. */
    MidpPixels screen = midp_inspect_screen(deck->session->phone);
    MidpReel *reel =
        midp_reel_fits(deck->reel, screen) ? NULL : midp_reel_new(screen.width, screen.height);
    if (reel) {
        midp_reel_free(deck->reel);
        deck->reel = reel;
    }
    return true;
}

bool midp_deck_load(MidpDeck *deck)
{
    return midp_slot_load(deck->session, deck->slot) && forget_pictures(deck);
}

bool midp_deck_undo(MidpDeck *deck)
{
    return midp_slot_undo(deck->session) && forget_pictures(deck);
}

MidpDeckView midp_deck_view(MidpDeck *deck)
{
    MidpCheck frame = shown_frame(deck);
    MidpDeckView view = {.screen = midp_inspect_screen(deck->session->phone),
                         .frame = frame.frame,
                         .age = midp_phone_time(deck->session->phone) - frame.time,
                         .is_past = deck->shown != PRESENT};
    if (view.is_past)
        view.screen = midp_reel_picture(deck->reel, deck->shown);
    if (deck->study) {
        view.screen = midp_study_picture(deck->study, deck->call);
        view.call = midp_study_call(deck->study, deck->call);
        view.call_number = deck->call + 1;
        view.call_count = midp_study_count(deck->study);
    }
    return view;
}
