/* The MIDlet. It runs as it is: replace its parts with the original's, from worklist.txt. */
#include "suite.h"

#include <midp/midp.h>
#include <midp/watch.h>

/* All of the game's state, Java's static fields included. It starts as zeros, as Java's does. */
typedef struct {
    MidpPhone *phone;
    MidpMidlet *midlet;
    MidpCanvas *canvas;
} Game;

static MidpStatus paint(void *context, MidpGraphics *g)
{
    const Game *game = context;
    midp_graphics_set_color(g, 0xFFFFFF);
    midp_graphics_fill_rect(g, 0, 0, midp_canvas_get_width(game->canvas),
                            midp_canvas_get_height(game->canvas));
    midp_graphics_set_color(g, 0x000000);
    return midp_graphics_draw_string(g, suite_name, 2, 2, MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT);
}

/* The MIDlet's constructor. To compare a field with the original's, name it here:
 *
 *     MIDP_WATCH(phone, "Game.score", game->score); */
static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Game *game = context;
    game->phone = phone;
    game->midlet = midlet;
    return midp_canvas_new(phone, &(MidpCanvasCallbacks){.paint = paint}, game, &game->canvas);
}

/* It runs again after every pause. */
static MidpStatus start_app(void *context)
{
    Game *game = context;
    midp_display_set_current(midp_display_get_display(game->phone, game->midlet),
                             midp_canvas_as_displayable(game->canvas));
    return MIDP_OK;
}

/* Add .pause_app and .destroy_app if the original's do anything. */
static const MidpMidletDescriptor descriptor = {
    .name = suite_name,
    .resources = suite_resources,
    .properties = suite_properties,
    .context_size = sizeof(Game),
    .create = create,
    .start_app = start_app,
};

int main(int argc, char **argv)
{
    const MidpProgram program = {.midlet = &descriptor, .choose_device = suite_choose_device};
    return midp_main_program(argc, argv, &program);
}
