/* What the phone does besides showing a picture: its speaker, its backlight and its vibrator.
 *
 * Each is only a note of what began when. Hosts work out from that what there is to hear and see,
 * so a run is the same with them and without. */
#ifndef MIDP_PHONE_EFFECTS_H
#define MIDP_PHONE_EFFECTS_H

#include "phone/tune.h"

enum { MIDP_FULL_VOLUME = 255 };

typedef struct {
    MidpTune *tune;
    int32_t loops; /* 0 is for ever */
    int32_t volume;
    int64_t position; /* to begin at, in milliseconds */
    /* If there is an owner, it is told when the tune ends or gives way, and how far it got. */
    void *owner;
    void (*stopped)(void *owner, int64_t position);

    /* Set by the speaker */
    int64_t began, ends;
    int32_t fade_out; /* how long it is still heard after that */
} MidpPlayback;

typedef struct {
    /* A host listens to time that has already passed, so a sound is kept after it has ended, and
     * after it has given way. Their tunes and owners are retained. */
    MidpPlayback playback, previous;
    bool has_told_of_silence;

    int64_t light_until, flash_until, vibrate_until;
} MidpEffects;

/* In place of whatever is playing. */
void midp_speaker_play(MidpPhone *phone, MidpPlayback playback);
void midp_speaker_stop(MidpPhone *phone);
bool midp_speaker_is_playing(const MidpPhone *phone, const void *owner);

/* When the owner is to be told that its tune has ended; the event thread then stops the speaker. */
int64_t midp_speaker_due(const MidpPhone *phone);

/* For a format that this phone does not play. The user is told the first time. */
void midp_speaker_play_silence(MidpPhone *phone, const char *format);
/* The same for a sound that could not be read, with the reader's message. */
void midp_speaker_play_unreadable(MidpPhone *phone, const char *cause);

/* In milliseconds from now: 0 is off, and MIDP_NEVER is until further notice. */
void midp_effects_light(MidpPhone *phone, int64_t duration);
void midp_effects_flash(MidpPhone *phone, int64_t duration);
void midp_effects_vibrate(MidpPhone *phone, int64_t duration);

void midp_effects_visit(const MidpEffects *effects, const MidpVisitor *visitor);

#endif
