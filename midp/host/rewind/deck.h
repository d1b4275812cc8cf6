/* The player's controls over time, with no window in them: looking back, studying a frame, and the
 * slots. Looking back only shows pictures. The game itself goes back when it is to run again.
 *
 * A failure leaves the live run as it was, and is the session's notice. */
#ifndef MIDP_HOST_REWIND_DECK_H
#define MIDP_HOST_REWIND_DECK_H

#include "host/session.h"

#include <midp/inspect.h>

enum { MIDP_DECK_SLOTS = 9, MIDP_DECK_REWIND_MILLISECONDS = 5000 };

typedef struct MidpDeck MidpDeck;

/* NULL if there is no memory. */
MidpDeck *midp_deck_open(MidpSession *session);
/* Ignores NULL. */
void midp_deck_close(MidpDeck *deck);

/* By one frame, or during a study by one call. */
void midp_deck_step_back(MidpDeck *deck);
/* The same forwards. False at the present, where the game has to run. */
bool midp_deck_step_on(MidpDeck *deck);
void midp_deck_rewind(MidpDeck *deck);

/* To be called before the game runs: ends any study, and takes the game to the frame that is shown.
 * True if the session then has a new phone. */
bool midp_deck_settle(MidpDeck *deck);

/* Begins or ends the study of the frame that is shown. */
void midp_deck_toggle_study(MidpDeck *deck);

void midp_deck_next_slot(MidpDeck *deck);
/* Saves the live run, so settle first. */
void midp_deck_save(MidpDeck *deck);
/* Each is true if the session then has a new phone. */
bool midp_deck_load(MidpDeck *deck);
bool midp_deck_undo(MidpDeck *deck);

/* Valid until the next call. */
typedef struct {
    MidpPixels screen;
    int64_t frame;
    int64_t age; /* in milliseconds before the present */
    bool is_past;
    const char *call; /* NULL except during a study */
    int32_t call_number, call_count;
} MidpDeckView;

MidpDeckView midp_deck_view(MidpDeck *deck);

#endif
