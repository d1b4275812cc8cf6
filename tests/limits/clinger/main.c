/* An animation that does what the variable ENDING says. java/Clinger.java is its twin, but only C
 * can hang in play. */
#include <midp/main.h>
#include <midp/midp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    MidpPhone *phone;
    MidpCanvas *canvas;
    int32_t color;
} Clinger;

static bool ending_is(const char *name)
{
    const char *ending = getenv("ENDING");
    return ending && strcmp(ending, name) == 0;
}

static void spin(void)
{
    for (volatile unsigned turns = 0;; turns++)
        continue;
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    Clinger *clinger = context;
    midp_graphics_set_color(g, clinger->color++);
    midp_graphics_fill_rect(g, 0, 0, INT16_MAX, INT16_MAX);
    midp_canvas_repaint(clinger->canvas);
    return MIDP_OK;
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    (void)key_code;
    Clinger *clinger = context;
    clinger->color += 0x100000;
    fputs("pressed\n", stderr);
    if (ending_is("hangs"))
        spin();
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    Clinger *clinger = context;
    *clinger = (Clinger){.phone = phone, .color = 0x404040};
    MIDP_TRY(midp_canvas_new(phone, &callbacks, clinger, &clinger->canvas));
    midp_display_set_current(midp_display_get_display(phone, midlet),
                             midp_canvas_as_displayable(clinger->canvas));
    return MIDP_OK;
}

static MidpStatus destroy_app(void *context, bool unconditional)
{
    (void)unconditional;
    const Clinger *clinger = context;
    fputs("destroyApp", stdout);
    if (ending_is("throws"))
        return MIDP_ILLEGAL_STATE_EXCEPTION;
    if (ending_is("spins"))
        spin();
    return ending_is("sleeps") ? midp_thread_sleep(clinger->phone, INT64_MAX) : MIDP_OK;
}

int main(int argc, char **argv)
{
    static const MidpMidletDescriptor clinger = {.name = "Clinger",
                                                 .context_size = sizeof(Clinger),
                                                 .create = create,
                                                 .destroy_app = destroy_app};
    return midp_main(argc, argv, &clinger);
}
