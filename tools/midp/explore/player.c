/* Each style is a function that makes one move. The player keeps to a style, a few keys and a tempo
 * for a while (a burst), and then chooses anew.
 *
 * A burst leaves most keys out on purpose. With all keys in play, one of them soon pauses the game
 * or walks the hero back, and the run gets nowhere. */
#include "player.h"
#include "../common/random_keys.h"

#include "phone/phone.h"

#include <string.h>

enum { MOST_KEYS = 6 };

typedef struct Player Player;
typedef void (*Style)(Player *player);

struct Player {
    Playback *playback;
    MidpPhone *phone;
    MidpScript *script;
    PlayerPlan plan; /* its seed is the state of the random numbers */
    bool is_done;

    /* The burst. */
    Style style;
    int64_t burst_end;
    MidpKey keys[MOST_KEYS];
    int32_t key_count;
    bool uses_digits; /* 2, 4, 6, 8 and 5, in place of the arrows and FIRE */
    int64_t tempo;    /* the longest rest between moves */
};

/* ---- Chance ----
 *
 * Never draw two numbers in one expression: C leaves their order to the compiler. */

static int64_t below(Player *player, int64_t bound)
{
    return random_below(&player->plan.seed, bound);
}

static bool one_in(Player *player, int64_t count)
{
    return below(player, count) == 0;
}

static int64_t of_any_scale(Player *player, int64_t least, int64_t doublings)
{
    return random_of_any_scale(&player->plan.seed, least, doublings);
}

#define ONE_OF(player, array) ((array)[below(player, sizeof(array) / sizeof(array)[0])])

/* ---- The player's hands ---- */

static int64_t now(const Player *player)
{
    return midp_phone_time(player->phone);
}

/* It runs in slices, so that a costly game is stopped soon after its limit. */
static void rest(Player *player, int64_t duration)
{
    enum { SLICE = 1000 };
    int64_t end = now(player) + duration;
    while (!player->is_done && now(player) < end) {
        int64_t time = midp_min(midp_min(now(player) + SLICE, end), player->plan.end_time);
        player->is_done = !playback_run(player->playback, time) || time == player->plan.end_time ||
                          playback_work(player->playback) > player->plan.most_work;
    }
}

static void send(Player *player, MidpInput input)
{
    MidpScript *script = player->script;
    input.time = now(player);
    player->is_done = player->is_done || script->count == script->capacity ||
                      midp_phone_send(player->phone, input) != MIDP_OK;
    if (!player->is_done)
        script->inputs[script->count++] = input;
}

static void press(Player *player, MidpKey key)
{
    send(player, (MidpInput){.kind = MIDP_INPUT_PRESS, .key = key});
}

static void release(Player *player, MidpKey key)
{
    send(player, (MidpInput){.kind = MIDP_INPUT_RELEASE, .key = key});
}

static void hold(Player *player, MidpKey key, int64_t duration)
{
    press(player, key);
    rest(player, duration);
    release(player, key);
}

static void pause_between_moves(Player *player)
{
    rest(player, 1 + below(player, player->tempo));
}

static void tap(Player *player, MidpKey key)
{
    hold(player, key, 60 + below(player, 120));
    pause_between_moves(player);
}

static const MidpInput *last_pointer_input(const MidpScript *script)
{
    for (size_t index = script->count; index-- > 0;)
        if (MIDP_INPUT_POINTER_PRESS <= script->inputs[index].kind &&
            script->inputs[index].kind <= MIDP_INPUT_POINTER_RELEASE)
            return &script->inputs[index];
    return NULL;
}

/* A script may have been cut in the middle of a move. */
static void let_go(Player *player)
{
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        if (midp_inspect_key_is_down(player->phone, key))
            release(player, key);
    int32_t codes[MIDP_MAX_CODES_DOWN], count = midp_phone_codes_down(player->phone, codes);
    for (int32_t index = 0; index < count; index++)
        send(player, (MidpInput){.kind = MIDP_INPUT_CODE_RELEASE, .code = codes[index]});
    const MidpInput *pointer = last_pointer_input(player->script);
    if (pointer && pointer->kind != MIDP_INPUT_POINTER_RELEASE)
        send(player,
             (MidpInput){.kind = MIDP_INPUT_POINTER_RELEASE, .x = pointer->x, .y = pointer->y});
}

/* ---- Choosing keys ---- */

static MidpKey as_the_burst_has_it(const Player *player, MidpKey key)
{
    static const MidpKey digits[] = {MIDP_KEY_2, MIDP_KEY_8, MIDP_KEY_4, MIDP_KEY_6, MIDP_KEY_5};
    bool is_arrow_or_fire = MIDP_KEY_UP <= key && key <= MIDP_KEY_FIRE;
    return player->uses_digits && is_arrow_or_fire ? digits[key - MIDP_KEY_UP] : key;
}

static MidpKey any_key(Player *player)
{
    return (MidpKey)below(player, MIDP_KEY_COUNT);
}

