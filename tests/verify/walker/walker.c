/* The port of Walker.java. It makes the mistake that the variable MISTAKE names. */
#include <midp/midp.h>
#include <midp/watch.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    int16_t age;
    int32_t place[2];
} Print;

typedef struct {
    MidpPhone *phone;
    MidpMidlet *midlet;
    MidpCanvas *canvas;
    MidpRandom *random;
    int32_t x;
    int64_t distance;
    int8_t trail[4];
    volatile bool is_shown;
    bool has_print;
    Print print;
} Walker;

static bool makes(const char *mistake)
{
    const char *chosen = getenv("MISTAKE");
    return chosen && strcmp(chosen, mistake) == 0;
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    Walker *walker = context;
    walker->is_shown = true;
    midp_graphics_set_color(g, 0xFFFFFF);
    midp_graphics_fill_rect(g, 0, 0, makes("overdraw") ? 300 : 200, 200);
    midp_graphics_set_color(g, makes("chance") ? getpid() : 0);
    midp_graphics_fill_rect(g, walker->x % 32, 2, makes("width") && walker->x >= 3 ? 5 : 4, 4);
    return MIDP_OK;
}

static void walk(Walker *walker)
{
    walker->x++;
    walker->distance -= 5000000000;
    int8_t *mark = &walker->trail[walker->x % 4];
    *mark = (int8_t)(*mark - (makes("trail") ? 99 : 100));
    if (makes("crash") && walker->x == 2)
        raise(SIGKILL);
    if (makes("unfinished") && walker->x == 2)
        midp_midlet_notify_destroyed(walker->midlet);
}

static void leave_print(Walker *walker)
{
    midp_unwatch(walker->phone, &walker->print, sizeof walker->print);
    walker->print = (Print){.place = {0, walker->x}};
    walker->has_print = true;
    MIDP_WATCH(walker->phone, "Walker$Print.age", walker->print.age);
    MIDP_WATCH_ARRAY(walker->phone, "Walker$Print.place", walker->print.place, 2);
}

static MidpStatus key_pressed(void *context, int32_t key)
{
    Walker *walker = context;
    int32_t action;
    MIDP_TRY(midp_canvas_get_game_action(walker->canvas, key, &action));
    if (action == MIDP_CANVAS_RIGHT)
        walk(walker);
    if (action == MIDP_CANVAS_FIRE)
        leave_print(walker);
    return MIDP_OK;
}

static MidpStatus run(void *context)
{
    Walker *walker = context;
    walker->is_shown = false;
    midp_canvas_repaint(walker->canvas);
    while (!walker->is_shown) {
        if (!makes("spin"))
            midp_thread_spin(walker->phone);
    }
    if (!makes("gc"))
        midp_system_gc(walker->phone);
    for (;;) {
        midp_random_next_int(walker->random);
        if (walker->has_print)
            walker->print.age++;
        midp_canvas_repaint(walker->canvas);
        MIDP_TRY(midp_thread_sleep(walker->phone, 250));
    }
}

static MidpStatus start(void *context)
{
    Walker *walker = context;
    MidpRecordStore *store;
    MidpThread *thread;
    if (walker->canvas)
        return MIDP_OK;
    if (midp_record_store_open_record_store(walker->phone, "steps", true, &store) != MIDP_OK)
        midp_midlet_notify_destroyed(walker->midlet);
    else if (!makes("saves"))
        MIDP_TRY(midp_record_store_get_num_records(store, &walker->x));
    MidpCanvasCallbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    MIDP_TRY(midp_canvas_new(walker->phone, &callbacks, walker, &walker->canvas));
    midp_display_set_current(midp_display_get_display(walker->phone, walker->midlet),
                             midp_canvas_as_displayable(walker->canvas));
    MIDP_TRY(midp_thread_new(walker->phone, run, walker, &thread));
    return midp_thread_start(thread);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Walker *walker = context;
    walker->phone = phone;
    walker->midlet = midlet;
    if (!makes("unwatched"))
        MIDP_WATCH(phone, "Walker.x", walker->x);
    MIDP_WATCH(phone, "Hiker.steps", walker->x);
    MIDP_WATCH(phone, "Walker.distance", walker->distance);
    MIDP_WATCH_ARRAY(phone, "Walker.trail", walker->trail, 4);
    return midp_random_new_with_seed(phone, 7, &walker->random);
}

static void free_walker(void *context)
{
    (void)context;
    if (makes("free"))
        raise(SIGKILL);
}

int main(int argc, char **argv)
{
    static const MidpMidletDescriptor walker = {.name = "Walker",
                                                .context_size = sizeof(Walker),
                                                .create = create,
                                                .start_app = start,
                                                .free = free_walker};
    return midp_main(argc, argv, &walker);
}
