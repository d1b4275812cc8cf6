/* The whole of midp in one page: open a phone, paint two Actors, and write the screen as a PNG.
 * `make example` builds and runs it. It needs only the core, so there is no window and no SDL. */
#include <actor/actor.h>
#include <midp/inspect.h>
#include <midp/midp.h>
#include <png.h>
#include <stdio.h>

enum { SIZE = 48, CALM = 0, HURT = 1 };

static const ActorSheet sheet = {.frame_width = SIZE, .frame_height = SIZE, .frame_count = 2};

typedef struct {
    MidpImage *frames;
    Actor hero, rock;
} Game;

/* MIDP 1.0 has no Sprite, so actor_draw clips to one frame and draws the whole sheet behind it. */
static MidpStatus paint(void *context, MidpGraphics *g)
{
    Game *game = context;
    bool is_hit = actor_hits(&game->hero, &game->rock, actor_box_overlaps);
    MIDP_TRY(actor_set_frame(&game->hero, is_hit ? HURT : CALM));
    MIDP_TRY(actor_draw(&game->rock, g, game->frames));
    return actor_draw(&game->hero, g, game->frames);
}

/* The MIDlet's constructor. MIDP_TRY passes a failure on, as Java would throw it. */
static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Game *game = context;
    MidpGraphics *g;
    MIDP_TRY(midp_image_create_image_with_size(phone, 2 * SIZE, SIZE, &game->frames));
    MIDP_TRY(midp_image_get_graphics(game->frames, &g));
    midp_graphics_fill_rect(g, CALM * SIZE, 0, SIZE, SIZE);
    midp_graphics_set_color(g, 0xE04040);
    midp_graphics_fill_rect(g, HURT * SIZE, 0, SIZE, SIZE);

    MIDP_TRY(actor_init(phone, &sheet, &game->hero));
    MIDP_TRY(actor_init(phone, &sheet, &game->rock));
    actor_set_position(&game->hero, 45, 60);
    actor_set_position(&game->rock, 80, 90); /* with an x of 93 they only touch, and miss */

    MidpCanvas *canvas;
    MIDP_TRY(midp_canvas_new(phone, &(MidpCanvasCallbacks){.paint = paint}, game, &canvas));
    MidpDisplay *display = midp_display_get_display(phone, midlet);
    midp_display_set_current(display, midp_canvas_as_displayable(canvas));
    return MIDP_OK;
}

int main(void)
{
    static const MidpMidletDescriptor midlet = {.context_size = sizeof(Game), .create = create};
    MidpPhone *phone;
    if (midp_phone_open(&(MidpPhoneSettings){.midlet = &midlet}, &phone) != MIDP_OK)
        return 1;
    midp_phone_run(phone, (MidpRunLimits){.time = MIDP_NEVER, .frames = 1});

    MidpPixels screen = midp_inspect_screen(phone);
    png_image png = {NULL, PNG_IMAGE_VERSION, screen.width, screen.height,
                     .format = PNG_FORMAT_BGRA};
    bool is_written = png_image_write_to_file(&png, "example.png", 0, screen.pixels, 0, NULL);
    puts(is_written ? "wrote example.png" : png.message);
    midp_phone_close(phone);
    return !is_written;
}
