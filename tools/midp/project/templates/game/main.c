/* Collect the stars. A phone game has three parts: a timer or a thread moves things, the keys steer
 * them, and paint draws them. MIDP_TRY returns at once if a call fails, as a Java exception would.
 */
#include "level.h"
#include "sheets.h"

#include <stdio.h>
#include <string.h>

enum { STEP_TIME = 50 };                                             /* milliseconds */
enum { RUN_SPEED = 3, JUMP_SPEED = 8, FALL_SPEED = 8, GRAVITY = 1 }; /* pixels in a step */
enum { SKY_COLOR = 0xC8ECFF, TEXT_COLOR = 0x202040 };

/* Every file in res/. The Makefile writes this table. */
extern const MidpResource res_files[];

/* All of the game's state. The phone allocates it, as zeros, and hands it to every callback. */
typedef struct {
    MidpPhone *phone;
    MidpDisplay *display;
    MidpCanvas *canvas;
    MidpImage *hero_image, *star_image;
    Level level;
    Actor hero, *stars;
    int32_t star_count;
    int32_t speed_y;
    bool is_on_floor;
    bool is_held[MIDP_CANVAS_GAME_D + 1]; /* for each game action */
} Game;

/* ---- The rules ---- */

/* Stands an Actor on the bottom of a tile's square, in the middle. */
static void place(Actor *actor, int32_t column, int32_t row)
{
    actor_set_position(actor, column * TILE_SIZE + (TILE_SIZE - actor_get_actor_width(actor)) / 2,
                       (row + 1) * TILE_SIZE - actor_get_actor_height(actor));
}

static MidpStatus add_star(Game *game, int32_t column, int32_t row)
{
    Actor *star = &game->stars[game->star_count++];
    MIDP_TRY(actor_init(game->phone, &star_sheet, star));
    place(star, column, row);
    return actor_play(star, STAR_SPIN);
}

static MidpStatus start_level(Game *game)
{
    game->star_count = 0;
    game->speed_y = 0;
    game->is_on_floor = true;
    MIDP_TRY(actor_init(game->phone, &hero_sheet, &game->hero));
    for (int32_t row = 0; row < game->level.map.rows; row++) {
        for (int32_t column = 0; column < game->level.map.columns; column++) {
            if (level_letter_at(column, row) == HERO_LETTER)
                place(&game->hero, column, row);
            if (level_letter_at(column, row) == STAR_LETTER)
                MIDP_TRY(add_star(game, column, row));
        }
    }
    return MIDP_OK;
}

static MidpStatus animate_hero(Game *game, int32_t direction)
{
    int32_t animation = direction == 0 ? HERO_STAND : HERO_RUN;
    if (!game->is_on_floor)
        animation = HERO_JUMP;
    if (animation != actor_get_animation(&game->hero)) /* or it would begin again at every step */
        MIDP_TRY(actor_play(&game->hero, animation));
    if (direction != 0)
        actor_set_facing(&game->hero, direction < 0 ? ACTOR_FACING_LEFT : ACTOR_FACING_RIGHT);
    actor_advance(&game->hero, STEP_TIME);
    return MIDP_OK;
}

static void move_hero(Game *game, int32_t direction)
{
    if (game->is_on_floor && (game->is_held[MIDP_CANVAS_UP] || game->is_held[MIDP_CANVAS_FIRE]))
        game->speed_y = -JUMP_SPEED;
    game->speed_y = midp_math_min(game->speed_y + GRAVITY, FALL_SPEED);

    /* The sides are those of the tiles that stopped the hero: the top of a tile is a floor. */
    int32_t sides =
        actor_move_on_tiles(&game->hero, &game->level.map, direction * RUN_SPEED, game->speed_y);
    if (sides & (ACTOR_SIDE_TOP | ACTOR_SIDE_BOTTOM))
        game->speed_y = 0;
    game->is_on_floor = sides & ACTOR_SIDE_TOP;
}

static void collect_stars(Game *game)
{
    for (int32_t i = game->star_count - 1; i >= 0; i--) {
        actor_advance(&game->stars[i], STEP_TIME);
        /* The collision test: do the two Actors' boxes share a pixel? */
        if (actor_hits(&game->hero, &game->stars[i], actor_box_overlaps))
            game->stars[i] = game->stars[--game->star_count]; /* the last star takes its place */
    }
}