static MidpKey any_playing_key(Player *player)
{
    static const MidpKey keys[] = {MIDP_KEY_UP,    MIDP_KEY_DOWN, MIDP_KEY_LEFT,
                                   MIDP_KEY_RIGHT, MIDP_KEY_FIRE, MIDP_KEY_FIRE};
    return one_in(player, 7) ? any_key(player) : as_the_burst_has_it(player, ONE_OF(player, keys));
}

static MidpKey one_of_the_bursts_keys(Player *player)
{
    return player->keys[below(player, player->key_count)];
}

/* ---- Styles for a Canvas ---- */

static void idle(Player *player)
{
    rest(player, 500);
}

static void tap_keys(Player *player)
{
    tap(player, one_of_the_bursts_keys(player));
}

static void hold_keys(Player *player)
{
    MidpKey key = one_of_the_bursts_keys(player);
    hold(player, key, of_any_scale(player, 50 + player->tempo / 2, 4));
    rest(player, 1);
}

/* Such as running and firing. */
static void hold_one_and_tap_another(Player *player)
{
    MidpKey held = one_of_the_bursts_keys(player), tapped = player->keys[MOST_KEYS - 1];
    press(player, held);
    for (int64_t taps = 1 + below(player, 5); taps > 0; taps--) {
        pause_between_moves(player);
        if (tapped != held)
            tap(player, tapped);
    }
    release(player, held);
    rest(player, 1);
}

static void mash(Player *player)
{
    tap(player, any_key(player));
}

/* Many games draw their own menus, and animate them too slowly for a quick player. */
static void walk_a_drawn_menu(Player *player)
{
    static const MidpKey moves[] = {MIDP_KEY_DOWN, MIDP_KEY_DOWN, MIDP_KEY_DOWN,
                                    MIDP_KEY_UP,   MIDP_KEY_LEFT, MIDP_KEY_RIGHT};
    static const MidpKey choices[] = {MIDP_KEY_FIRE, MIDP_KEY_FIRE, MIDP_KEY_SOFT1, MIDP_KEY_SOFT1,
                                      MIDP_KEY_SOFT2};
    MidpKey move = as_the_burst_has_it(player, ONE_OF(player, moves));
    for (int64_t count = one_in(player, 2) ? 0 : below(player, 6); count > 0; count--) {
        tap(player, move);
        rest(player, 100);
    }
    tap(player, as_the_burst_has_it(player, ONE_OF(player, choices)));
    rest(player, 300);
}

/* Sends the script's inputs from `first` up to `end` again, with the same rests between them. */
static void repeat(Player *player, size_t first, size_t end)
{
    const MidpInput *inputs = player->script->inputs;
    for (size_t index = first; index < end && now(player) < player->burst_end && !player->is_done;
         index++) {
        rest(player, index > 0 ? inputs[index].time - inputs[index - 1].time : 0);
        send(player, inputs[index]);
    }
}

static void end_repeating(Player *player)
{
    rest(player, 100);
    let_go(player);
    player->burst_end = 0;
}

/* What got the game this far may work again: the right keys, or a way through a menu. */
static void repeat_an_earlier_stretch(Player *player)
{
    size_t end = player->script->count;
    repeat(player, (size_t)below(player, (int64_t)end + 1), end);
    end_repeating(player);
}

/* If the last few moves brought the hero nearer to something, more of them may bring him there. */
static void repeat_the_last_moves(Player *player)
{
    size_t end = player->script->count, count = 2 * (size_t)of_any_scale(player, 1, 4);
    for (int64_t before = -1; end >= count && now(player) > before;) {
        before = now(player);
        repeat(player, end - count, end);
    }
    end_repeating(player);
}

static void use_the_pointer(Player *player)
{
    const MidpDevice *device = midp_phone_device(player->phone);
    MidpInput input = {.kind = MIDP_INPUT_POINTER_PRESS};
    for (int64_t points = one_in(player, 2) ? 1 : 2 + below(player, 4); points > 0; points--) {
        input.x = (int32_t)below(player, device->screen_width);
        input.y = (int32_t)below(player, device->canvas.y + device->canvas.height);
        send(player, input);
        rest(player, 60 + below(player, 120));
        input.kind = MIDP_INPUT_POINTER_DRAG;
    }
    input.kind = MIDP_INPUT_POINTER_RELEASE;
    send(player, input);
    pause_between_moves(player);
}

/* A game may also test for the keys of other handsets, whose codes are small numbers. */
static void tap_a_code(Player *player)
{
    MidpInput input = {.kind = MIDP_INPUT_CODE_PRESS, .code = 1 + (int32_t)below(player, 24)};
    input.code *= one_in(player, 3) ? 1 : -1;
    send(player, input);
    rest(player, 100);
    input.kind = MIDP_INPUT_CODE_RELEASE;
    send(player, input);
    pause_between_moves(player);
}

static void take_a_call(Player *player)
{
    send(player, (MidpInput){.kind = MIDP_INPUT_PAUSE});
    rest(player, of_any_scale(player, 100, 5));
    send(player, (MidpInput){.kind = MIDP_INPUT_RESUME});
    rest(player, 200);
    player->burst_end = 0;
}

