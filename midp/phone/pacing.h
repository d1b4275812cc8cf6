/* Holds a game's loop to the speed of the phone.
 *
 * On a real phone a step of the game took time, and many games relied on that: they sleep for
 * 1 ms, or not at all. Here computing is free, so the time is charged in one place. A thread that
 * has asked for a paint has made a step. If that step is shorter than the frame interval, its next
 * rest is stretched. A thread that never rests is made to wait at its paints. */
#ifndef MIDP_PHONE_PACING_H
#define MIDP_PHONE_PACING_H

#include <midp/types.h>

typedef struct {
    int64_t step_began;
    bool owes; /* it has asked for a paint in this step */
    bool has_uncounted_paint;
    int32_t paints, merged_requests; /* since it last rested */
    bool step_is_long,
        previous_step_was_long; /* the frame interval or more, by the game's choice */
} MidpPace;

/* The shortest step that a game gets as it asks for it. */
int32_t midp_pacing_interval(const MidpPhone *phone);

/* When a step ends that the game would end at `wanted`. */
int64_t midp_pacing_end_of_step(const MidpPhone *phone, int64_t began, int64_t wanted);

/* Sleeps for at least that long, and for what the running thread owes. */
void midp_pacing_rest(MidpPhone *phone, int64_t milliseconds);

/* The two halves of that, for a rest that may be cut short. */
int64_t midp_pacing_end_of_rest(MidpThread *thread, int64_t milliseconds);
void midp_pacing_rested(MidpThread *thread);

/* These two may block. A request `merges` if it will not bring a frame of its own. */
void midp_pacing_before_repaint(MidpPhone *phone, bool merges, bool whole_canvas);
void midp_pacing_after_service(MidpPhone *phone);

/* One of the phone's own threads starts on a new callback, and owes nothing from the last. */
void midp_pacing_forgive(MidpThread *thread);

/* The thread's next step is not paced. This is for a repaint that input causes. */
void midp_pacing_skip_step(MidpThread *thread);

#endif
