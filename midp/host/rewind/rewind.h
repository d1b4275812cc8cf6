/* Going back in time: rewinding, stepping through the drawing calls of a frame, and saved states.
 *
 * A run is a pure function of its input, so any earlier moment is reached by playing the recorded
 * input again on a second phone. While the player only looks back, the pictures come from a cache.
 * The replay comes when the game is to run again from there.
 *
 * Each call reports its outcome as the session's notice. A failure leaves the live run as it
 * was. */
#ifndef MIDP_HOST_REWIND_REWIND_H
#define MIDP_HOST_REWIND_REWIND_H

#include "host/overlay/overlay.h"
#include "host/session/session.h"

#include <midp/inspect.h>

/* As midp_session_open, and then takes the session to the state that --resume names, if any. */
MidpSession *midp_rewind_open_session(const MidpOptions *options,
                                      const MidpMidletDescriptor *midlet);

/* Carries out --extract-saves or --restore-saves, which play nothing. Returns the exit status. */
int midp_rewind_saves(const MidpOptions *options, const MidpMidletDescriptor *midlet);

/* ---- The player's controls ---- */

enum { MIDP_REWIND_SLOTS = 9, MIDP_REWIND_JUMP_MILLISECONDS = 5000 };

/* A study shows a frame one drawing call at a time, with the clip outlined in this colour. */
enum { MIDP_STUDY_CLIP_COLOR = 0xFF00FF };

typedef struct MidpRewinder MidpRewinder;

/* NULL if there is no memory. */
MidpRewinder *midp_rewind_open(MidpSession *session);
/* Ignores NULL. */
void midp_rewind_close(MidpRewinder *rewinder);

/* Steps back by one frame, or during a study by one drawing call. */
void midp_rewind_step_back(MidpRewinder *rewinder);
/* The same forwards. False at the present, where the game has to run. */
bool midp_rewind_step_forward(MidpRewinder *rewinder);
/* By MIDP_REWIND_JUMP_MILLISECONDS. */
void midp_rewind_jump_back(MidpRewinder *rewinder);

/* To be called before the game runs: ends any study, and takes the game to the frame that is shown.
 * True if the session then has a new phone. */
bool midp_rewind_apply(MidpRewinder *rewinder);

/* Begins or ends the study of the frame that is shown. */
void midp_rewind_toggle_study(MidpRewinder *rewinder);

/* Turns the collision overlay on or off. */
void midp_rewind_set_overlay(MidpRewinder *rewinder, bool is_on);
/* For when the game stands still: if the overlay did not see the frame that is shown, this gets it
 * from a replay. */
void midp_rewind_fill_overlay(MidpRewinder *rewinder);
/* Whether the overlay is on, and the latest frame has a new hit or a new wrong answer. */
bool midp_rewind_has_new(MidpRewinder *rewinder, MidpVerdict verdict);

/* ---- Slots, which are numbered from 1 to MIDP_REWIND_SLOTS ---- */

typedef struct {
    bool is_filled;
    int64_t saved_at;      /* in seconds since 1970 */
    MidpSavesPath state;   /* empty if this run has no saves folder */
    MidpSavesPath picture; /* a PNG of the state's last frame; empty if there is none */
} MidpSlot;

/* Only looks, and gives no notice. */
MidpSlot midp_rewind_slot(MidpRewinder *rewinder, int32_t number);

/* For a filled slot that has no picture: makes one by a replay, which takes as long as loading the
 * slot. It gives no notice. False if the state does not replay, or the file cannot be written. */
bool midp_rewind_make_slot_picture(MidpRewinder *rewinder, int32_t number);

/* Saving and loading use the chosen slot. A number that no slot has is ignored. */
void midp_rewind_choose_slot(MidpRewinder *rewinder, int32_t number);
int32_t midp_rewind_chosen_slot(const MidpRewinder *rewinder);
/* Chooses the next, and says when it was saved. */
void midp_rewind_next_slot(MidpRewinder *rewinder);

/* Saves the live run, so call midp_rewind_apply first. */
void midp_rewind_save(MidpRewinder *rewinder);
/* Each is true if the session then has a new phone. */
bool midp_rewind_load(MidpRewinder *rewinder);
bool midp_rewind_undo(MidpRewinder *rewinder);

/* ---- Starting the game again, in a new session ---- */

/* Whether this process can run the game a second time. For a game in C that may have global
 * variables, a child process ends the game and replays the run, to see whether they get in the way.
 * It gives no notice. */
bool midp_rewind_can_start_again(MidpRewinder *rewinder);

/* Backs up the live run as the newest kept run, for midp_rewind_undo in a later session. */
bool midp_rewind_keep_run(MidpRewinder *rewinder);

/* ---- Showing ---- */

/* What the window is to show. It is valid until the rewinder's next call. */
typedef struct {
    MidpPixels screen;
    int64_t frame;
    int64_t age; /* in milliseconds before the present */
    bool is_past;
    const char *call; /* NULL except during a study */
    int32_t call_number, call_count;
    const MidpOverlayView *overlay; /* NULL while it is off, and during a study */
} MidpRewindView;

MidpRewindView midp_rewind_view(MidpRewinder *rewinder);

#endif
