/* Tells by a file's contents whether it is of a kind that midp writes. Its name does not count. */
#ifndef MIDP_HOST_FILE_KINDS_H
#define MIDP_HOST_FILE_KINDS_H

#include <stdbool.h>
#include <stddef.h>

/* The start of a file: enough for the largest JAD, and then zeros. */
typedef struct {
    size_t size;
    char bytes[(256 << 10) + 1024];
} MidpFileStart;

typedef struct {
    const char *name; /* for messages, such as "a trace" */
    bool (*matches)(const MidpFileStart *start);
} MidpFileKind;

/* A recording is a key script. A saved state and a copy of record stores are not. */
extern const MidpFileKind midp_key_script_kind, midp_state_kind, midp_trace_kind, midp_png_kind;

/* A WAV file that --audio wrote, which has this as the name of its software. */
#define MIDP_WAV_MARK "midp player"
enum { MIDP_WAV_MARK_OFFSET = 56 };
extern const MidpFileKind midp_sound_track_kind;

#endif
