/* Takes a session to another point in time: to an earlier frame, or to a saved state. The run up
 * to there is played on a second phone, which replaces the live one only if it passes every check.
 * The run that is left is then backed up in the saves folder, so that it can be brought back. */
#ifndef MIDP_HOST_REWIND_SEEK_H
#define MIDP_HOST_REWIND_SEEK_H

#include "host/rewind/rewind.h"
#include "phone/phone.h"

typedef struct {
    MidpSession *session;
    int64_t loaded_at;  /* the phone's time just after the latest load, or -1 */
    int32_t undo_limit; /* the next undo takes a backup with a lower number; 0 for the newest */
    bool undo_has_failed;
} MidpSeeker;

/* Goes to the end of the virtual millisecond in which that frame was painted. */
bool midp_seek_frame(MidpSeeker *seeker, MidpCheck frame);

/* Shows the observer the run up to that frame, and leaves the session where it is. The observer may
 * be called in a child process; see midp_replay_trial. */
bool midp_seek_preview(MidpSession *session, MidpCheck frame, MidpObserver observer);

/* See midp_rewind_can_start_again and midp_rewind_keep_run. */
bool midp_seek_can_start_again(MidpSession *session);
bool midp_seek_keep_run(MidpSeeker *seeker);

/* Slots are numbered saved states, in the folder of the game's record stores. */
MidpSlot midp_slot_look_up(const MidpSession *session, int32_t number);
bool midp_slot_make_picture(MidpSession *session, int32_t number);
void midp_slot_describe(MidpSession *session, int32_t number);
bool midp_slot_save(MidpSeeker *seeker, int32_t number);
bool midp_slot_load(MidpSeeker *seeker, int32_t number);
/* Loads a run that was backed up when something replaced it, the newest first. */
bool midp_slot_undo(MidpSeeker *seeker);

#endif
