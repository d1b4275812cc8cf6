/* The Canvas: the game's thread, its keys and its picture. */
#include "shooter.h"

enum { STEP_TIME = 60, GAME_OVER_TIME = 2000, STARS = 6 };

static MidpStatus run(void *context)
{
    Sky *sky = context;
    World *world = &sky->world;
    while (sky->runner == midp_thread_current_thread(sky->phone)) {
        if (world->lives == 0) {
            world_reset(world);
            midp_system_gc(sky->phone);
        }
        MIDP_TRY(world_step(world, sky->direction, sky->firing));
        midp_canvas_repaint(sky->canvas);
        MIDP_TRY(midp_canvas_service_repaints(sky->canvas));
        if (world->lives == 0) {
            scores_add(&sky->scores, sky->phone, world->score);
            MIDP_TRY(midp_thread_sleep(sky->phone, GAME_OVER_TIME));
        }
        MIDP_TRY(midp_thread_sleep(sky->phone, STEP_TIME));
    }
    return MIDP_OK;
}

static MidpStatus show_notify(void *context)
{
    Sky *sky = context;
    sky->direction = 0;
    sky->firing = false;
    MIDP_TRY(midp_thread_new(sky->phone, run, sky, &sky->runner));
    return midp_thread_start(sky->runner);
}

static MidpStatus hide_notify(void *context)
{
    Sky *sky = context;
    midp_release(sky->runner); /* the phone keeps the thread until it ends */
    sky->runner = NULL;
    return MIDP_OK;
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    Sky *sky = context;
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(sky->canvas, key_code, &action));
    if (action == MIDP_CANVAS_LEFT || action == MIDP_CANVAS_RIGHT)
        sky->direction = action == MIDP_CANVAS_LEFT ? -1 : 1;
    else if (action == MIDP_CANVAS_FIRE || action == MIDP_CANVAS_UP)
        sky->firing = true;
    return MIDP_OK;
}

static MidpStatus key_released(void *context, int32_t key_code)
{
    Sky *sky = context;
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(sky->canvas, key_code, &action));
    if (action == (sky->direction < 0 ? MIDP_CANVAS_LEFT : MIDP_CANVAS_RIGHT))
        sky->direction = 0;
    else if (action == MIDP_CANVAS_FIRE || action == MIDP_CANVAS_UP)
        sky->firing = false;
    return MIDP_OK;
}

/* The stars are the same in each frame, so a formula stands in for a table. */
static void paint_stars(const World *world, MidpGraphics *g)
{
    midp_graphics_set_color(g, 0x0a0c28);
    midp_graphics_fill_rect(g, 0, 0, world->width, world->height);
    midp_graphics_set_color(g, 0xb0b8e0);
    for (int32_t i = 0, seed = 7; i < STARS; i++) {
        seed = midp_int_add(midp_int_multiply(seed, 1103515245), 12345);
        int32_t y = midp_int_shift_right_unsigned(seed, 20) + world->steps * (1 + i % 3);
        midp_graphics_fill_rect(g, midp_int_shift_right_unsigned(seed, 8) % world->width,
                                y % world->height, 1, 1 + i % 3);
    }
}

static MidpStatus paint_text(const Sky *sky, MidpGraphics *g)
{
    const World *world = &sky->world;
    midp_graphics_set_color(g, 0xffffff);
    MIDP_TRY(midp_graphics_draw_string(g, midp_format("%d/%d", world->score, sky->scores.best).text,
                                       2, 1, MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT));
    midp_graphics_set_color(g, 0xff6070);
    if (world->lives == 0)
        MIDP_TRY(midp_graphics_draw_string(g, "GAME OVER", world->width / 2, world->height / 2,
                                           MIDP_GRAPHICS_BASELINE | MIDP_GRAPHICS_HCENTER));
    for (int32_t i = 1; i <= world->lives; i++)
        midp_graphics_fill_rect(g, world->width - 8 * i, 4, 5, 5);
    return MIDP_OK;
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    const Sky *sky = context;
    const World *world = &sky->world;
    paint_stars(world, g);
    for (int32_t i = 0; i < SHOTS; i++)
        if (world_is_flying(&world->shots[i]))
            MIDP_TRY(actor_draw(&world->shots[i], g, sky->shot));
    MIDP_TRY(actor_draw(&world->ship, g, sky->figures));
    for (int32_t i = 0; i < ENEMIES; i++)
        if (world->enemies[i].kind != GONE)
            MIDP_TRY(actor_draw(&world->enemies[i].actor, g, sky->figures));
    return paint_text(sky, g);
}

/* Only the methods that Sky.java overrides. */
static const MidpCanvasCallbacks callbacks = {.paint = paint,
                                              .key_pressed = key_pressed,
                                              .key_released = key_released,
                                              .show_notify = show_notify,
                                              .hide_notify = hide_notify};

/* In Java's order: the superclass, the fields' initialisers, the constructor's body. */
MidpStatus sky_init(Sky *sky, MidpPhone *phone)
{
    sky->phone = phone;
    MIDP_TRY(midp_canvas_new(phone, &callbacks, sky, &sky->canvas));
    MIDP_TRY(midp_image_create_image(phone, "/figures.png", &sky->figures));
    MIDP_TRY(midp_image_create_image(phone, "/shot.png", &sky->shot));
    MIDP_TRY(world_init(&sky->world, phone, midp_canvas_get_width(sky->canvas),
                        midp_canvas_get_height(sky->canvas)));
    scores_load(&sky->scores, phone);
    return MIDP_OK;
}