static MidpStatus step(void *context)
{
    Game *game = context;
    if (!midp_displayable_is_shown(midp_canvas_as_displayable(game->canvas)))
        return MIDP_OK; /* during a phone call, for one */

    int32_t direction = game->is_held[MIDP_CANVAS_RIGHT] - game->is_held[MIDP_CANVAS_LEFT];
    MIDP_TRY(animate_hero(game, direction));
    move_hero(game, direction);
    collect_stars(game);
    if (actor_get_y(&game->hero) > game->level.map.rows * TILE_SIZE) /* down a hole */
        MIDP_TRY(start_level(game));
    midp_canvas_repaint(game->canvas); /* asks for paint to be called soon */
    return MIDP_OK;
}

/* ---- The keys ---- */

/* Key codes differ between phones, so ask what a key means. */
static MidpStatus set_held(Game *game, int32_t key_code, bool is_held)
{
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(game->canvas, key_code, &action));
    game->is_held[action] = is_held;
    return MIDP_OK;
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    return set_held(context, key_code, true);
}

static MidpStatus key_released(void *context, int32_t key_code)
{
    return set_held(context, key_code, false);
}

/* A hidden Canvas is not told when a key is let go. */
static MidpStatus hide_notify(void *context)
{
    Game *game = context;
    memset(game->is_held, 0, sizeof game->is_held);
    return MIDP_OK;
}

/* ---- Painting ---- */

/* Where the screen begins along one axis of the level. It keeps the hero in the middle, but does
 * not pass the level's ends. A level that is smaller than the screen lies at its far end. */
static int32_t scroll(int32_t hero_centre, int32_t screen_size, int32_t level_size)
{
    return midp_math_min(midp_math_max(hero_centre - screen_size / 2, 0), level_size - screen_size);
}

static MidpStatus draw_world(const Game *game, MidpGraphics *g)
{
    MIDP_TRY(level_draw(&game->level, g));
    for (int32_t i = 0; i < game->star_count; i++)
        MIDP_TRY(actor_draw(&game->stars[i], g, game->star_image));
    return actor_draw(&game->hero, g, game->hero_image);
}

/* The text has a patch of sky behind it, so that it can be read over the tiles. */
static MidpStatus draw_score(const Game *game, MidpGraphics *g)
{
    char text[32] = "You win!";
    if (game->star_count > 0)
        snprintf(text, sizeof text, "%d to go", game->star_count);
    const MidpFont *font = midp_graphics_get_font(g);
    int32_t width;
    MIDP_TRY(midp_font_string_width(font, text, &width));
    midp_graphics_set_color(g, SKY_COLOR);
    midp_graphics_fill_rect(g, 0, 0, width + 3, midp_font_get_height(font) + 1);
    midp_graphics_set_color(g, TEXT_COLOR);
    return midp_graphics_draw_string(g, text, 2, 1, MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT);
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    const Game *game = context;
    int32_t width = midp_canvas_get_width(game->canvas);
    int32_t height = midp_canvas_get_height(game->canvas);
    midp_graphics_set_color(g, SKY_COLOR);
    midp_graphics_fill_rect(g, 0, 0, width, height);

    ActorBox hero = actor_get_frame_box(&game->hero);
    int32_t left = scroll(hero.x + hero.w / 2, width, game->level.map.columns * TILE_SIZE);
    int32_t top = scroll(hero.y + hero.h / 2, height, game->level.map.rows * TILE_SIZE);
    midp_graphics_translate(g, -left, -top);
    MIDP_TRY(draw_world(game, g));
    midp_graphics_translate(g, left, top);
    return draw_score(game, g);
}

/* ---- The MIDlet ---- */

/* Whatever is made here is freed with the phone. */
static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint,
                                                  .key_pressed = key_pressed,
                                                  .key_released = key_released,
                                                  .hide_notify = hide_notify};
    Game *game = context;
    game->phone = phone;
    game->display = midp_display_get_display(phone, midlet);
    MIDP_TRY(midp_canvas_new(phone, &callbacks, game, &game->canvas));

    MIDP_TRY(midp_image_create_image(phone, "/hero.png", &game->hero_image));
    MIDP_TRY(midp_image_create_image(phone, "/star.png", &game->star_image));
    MIDP_TRY(level_load(phone, &game->level));
    int32_t most_stars = game->level.map.columns * game->level.map.rows;
    MIDP_TRY(MIDP_NEW_ARRAY(phone, most_stars, &game->stars));
    MIDP_TRY(start_level(game));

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
    .name = "Stars",
    .resources = res_files,
    .context_size = sizeof(Game),
    .create = create,
    .start_app = start_app,
};

int main(int argc, char **argv)
{
    return midp_main(argc, argv, &descriptor);
}
