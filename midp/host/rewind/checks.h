/* A check is what a recording knows of one frame in each second. Since the hash chains all frames
 * so far, a replay that passes a check has been right up to it. */
#ifndef MIDP_HOST_REWIND_CHECKS_H
#define MIDP_HOST_REWIND_CHECKS_H

#include <midp/phone.h>

typedef struct {
    int64_t time, frame;
    uint64_t hash;
} MidpCheck;

/* Of the frame that the phone has just painted. */
MidpCheck midp_check_of(const MidpPhone *phone);

/* Holds a run against a list of checks, which is in order. */
typedef struct {
    const MidpCheck *next, *end;
    int64_t last_good_frame;
    bool has_failed; /* at `next` */
} MidpChecker;

/* Of those from `time` on. */
MidpChecker midp_checker_begin(const MidpCheck *checks, size_t count, int64_t time);

void midp_checker_see_frame(MidpChecker *checker, MidpCheck frame);

/* To be called between runs of the phone, for a frame that never comes. */
void midp_checker_see_time(MidpChecker *checker, int64_t time);

typedef struct {
    char text[512];
} MidpDivergence;

/* "takes another course at ...", with the likely cause. */
MidpDivergence midp_checker_explain(const MidpChecker *checker, const char *cause);

#endif
