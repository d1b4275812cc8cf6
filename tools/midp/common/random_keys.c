#include "random_keys.h"

/* An irregular style draws a stroke's kind from 0 to KINDS - 1. */
enum { KINDS = 400, INCOMING_CALL = 0, LONG_HOLDS_END = 100, LONG_GAPS_START = 392 };
enum { ORDINARY = LONG_HOLDS_END, LONG_HOLD_SPREAD = 1200, LONG_GAP_SPREAD = 3000 };

/* SplitMix64. */
int64_t random_below(uint64_t *state, int64_t bound)
{
    uint64_t mixed = *state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (int64_t)((mixed ^ mixed >> 31) % (uint64_t)bound);
}

int64_t random_of_any_scale(uint64_t *state, int64_t least, int64_t doublings)
{
    int64_t scale = least << random_below(state, doublings);
    return scale + random_below(state, scale);
}

static KeyStroke make_stroke(RandomKeys *keys, int64_t kind)
{
    RandomTime hold = keys->style->hold;
    MidpKey key = keys->style->choose_key(keys);
    int64_t end =
        keys->time + hold.least +
        random_below(&keys->state, kind < LONG_HOLDS_END ? LONG_HOLD_SPREAD : hold.spread);
    if (kind == INCOMING_CALL)
        return (KeyStroke){{.time = keys->time, .kind = MIDP_INPUT_PAUSE},
                           {.time = end, .kind = MIDP_INPUT_RESUME}};
    return (KeyStroke){{.time = keys->time, .kind = MIDP_INPUT_PRESS, .key = key},
                       {.time = end, .kind = MIDP_INPUT_RELEASE, .key = key}};
}

KeyStroke random_keys_next(RandomKeys *keys)
{
    const KeyStyle *style = keys->style;
    for (;;) {
        int64_t kind = style->is_irregular ? random_below(&keys->state, KINDS) : ORDINARY;
        KeyStroke stroke = make_stroke(keys, kind);
        int64_t *release_time = &keys->release_times[stroke.down.key];
        bool is_held_already = kind != INCOMING_CALL && *release_time >= keys->time;
        if (kind == INCOMING_CALL)
            keys->time = stroke.up.time;
        if (kind >= LONG_GAPS_START && !is_held_already)
            keys->time += random_below(&keys->state, LONG_GAP_SPREAD);
        keys->time += style->gap.least + random_below(&keys->state, style->gap.spread);
        if (!is_held_already) {
            *release_time = stroke.up.time;
            keys->count++;
            return stroke;
        }
    }
}

/* The soft keys are rare, because they tend to leave the game. */
static MidpKey choose_players_key(RandomKeys *keys)
{
    int64_t percent = random_below(&keys->state, 100);
    if (percent < 4)
        return percent < 3 ? MIDP_KEY_SOFT1 : MIDP_KEY_SOFT2;
    if (percent < 30)
        return (MidpKey)random_below(&keys->state, MIDP_KEY_UP);
    return (MidpKey)(MIDP_KEY_UP + random_below(&keys->state, 5));
}

const KeyStyle player_key_style = {
    .choose_key = choose_players_key, .hold = {40, 150}, .gap = {30, 400}, .is_irregular = true};
