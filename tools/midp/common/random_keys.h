/* Random key presses, for tools that play a game with no player. The same style and seed always
 * give the same presses, and a longer script begins as a shorter one does. */
#ifndef TOOLS_MIDP_COMMON_RANDOM_KEYS_H
#define TOOLS_MIDP_COMMON_RANDOM_KEYS_H

#include <midp/phone.h>

/* From 0 to `bound` - 1. The state begins as any seed. */
int64_t random_below(uint64_t *state, int64_t bound);

/* From `least` to `least` << `doublings`, with each doubling as likely as the next. */
int64_t random_of_any_scale(uint64_t *state, int64_t least, int64_t doublings);

typedef struct RandomKeys RandomKeys;

/* A time in milliseconds: `least`, plus a random part below `spread`. */
typedef struct {
    int32_t least, spread;
} RandomTime;

typedef struct {
    MidpKey (*choose_key)(RandomKeys *keys);
    RandomTime hold, gap; /* the gap follows the press, so presses may overlap */
    bool is_irregular;    /* adds long presses, long gaps and incoming calls */
} KeyStyle;

/* The caller sets the first three fields, and zeroes the rest. */
struct RandomKeys {
    const KeyStyle *style;
    uint64_t state; /* at first, the seed */
    int64_t time;   /* of the next press */

    int64_t count; /* of the presses so far */
    int64_t release_times[MIDP_KEY_COUNT];
};

/* A key's press and release, or the pause and resume of an incoming call. */
typedef struct {
    MidpInput down, up;
} KeyStroke;

/* The style of `midp verify --random`: mostly the keys that games are played with. Users keep seeds
 * that show a difference, so the presses for a seed must not change. */
extern const KeyStyle player_key_style;

/* Each stroke begins later than the one before it. */
KeyStroke random_keys_next(RandomKeys *keys);

#endif