/* ---- The phone's own screens ---- */

static void type_text(Player *player)
{
    static const char *const alphabets[] = {"0123456789", "012", "abcdefghijklmnopqrstuvwxyz",
                                            "ABCXYZ abc 019 -.,:/@", "\b"};
    const char *alphabet = ONE_OF(player, alphabets);
    for (int64_t count = of_any_scale(player, 1, 4); count > 0; count--) {
        char character = alphabet[below(player, (int64_t)strlen(alphabet))];
        send(player, (MidpInput){.kind = MIDP_INPUT_TEXT, .character = (uint16_t)character});
        rest(player, 20);
    }
}

static void walk_a_standard_screen(Player *player)
{
    static const MidpKey choices[] = {MIDP_KEY_FIRE,  MIDP_KEY_FIRE,  MIDP_KEY_FIRE,
                                      MIDP_KEY_FIRE,  MIDP_KEY_SOFT1, MIDP_KEY_SOFT1,
                                      MIDP_KEY_SOFT1, MIDP_KEY_SOFT2};
    static const MidpKey moves[] = {MIDP_KEY_DOWN, MIDP_KEY_DOWN, MIDP_KEY_DOWN, MIDP_KEY_DOWN,
                                    MIDP_KEY_DOWN, MIDP_KEY_UP,   MIDP_KEY_LEFT, MIDP_KEY_RIGHT};
    MidpKey move = ONE_OF(player, moves);
    for (int64_t count = one_in(player, 3) ? 0 : of_any_scale(player, 1, 3); count > 0; count--) {
        hold(player, move, 30);
        rest(player, 10);
    }
    if (midp_inspect_takes_text(player->phone) && !one_in(player, 4))
        type_text(player);
    hold(player, ONE_OF(player, choices), 60);
    rest(player, 200);
}

/* ---- Bursts ---- */

/* `share` is how often a style is chosen. A burst lasts from `shortest` to 16 times that. */
static const struct {
    Style style;
    int32_t share, shortest;
} styles[] = {
    {idle, 4, 1000},
    {tap_keys, 12, 1000},
    {hold_keys, 12, 1000},
    {hold_one_and_tap_another, 6, 1000},
    {mash, 2, 200},
    {walk_a_drawn_menu, 6, 300},
    {repeat_an_earlier_stretch, 4, 1000},
    {repeat_the_last_moves, 4, 1000},
    {use_the_pointer, 2, 300},
    {tap_a_code, 1, 100},
    {take_a_call, 1, 1},
};

static size_t choose_style(Player *player)
{
    enum { STYLE_COUNT = sizeof styles / sizeof styles[0], LARGEST_SHARE = 12 };
    for (;;) {
        size_t index = (size_t)below(player, STYLE_COUNT);
        if (below(player, LARGEST_SHARE) < styles[index].share &&
            (styles[index].style != use_the_pointer || player->phone->device.has_pointer))
            return index;
    }
}

static void begin_burst(Player *player)
{
    size_t index = choose_style(player);
    player->style = styles[index].style;
    player->burst_end = now(player) + of_any_scale(player, styles[index].shortest, 4);
    player->tempo = of_any_scale(player, 40, 5);
    player->uses_digits = one_in(player, 2);
    player->key_count = 1 + (int32_t)below(player, MOST_KEYS);
    for (int32_t key = 0; key < MOST_KEYS; key++)
        player->keys[key] = any_playing_key(player);
}

static bool shows_a_standard_screen(const MidpPhone *phone)
{
    const MidpDisplayable *shown = phone->display->shown;
    return shown && shown->methods->kind != MIDP_DISPLAYABLE_KIND_CANVAS;
}

static void make_a_move(Player *player)
{
    if (now(player) >= player->burst_end)
        begin_burst(player);
    if (now(player) > 0 && midp_inspect_midlet_state(player->phone) == MIDP_MIDLET_PAUSED) {
        send(player, (MidpInput){.kind = MIDP_INPUT_RESUME});
        rest(player, 500);
    }
    if (shows_a_standard_screen(player->phone) && !one_in(player, 8))
        walk_a_standard_screen(player);
    else
        player->style(player);
}

/* No person presses a key in a game's first moments, and few games are ready for one. */
enum { FIRST_KEY_TIME = 300 };

static void play_on(Player *player)
{
    rest(player, FIRST_KEY_TIME - now(player));
    rest(player, one_in(player, 2) ? 0 : of_any_scale(player, 20, 6));
    let_go(player);
    begin_burst(player);
    if (one_in(player, 5))
        player->style = repeat_the_last_moves;
    while (!player->is_done)
        make_a_move(player);
}

void player_play(Playback *playback, MidpScript *script, PlayerPlan plan)
{
    Player player = {
        .playback = playback, .phone = playback->phone, .script = script, .plan = plan};
    rest(&player, script->stop_time);
    if (!player.is_done && script->stop_time < plan.end_time)
        play_on(&player);
    midp_script_cut(script, now(&player) + playback->has_quit);
}
