/* Numbered saved states, in the folder of the game's record stores. Each function's outcome is the
 * session's notice. */
#ifndef MIDP_HOST_REWIND_SLOTS_H
#define MIDP_HOST_REWIND_SLOTS_H

#include "host/session.h"

void midp_slot_describe(MidpSession *session, int32_t number);
bool midp_slot_save(MidpSession *session, int32_t number);
bool midp_slot_load(MidpSession *session, int32_t number);
/* Loads a run that was kept when something replaced it, the newest first. */
bool midp_slot_undo(MidpSession *session);

#endif
