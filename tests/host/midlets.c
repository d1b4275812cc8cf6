#include "host/midlets.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    Behaviour behaviour;
    MidpPhone *phone;
    MidpMidlet *midlet;
    MidpCanvas *canvas;
    MidpMonitor *locks[2];
    int lockers;
    uint32_t color;
} Demo;

static MidpStatus say(Demo *demo, const char *what)
{
    printf("%" PRId64 " %s, ", midp_phone_time(demo->phone), what);
    return MIDP_OK;
}

static MidpStatus take_input(Demo *demo, const char *what, int32_t number)
{
    printf("%" PRId64 " %s %d, ", midp_phone_time(demo->phone), what, number);
    demo->color = demo->color * 31 + (uint32_t)number;
    midp_canvas_repaint(demo->canvas);
    return MIDP_OK;
}

static MidpStatus key_pressed(void *context, int32_t code)
{
    return take_input(context, "press", code);
}

static MidpStatus key_released(void *context, int32_t code)
{
    return take_input(context, "release", code);
}

static MidpStatus pointer_moved(void *context, int32_t x, int32_t y)
{
    return take_input(context, "pointer", x * 1000 + y);
}

static MidpStatus paint(void *context, MidpGraphics *g)
{
    Demo *demo = context;
    midp_graphics_set_color(g, (int32_t)demo->color);
    midp_graphics_fill_rect(g, 0, 0, 9999, 9999);
    midp_graphics_set_color(g, 0xFF0000);
    midp_graphics_fill_rect(g, 3, 2, 1, 1);
    return MIDP_OK;
}

static MidpStatus animate(void *context)
{
    Demo *demo = context;
    for (;;) {
        MIDP_TRY(midp_thread_sleep(demo->phone, 50));
        demo->color += (uint32_t)midp_system_current_time_millis(demo->phone);
        midp_canvas_repaint(demo->canvas);
    }
}

static void hog_until_reported(void)
{
    struct stat errors;
    while (fstat(STDERR_FILENO, &errors) == 0 && errors.st_size == 0)
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
}

static MidpStatus misbehave(void *context)
{
    Demo *demo = context;
    int own = demo->lockers++;
    midp_monitor_enter(demo->locks[own]);
    MIDP_TRY(midp_thread_sleep(demo->phone, 120));
    midp_monitor_enter(demo->locks[1 - own]);
    if (demo->behaviour == QUITTING)
        midp_midlet_notify_destroyed(demo->midlet);
    if (demo->behaviour == HOGGING)
        hog_until_reported();
    if (demo->behaviour == INTERRUPTED)
        raise(SIGINT);
    if (demo->behaviour == THROWING)
        return midp_throw(demo->phone, MIDP_IO_EXCEPTION, "no level\n\x1B[2J");
    return MIDP_OK;
}

static MidpStatus start_thread(Demo *demo, MidpRunnable run)
{
    MidpThread *thread;
    MIDP_TRY(midp_thread_new(demo->phone, run, demo, &thread));
    return midp_thread_start(thread);
}

