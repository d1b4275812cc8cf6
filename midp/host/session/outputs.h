/* The files that a run writes: checking and opening them, the trace, and the sound track. */
#ifndef MIDP_HOST_SESSION_OUTPUTS_H
#define MIDP_HOST_SESSION_OUTPUTS_H

#include "host/session/options.h"

#include <stdio.h>

/* Each is NULL unless it was asked for. The screenshot, the sound and the state are written
 * whole, at the end. */
typedef struct {
    FILE *record, *trace;
} MidpOutputs;

/* Whether every output may be written (util/overwrite.h). If not, it prints the cause. It is asked
 * before the run, so that a bad name does not cost an hour's play. */
bool midp_outputs_check(const MidpOptions *options);

/* Opens the outputs, after midp_outputs_check. With --resume, which may yet fail, they are not
 * emptied. The caller closes them, after a failure too. */
bool midp_outputs_open(const MidpOptions *options, MidpOutputs *outputs);

/* False for a pipe or the like, and for a file that standard output or error goes to as well. */
bool midp_outputs_is_plain(FILE *file);

/* Empties an output, if midp_outputs_is_plain. Ignores NULL. */
bool midp_outputs_start_again(FILE *file);

/* ---- The trace: each line with the place in the game that it came from ---- */

typedef struct {
    FILE *file;           /* whoever closes it sets this to NULL */
    int crash_descriptor; /* with `has_places`: a copy of the file's, which outlasts it */
    bool has_places, has_named_program;
    uintptr_t start, end; /* of the program's code in memory */
    uintptr_t shift;      /* address in memory minus address in the executable */
} MidpTracer;

/* Writes the header. From now until midp_tracer_end, a crash adds its own place to a trace that has
 * places. The tracer starts as all zero, and may be begun again. */
void midp_tracer_begin(MidpTracer *tracer, FILE *file, bool has_places);
void midp_tracer_end(MidpTracer *tracer);

/* To be called on the stack of the thread that the line comes from. */
void midp_tracer_write(MidpTracer *tracer, const MidpPhone *phone, const char *line);

/* ---- The sound track ---- */

enum { MIDP_SOUND_TRACK_RATE = 44100, MIDP_SOUND_TRACK_MINUTES = 30 };

/* What the speaker played during a headless run, for --audio: a WAV file of 16 bits and one
 * channel, which is held in memory and written whole at the end. All zero is an empty one. */
typedef struct {
    int64_t start; /* in virtual time */
    int16_t *file; /* room for the header, and then the samples */
    size_t count, capacity;
    bool is_too_long, lacks_memory;
} MidpSoundTrack;

/* Adds the time up to the phone's present. The speaker keeps only its latest sound, so call this
 * often. */
void midp_sound_track_listen(MidpSoundTrack *track, const MidpPhone *phone);

/* For a game that will do nothing more: adds the rest of its last sound, up to the time `limit`. If
 * the sound loops for ever and `limit` is MIDP_NEVER, the tune is heard once more. */
void midp_sound_track_finish(MidpSoundTrack *track, const MidpPhone *phone, int64_t limit);

/* False, with the cause printed, if the file cannot be written or lacks the end of the run. */
bool midp_sound_track_write(MidpSoundTrack *track, const char *program, const char *path);

void midp_sound_track_free(MidpSoundTrack *track);

#endif
