/* Catch the apples. A phone game has three parts: a timer or a thread moves things, the keys steer
 * them, and paint draws them. */
#include <actor/box.h>
#include <midp/midp.h>
#include <stdio.h>

enum { STEP_TIME = 40 /* milliseconds */, BASKET_SPEED = 3, APPLE_SPEED = 2, APPLE_SIZE = 6 };

/* All of the game's state. The phone allocates it, as zeros, and hands it to every callback. */
typedef struct {
    MidpDisplay *display;
    MidpCanvas *canvas;
    MidpRandom *random;
    ActorBox screen, basket, apple;
    int32_t direction; /* -1, 0 or 1 */
    int32_t score;
} Game;

static void drop_apple(Game *game)
{
    int32_t x = midp_random_next(game->random, 16) % game->screen.w;
    game->apple = (ActorBox){x - APPLE_SIZE / 2, -APPLE_SIZE, APPLE_SIZE, APPLE_SIZE};
}

static MidpStatus step(void *context)
{
    Game *game = context;
    if (!midp_displayable_is_shown(midp_canvas_as_displayable(game->canvas)))
        return MIDP_OK; /* during a phone call, for one */

    int32_t x = game->basket.x + game->direction * BASKET_SPEED;
    if (x >= 0 && x + game->basket.w <= game->screen.w)
        game->basket.x = x;
    game->apple.y += APPLE_SPEED;

    /* The collision test: do the two boxes share a pixel? */
    if (actor_box_overlaps(game->basket, game->apple)) {
        game->score++;
        drop_apple(game);
    } else if (game->apple.y >= game->screen.h) {
        game->score = 0;
        drop_apple(game);
    }
    midp_canvas_repaint(game->canvas); /* asks for paint to be called soon */
    return MIDP_OK;
}

/* Key codes differ between phones, so ask what a key means. MIDP_TRY returns at once if the call
 * fails, as a Java exception would. */
static MidpStatus direction_of(const Game *game, int32_t key_code, int32_t *direction)
{
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(game->canvas, key_code, &action));
    *direction = (action == MIDP_CANVAS_RIGHT) - (action == MIDP_CANVAS_LEFT);
    return MIDP_OK;
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    Game *game = context;
    return direction_of(game, key_code, &game->direction);
}

static MidpStatus key_released(void *context, int32_t key_code)
{
    Game *game = context;
    int32_t direction;
    MIDP_TRY(direction_of(game, key_code, &direction));
    if (direction == game->direction) /* and not a key that another has taken over from */
        game->direction = 0;
    return MIDP_OK;
}

static void fill(MidpGraphics *g, ActorBox box, int32_t color)
{
    midp_graphics_set_color(g, color);
    midp_graphics_fill_rect(g, box.x, box.y, box.w, box.h);
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    const Game *game = context;
    fill(g, game->screen, 0xD0E8FF);
    fill(g, game->apple, 0xC00000);
    fill(g, game->basket, 0x603000);
    char text[32];
    snprintf(text, sizeof text, "Score %d", game->score);
    return midp_graphics_draw_string(g, text, 2, 2, MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT);
}

/* Whatever is made here is freed with the phone. */
static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {
        .paint = paint, .key_pressed = key_pressed, .key_released = key_released};
    Game *game = context;
    game->display = midp_display_get_display(phone, midlet);
    MIDP_TRY(midp_canvas_new(phone, &callbacks, game, &game->canvas));
    MIDP_TRY(midp_random_new(phone, &game->random));

    int32_t width = midp_canvas_get_width(game->canvas);
    int32_t height = midp_canvas_get_height(game->canvas);
    game->screen = (ActorBox){0, 0, width, height};
    game->basket = (ActorBox){width * 3 / 8, height - 8, width / 4, 4};
    drop_apple(game);

    MidpTimer *timer;
    MidpTimerTask *task;
    MIDP_TRY(midp_timer_new(phone, &timer));
    MIDP_TRY(midp_timer_task_new(phone, step, game, &task));
    return midp_timer_schedule_repeating(timer, task, STEP_TIME, STEP_TIME);
}

static MidpStatus start_app(void *context)
{
    Game *game = context;
    midp_display_set_current(game->display, midp_canvas_as_displayable(game->canvas));
    return MIDP_OK;
}

static const MidpMidletDescriptor descriptor = {
    .name = "Apples",
    .context_size = sizeof(Game),
    .create = create,
    .start_app = start_app,
};

int main(int argc, char **argv)
{
    return midp_main(argc, argv, &descriptor);
}
