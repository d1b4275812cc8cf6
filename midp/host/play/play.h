/* A session that someone plays in real time: pausing, stepping, rewinding, slots, the overlay, and
 * the words for all of them. Both front ends, the window and the web page, are this loop:
 *
 *     midp_play_open(&play, session, front_end);
 *     midp_play_begin(&play);
 *     while (!play.is_over) {
 *         ... show midp_rewind_view and midp_play_text ...
 *         ... sleep for midp_play_plan_sleep, or until there is input ...
 *         midp_play_catch_up(&play);
 *         ... for each input, midp_session_send and midp_play_act ...
 *         midp_play_update_overlay(&play);
 *     }
 *     midp_play_close(&play); */
#ifndef MIDP_HOST_PLAY_PLAY_H
#define MIDP_HOST_PLAY_PLAY_H

#include "host/play/actions.h"
#include "host/play/pace.h"
#include "host/rewind/rewind.h"

enum { MIDP_PLAY_STATUS_SIZE = 128, MIDP_PLAY_MESSAGE_SIZE = 2048 };

/* The real milliseconds for which a notice stays, at least. */
enum { MIDP_NOTICE_TIME = 4000 };

/* What MidpPlay needs from a front end. */
typedef struct {
    void *context;
    uint32_t (*now)(void); /* real milliseconds, which may wrap around */
    MidpHostKeyName (*name_key)(void *context, MidpTarget target); /* for hints */
    /* Presses again all that the user is holding, after the phone has been replaced. */
    void (*resend_input)(void *context);
    /* Plays the virtual time from `start` to the phone's present. */
    void (*play_sound)(void *context, int64_t start);
} MidpFrontEnd;

typedef struct MidpPlay {
    MidpFrontEnd front_end;
    MidpSession *session;
    const MidpReports *reports;
    MidpRewinder *rewinder;
    MidpPace pace;

    /* A front end may set these three, and `pace.percent`. */
    bool is_over;
    bool is_covered;     /* by the help or the like, which stops the clock; an action may end it */
    bool is_showing_end; /* the session has ended, and its last messages are on show */

    /* Or NULL. It is called after each frame, even if several are due at once. */
    void (*watch_frame)(void *watcher, struct MidpPlay *play);
    void *watcher;

    /* Set by a step and kept until the clock runs again, so that a recording that ends here says
     * at which frame. The time alone would stop its replay just before that frame. */
    int64_t frame_limit;
    bool is_paused, is_in_call, is_muted;
    bool waits_for_key; /* paused by rewinding or loading, so any key of the phone resumes */
    bool has_overlay;
    MidpVerdict stops_at;    /* the overlay pauses at the next such answer, unless it is a miss */
    int64_t explained_frame; /* the latest whose wrong answer was printed */
    char notice[MIDP_PLAY_MESSAGE_SIZE];
    uint32_t notice_start;
    int64_t reports_dismissed;
    int64_t time_played; /* virtual milliseconds; unlike the phone's time, it never goes back */
} MidpPlay;

/* ---- The loop: play.c ---- */

/* False if there is no memory. Close it in either case; the session stays the caller's. */
bool midp_play_open(MidpPlay *play, MidpSession *session, MidpFrontEnd front_end);
void midp_play_close(MidpPlay *play);

/* Starts the MIDlet and the clock. A resumed run waits for a key. */
void midp_play_begin(MidpPlay *play);

/* The real milliseconds until the phone next has something to do. */
int32_t midp_play_plan_sleep(MidpPlay *play);

/* Runs the phone up to the present. */
void midp_play_catch_up(MidpPlay *play);

/* Ignores the actions that only a front end can carry out, such as full screen. */
void midp_play_act(MidpPlay *play, MidpAction action);

/* Gets the boxes of a frame that stands still. */
void midp_play_update_overlay(MidpPlay *play);

/* ---- Asking: play.c ---- */

/* Rewinding replaces the phone, so do not keep this pointer. */
MidpPhone *midp_play_phone(const MidpPlay *play);
bool midp_play_is_stopped(const MidpPlay *play);
/* By an incoming call, or by itself. */
bool midp_play_midlet_is_paused(const MidpPlay *play);
/* With a limit or a script there may be nobody to press a key. */
bool midp_play_is_attended(const MidpPlay *play);
/* Whether the MIDlet has ended just after a failure that the user has not dismissed. */
bool midp_play_has_crashed(const MidpPlay *play);

/* ---- Words: status.c ---- */

/* Shows a notice for a while. */
void midp_play_show(MidpPlay *play, const char *notice);

/* Collects messages, a line for each, to be shown later as one notice. */
typedef struct {
    char text[MIDP_PLAY_MESSAGE_SIZE / 2];
} MidpNotice;

/* A MidpMessenger's `show`. */
void midp_notice_add(void *notice, const char *message);

MidpHostKeyName midp_play_key_for(const MidpPlay *play, MidpAction action);

typedef struct {
    char status[MIDP_PLAY_STATUS_SIZE];   /* one line, or empty */
    char message[MIDP_PLAY_MESSAGE_SIZE]; /* any number of lines */
    bool message_is_failure;
    bool message_is_low; /* it is about the picture, and must not cover it */
} MidpPlayText;

MidpPlayText midp_play_text(const MidpPlay *play, MidpRewindView view);

typedef struct {
    char text[MIDP_PLAY_MESSAGE_SIZE / 2];
    MidpLabCommand command; /* with which the text ends */
} MidpExplanation;

/* Empty unless the game is paused at a wrong answer. */
MidpExplanation midp_play_explain(const MidpPlay *play, MidpRewindView view);

#endif
