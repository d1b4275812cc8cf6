/* Random keys that keep the brawler and the shooter in play, at five presses a second. */
#ifndef BENCH_KEYS_H
#define BENCH_KEYS_H

#include <midp/phone.h>

typedef struct {
    MidpKey key;
    int64_t time, release_time;
    int64_t count; /* of the presses so far */
    unsigned seed;
} Press;

Press first_press(void);
Press next_press(Press previous);

#endif
