/* Compares MIDlets in phone/ with ports of them in C, for what Java cannot see by itself. */
#include "support/process.h"
#include "support/suite.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

#include <midp/midp.h>
#include <stdlib.h>
#include <string.h>

#define KEYS SOURCE_FOLDER "/tests/java/phone/Drawing.keys"

static void play(const MidpMidletDescriptor *midlet, const char *option, const char *path)
{
    const char *arguments[] = {"test", "--headless", "--keys", (KEYS), option, path};
    ck_assert_int_eq(midp_main(COUNT(arguments), (char **)arguments, midlet), 0);
}

static void print_nothing(void *context, bool is_error, const char *bytes, size_t size)
{
    (void)context, (void)is_error, (void)bytes, (void)size;
}

/* Has each of the two write the output that `option` asks for. */
static void assert_same_output(const char *class_name, const MidpMidletDescriptor *port,
                               const char *option)
{
    enter_scratch_folder();
    VmJar *jar = vm_jar_open(BUILD_FOLDER "/tests/java/phone.jar", &(VmJarMessages){0});
    ck_assert(jar);
    VmSuite suite = *vm_jar_suite(jar);
    suite.midlets = &(VmMidletEntry){.name = class_name, .class_name = class_name};
    VmSettings settings = {.suite = &suite, .print = print_nothing};
    MidpMidletDescriptor midlet = vm_midlet(&settings);
    play(&midlet, option, "java");
    vm_jar_close(jar);
    play(port, option, "port");
    Outcome outcome = run_command("test -s java && diff -I '^# ran ' java port");
    ck_assert_msg(outcome.status == 0, "they differ:\n%.900s", outcome.output);
}

typedef struct {
    MidpPhone *phone;
    MidpMidlet *midlet;
    MidpImage *icon;
} Port;

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    *(Port *)context = (Port){phone, midlet, NULL};
    return MIDP_OK;
}

static MidpStatus show(Port *port, MidpStatus (*paint)(void *, MidpGraphics *))
{
    MidpCanvas *canvas;
    MIDP_TRY(midp_canvas_new(port->phone, &(MidpCanvasCallbacks){.paint = paint}, port, &canvas));
    midp_display_set_current(midp_display_get_display(port->phone, port->midlet),
                             midp_canvas_as_displayable(canvas));
    return MIDP_OK;
}

/* ---- Drawing.java ---- */

static MidpStatus paint_drawing(void *context, MidpGraphics *g)
{
    const Port *port = context;
    midp_graphics_translate(g, 1, 2);
    midp_graphics_set_clip(g, 3, 4, 150, 160);
    MIDP_TRY(midp_graphics_set_color_rgb(g, 10, 20, 30));
    midp_graphics_draw_line(g, 1, 2, 30, 40);
    midp_graphics_draw_rect(g, 5, 6, 7, 8);
    midp_graphics_fill_rect(g, 9, 10, 11, 12);
    midp_graphics_draw_round_rect(g, 13, 14, 25, 26, 7, 8);
    midp_graphics_fill_round_rect(g, 40, 41, 22, 23, 4, 5);
    midp_graphics_draw_arc(g, 60, 61, 22, 23, 40, 150);
    midp_graphics_fill_arc(g, 80, 81, 22, 23, 50, 160);
    MIDP_TRY(midp_graphics_draw_image(g, port->icon, 100, 20,
                                      MIDP_GRAPHICS_RIGHT | MIDP_GRAPHICS_BOTTOM));
    MIDP_TRY(midp_graphics_draw_string(g, "héllo", 10, 110, 0));
    MIDP_TRY(midp_graphics_draw_substring(g, "héllo", 1, 3, 50, 111,
                                          MIDP_GRAPHICS_HCENTER | MIDP_GRAPHICS_BASELINE));
    MIDP_TRY(midp_graphics_draw_char(g, 0x42F, 70, 112, 0));
    MIDP_TRY(midp_graphics_draw_chars(g, (const uint16_t[]){'a', 'b', 'c'}, 3, 1, 2, 90, 113, 0));
    ck_assert_int_eq(midp_graphics_draw_string(g, NULL, 0, 0, 0), MIDP_NULL_POINTER_EXCEPTION);
    return MIDP_OK;
}

static MidpStatus run_drawing(void *context)
{
    Port *port = context;
    MidpGraphics *g;
    MidpRecordStore *store;
    MIDP_TRY(midp_image_create_image_with_size(port->phone, 8, 9, &port->icon));
    MIDP_TRY(midp_image_get_graphics(port->icon, &g));
    midp_graphics_fill_rect(g, 1, 2, 3, 4);
    MIDP_TRY(show(port, paint_drawing));
    MIDP_TRY(midp_thread_sleep(port->phone, 100));
    MIDP_TRY(midp_thread_sleep(port->phone, 2000));
    MIDP_TRY(midp_record_store_open_record_store(port->phone, "port", true, &store));
    MIDP_TRY(midp_record_store_add_record(store, (const int8_t[]){1, 2, 3}, 3, 1, 2, NULL));
    midp_midlet_notify_destroyed(port->midlet);
    return MIDP_OK;
}

static MidpStatus start_drawing(void *context)
{
    MidpThread *thread;
    MIDP_TRY(midp_thread_new(((Port *)context)->phone, run_drawing, context, &thread));
    return midp_thread_start(thread);
}

TEST(a_jar_and_its_port_leave_the_same_trace)
{
    MidpMidletDescriptor port = {.name = "Drawing",
                                 .context_size = sizeof(Port),
                                 .create = create,
                                 .start_app = start_drawing};
    assert_same_output("Drawing", &port, "--brief-trace");
    char *trace = read_file("java", NULL);
    ck_assert(strstr(trace, "fillArc 80 81 22 23 50 160") && strstr(trace, "addRecord"));
    ck_assert(strstr(trace, "keyReleased") && !strstr(trace, "keyRepeated"));
    free(trace);
}

/* ---- What ColorKeys.java should show ---- */

static MidpStatus paint_without_images(void *context, MidpGraphics *g)
{
    (void)context;
    midp_graphics_set_color(g, 0x00FF00);
    midp_graphics_fill_rect(g, 0, 0, INT32_MAX, INT32_MAX);
    midp_graphics_set_color(g, 0x808080);
    midp_graphics_fill_rect(g, 1, 0, 1, 1);
    midp_graphics_set_color(g, 0x0000FF);
    midp_graphics_fill_rect(g, 3, 0, 1, 1);
    return MIDP_OK;
}

static MidpStatus start_color_keys(void *context)
{
    return show(context, paint_without_images);
}

TEST(the_last_paint_shows_through_a_colour_key)
{
    MidpMidletDescriptor port = {.name = "ColorKeys",
                                 .context_size = sizeof(Port),
                                 .create = create,
                                 .start_app = start_color_keys};
    assert_same_output("ColorKeys", &port, "--screenshot");
}
