/* The run so far: all that it takes to play it again. It is kept in memory, and written as a
 * recording while it grows. A saved state is the same text, with a stop line, under gzip. */
#ifndef MIDP_HOST_REWIND_HISTORY_H
#define MIDP_HOST_REWIND_HISTORY_H

#include "host/script.h"

typedef struct {
    MidpScript script;
    MidpCheck latest_frame;
    int64_t next_check_time;
    const MidpProgramOption *options; /* the program's recorded ones */
    MidpFileName suite;               /* the game, as midp_name_of_build gives it */
    FILE *recording;                  /* or NULL */
    bool is_kept;                     /* in memory; it turns false if that runs out */
} MidpHistory;

/* Takes the settings and the record stores of a phone that has not yet run. False if there is no
 * memory. */
bool midp_history_begin(MidpHistory *history, const MidpPhone *phone);

void midp_history_add_input(MidpHistory *history, const MidpInput *input);
void midp_history_add_frame(MidpHistory *history, MidpCheck frame);
void midp_history_add_refusal(MidpHistory *history, MidpRefusal refusal);

/* Forgets all from `time` on, by when the stores had been changed `changes` times. */
void midp_history_cut(MidpHistory *history, int64_t time, int64_t changes, MidpCheck latest_frame);

void midp_history_write(const MidpHistory *history, FILE *file);

/* The bytes of a saved state, for the caller to free. NULL if there is no memory. */
char *midp_history_pack(const MidpHistory *history, int64_t stop_time, size_t *size);

#endif
