/* A port of Catcher.java that crashes at the first key, in the way that the variable CRASH names.
 * The tests name its lines. */
#include <midp/midp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A sanitizer would catch these before they crash. */
#define UNCHECKED __attribute__((noinline, no_sanitize("undefined")))

static int *volatile nowhere;
static void (*volatile nothing)(void);
static volatile int zero, result;

static bool is_chosen(const char *crash)
{
    const char *chosen = getenv("CRASH");
    return chosen && strcmp(chosen, crash) == 0;
}

UNCHECKED static void recurse(MidpCanvas *canvas)
{
    if (zero == 0)
        recurse(canvas);
    result = midp_canvas_get_width(canvas);
}

UNCHECKED static void crash(MidpCanvas *canvas)
{
    if (is_chosen("null") || is_chosen("handled"))
        result = *nowhere;
    if (is_chosen("abort"))
        abort();
    if (is_chosen("division"))
        result = result / zero;
    if (is_chosen("recursion"))
        recurse(canvas);
    if (is_chosen("call"))
        nothing();
    if (is_chosen("library"))
        result = midp_canvas_get_width((MidpCanvas *)(void *)(nowhere + 64));
    result++;
}

static MidpStatus key_pressed(void *context, int32_t key)
{
    crash(*(MidpCanvas **)context);
    result = key;
    return MIDP_OK;
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    (void)context, (void)g;
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    MidpCanvas **canvas = context;
    if (is_chosen("create"))
        abort();
    MidpCanvasCallbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    MIDP_TRY(midp_canvas_new(phone, &callbacks, canvas, canvas));
    midp_display_set_current(midp_display_get_display(phone, midlet),
                             midp_canvas_as_displayable(*canvas));
    return MIDP_OK;
}

static void free_context(void *context)
{
    (void)context;
    if (is_chosen("free"))
        abort();
}

/* As a sanitizer does, it needs the fault itself and not a signal that was sent. */
static void own_handler(int number, siginfo_t *signal, void *thread)
{
    (void)number, (void)thread;
    _exit(signal->si_code == SEGV_MAPERR && signal->si_addr == NULL ? 42 : 43);
}

int main(int argc, char **argv)
{
    static const MidpMidletDescriptor crasher = {
        .name = "Clues", .context_size = sizeof(void *), .create = create, .free = free_context};
    if (is_chosen("handled"))
        sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = own_handler, .sa_flags = SA_SIGINFO},
                  NULL);
    return midp_main(argc, argv, &crasher);
}
