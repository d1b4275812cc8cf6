#include "dev/bench/keys.h"

#include "dev/bench/bench.h"

#include <stdlib.h>

enum { PRESSES_A_GAME = 150 };

/* Before the hero can die, the soft keys give up the game, and FIRE starts another. */
static Press press_at(int64_t time, int64_t count, unsigned seed)
{
    static const MidpKey keys[] = {MIDP_KEY_LEFT, MIDP_KEY_RIGHT, MIDP_KEY_RIGHT, MIDP_KEY_FIRE,
                                   MIDP_KEY_FIRE};
    static const MidpKey endings[] = {MIDP_KEY_SOFT1, MIDP_KEY_SOFT2, MIDP_KEY_FIRE};
    int64_t place = (count + COUNT(endings)) % PRESSES_A_GAME;
    MidpKey key = place < COUNT(endings) ? endings[place] : keys[rand_r(&seed) % COUNT(keys)];
    int64_t release_time = time + 40 + rand_r(&seed) % 100;
    return (Press){key, time, release_time, count + 1, seed};
}

Press first_press(void)
{
    return press_at(500, 0, 1);
}

Press next_press(Press previous)
{
    int64_t time = previous.time + 150 + rand_r(&previous.seed) % 100;
    return press_at(time, previous.count, previous.seed);
}
