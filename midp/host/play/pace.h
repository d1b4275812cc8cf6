/* Keeps virtual time in step with real time. All times are in milliseconds, and `now` is a real
 * clock that may wrap around. */
#ifndef MIDP_HOST_PLAY_PACE_H
#define MIDP_HOST_PLAY_PACE_H

#include <stdint.h>

enum {
    MIDP_PACE_SHORTEST_SLEEP = 5,  /* so that a game that polls does not heat the machine */
    MIDP_PACE_LONGEST_SLEEP = 200, /* so that a signal is noticed */
    MIDP_PACE_LONGEST_LAG = 50,    /* lateness beyond this is dropped, never caught up */
};

/* Fast is four times the normal speed, and slow a quarter of it. */
typedef enum { MIDP_SPEED_NORMAL, MIDP_SPEED_FAST, MIDP_SPEED_SLOW } MidpSpeed;

enum { MIDP_LOWEST_PERCENT = 25, MIDP_HIGHEST_PERCENT = 400 };

typedef struct {
    uint32_t counted_until; /* the real time of the last `take` */
    uint32_t expected;      /* the planned sleep, against which lateness is measured */
    MidpSpeed speed;
    int32_t percent;          /* the normal speed, as a part of real time; 0 for 100 */
    uint32_t parts_left_over; /* of a virtual millisecond */
} MidpPace;

/* How long to sleep, when the phone has nothing to do for `wanted` of virtual time. */
int32_t midp_pace_plan_sleep(MidpPace *pace, uint32_t now, int64_t wanted);

/* The virtual time that has passed since the last call. A pause just ignores the result. */
int32_t midp_pace_take(MidpPace *pace, uint32_t now);

#endif