static MidpStatus describe(Demo *demo)
{
    const char *platform, *locale;
    MIDP_TRY(midp_system_get_property(demo->phone, "microedition.platform", &platform));
    MIDP_TRY(midp_system_get_property(demo->phone, "microedition.locale", &locale));
    printf("%dx%d %s %s %" PRId64 ", ", midp_canvas_get_width(demo->canvas),
           midp_canvas_get_height(demo->canvas), platform, locale,
           midp_system_current_time_millis(demo->phone));
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = paint,
                                                  .key_pressed = key_pressed,
                                                  .key_released = key_released,
                                                  .pointer_pressed = pointer_moved,
                                                  .pointer_dragged = pointer_moved,
                                                  .pointer_released = pointer_moved};
    Behaviour behaviour = *(Behaviour *)midp_midlet_get_descriptor(midlet)->data;
    Demo *demo = context;
    *demo = (Demo){.behaviour = behaviour, .phone = phone, .midlet = midlet, .color = 0x123456};
    MIDP_TRY(midp_monitor_new(phone, &demo->locks[0]));
    MIDP_TRY(midp_monitor_new(phone, &demo->locks[1]));
    MIDP_TRY(midp_canvas_new(phone, &callbacks, demo, &demo->canvas));
    midp_display_set_current(midp_display_get_display(phone, midlet),
                             midp_canvas_as_displayable(demo->canvas));
    if (behaviour == ANIMATED || behaviour == THROWING || behaviour == INTERRUPTED)
        MIDP_TRY(start_thread(demo, animate));
    if (behaviour == QUITTING || behaviour == THROWING || behaviour == INTERRUPTED ||
        behaviour == DEADLOCKING || behaviour == HOGGING)
        MIDP_TRY(start_thread(demo, misbehave));
    if (behaviour == DEADLOCKING)
        MIDP_TRY(start_thread(demo, misbehave));
    return behaviour == DESCRIBING ? describe(demo) : MIDP_OK;
}

static MidpStatus start_app(void *context)
{
    Demo *demo = context;
    return demo->behaviour == UNSTARTABLE ? MIDP_NULL_POINTER_EXCEPTION : say(demo, "start");
}

static MidpStatus pause_app(void *context)
{
    return say(context, "pause");
}

static MidpStatus destroy_app(void *context, bool unconditional)
{
    Demo *demo = context;
    printf(unconditional ? "destroy" : "may I destroy");
    return demo->behaviour == CLINGING ? animate(demo) : MIDP_OK;
}

static int be_the_program(Behaviour behaviour, const char *arguments)
{
    char words[1024], *argv[32];
    int argc = 0;
    snprintf(words, sizeof words, "some/folder/demo %s", arguments);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        argv[argc++] = word;
    argv[argc] = NULL;
    MidpMidletDescriptor midlet = {.name = "Demo",
                                   .data = &behaviour,
                                   .context_size = sizeof(Demo),
                                   .create = create,
                                   .start_app = start_app,
                                   .pause_app = pause_app,
                                   .destroy_app = destroy_app};
    return midp_main(argc, argv, &midlet);
}

static void read_into(char *text, size_t capacity, FILE *file)
{
    rewind(file);
    text[fread(text, 1, capacity - 1, file)] = '\0';
    fclose(file);
}

Outcome run_midlet(Behaviour behaviour, const char *arguments)
{
    FILE *output = tmpfile(), *errors = tmpfile();
    ck_assert(output && errors);
    fflush(NULL);
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        dup2(fileno(errors), STDERR_FILENO);
        signal(SIGINT, SIG_DFL); /* Check has a handler, and a background job ignores it */
        int status = be_the_program(behaviour, arguments);
        fflush(NULL);
        _exit(status); /* exit would remove the scratch folder */
    }
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    Outcome outcome = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
    read_into(outcome.output, sizeof outcome.output, output);
    read_into(outcome.errors, sizeof outcome.errors, errors);
    return outcome;
}

const char *last_line(Outcome *outcome)
{
    size_t length = strlen(outcome->errors);
    if (length > 0 && outcome->errors[length - 1] == '\n')
        outcome->errors[length - 1] = '\0';
    const char *before = strrchr(outcome->errors, '\n');
    return before ? before + 1 : outcome->errors;
}

void assert_refused(const Outcome *outcome, const char *cause)
{
    ck_assert_msg(outcome->status == 2, "status %d: %.500s", outcome->status, outcome->errors);
    ck_assert_str_eq(outcome->output, "");
    ck_assert_msg(strncmp(outcome->errors, "demo: ", 6) == 0 &&
                      count_occurrences(outcome->errors, "\n") == 1,
                  "not one message: %.500s", outcome->errors);
    ASSERT_HAS(outcome->errors, cause);
    ASSERT_LACKS(outcome->errors, "\x1B");
}
