#include "window/desktop.h"

#include "support/process.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUND_MICROSECONDS = 5000, MOST_ROUNDS = 6000 };

/* Each test has a process, and so a desktop, of its own. */
static struct {
    pid_t server, probe, earlier_probe;
    Display *display;
    Window window;
    char events[4096]; /* those that have been expected so far */
} desktop;

void keep_waiting(int *rounds, const char *condition)
{
    if (++*rounds > MOST_ROUNDS)
        ck_abort_msg("gave up waiting for %s; the probe said: %s", condition,
                     read_file("errors", NULL));
    usleep(ROUND_MICROSECONDS);
}

static pid_t start_command(const char *command)
{
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return child;
}

/* The server picks a free number, and ends by itself with its last client if the test fails. */
void start_server(void)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    char command[256], name[32] = ":";
    snprintf(command, sizeof command,
             "exec Xvfb -displayfd %d -nolisten tcp -terminate -extension GLX -screen 0 %dx%dx24 "
             "2>server-errors",
             ends[1], DESKTOP_WIDTH, DESKTOP_HEIGHT);
    desktop.server = start_command(command);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    ck_assert_msg(answer && fgets(name + 1, sizeof name - 1, answer), "Xvfb did not start: %s",
                  read_file("server-errors", NULL));
    fclose(answer);
    name[strcspn(name, "\n")] = '\0';
    setenv("DISPLAY", name, 1);
    setenv("SDL_VIDEODRIVER", "", 1);
    /* Keeps SDL away from the input method and the buses of whoever runs the tests. */
    setenv("XMODIFIERS", "@im=none", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    desktop.display = XOpenDisplay(name);
    ck_assert_ptr_nonnull(desktop.display);
}

static XWindowAttributes attributes_of(Window window)
{
    XWindowAttributes attributes;
    ck_assert(XGetWindowAttributes(desktop.display, window, &attributes));
    return attributes;
}

/* With no window manager, the probe's is the first window to be mapped. */
static bool window_has_appeared(void)
{
    XEvent event;
    if (!XCheckTypedEvent(desktop.display, MapNotify, &event))
        return false;
    desktop.window = event.xmap.window;
    return true;
}

static void start_in_this_folder(const char *program, const char *device)
{
    unlink("output"); /* an earlier program keeps its own */
    unlink("errors");
    write_text("output", "");
    write_text("errors", "");
    desktop.events[0] = '\0';
    if (!desktop.display)
        start_server();
    XSelectInput(desktop.display, DefaultRootWindow(desktop.display), SubstructureNotifyMask);
    XSync(desktop.display, False);

    char command[1024];
    snprintf(command, sizeof command, "exec %s --device %s >output 2>errors", program, device);
    desktop.earlier_probe = desktop.probe;
    desktop.probe = start_command(command);
}

void start_program(const char *program, const char *device)
{
    enter_scratch_folder();
    start_in_this_folder(program, device);
}

static MidpLayout take_window(const char *device)
{
    XSetInputFocus(desktop.display, desktop.window, RevertToNone, CurrentTime);
    XSync(desktop.display, False);
    return midp_layout_for_desktop(midp_device_find(device),
                                   (MidpSize){DESKTOP_WIDTH, DESKTOP_HEIGHT}, 0);
}

MidpLayout open_another_program(const char *program, const char *device)
{
    start_in_this_folder(program, device);
    WAIT_UNTIL(window_has_appeared());
    WAIT_UNTIL(color_at((SDL_Point){1, 1}) != 0);
    return take_window(device);
}

MidpLayout open_program(const char *program, const char *device)
{
    enter_scratch_folder();
    return open_another_program(program, device);
}

void kill_earlier_program(void)
{
    ck_assert_int_eq(kill(desktop.earlier_probe, SIGKILL), 0);
    waitpid(desktop.earlier_probe, NULL, 0);
}

MidpLayout open_probe(const char *device, const char *more_options)
{
    char program[768];
    snprintf(program, sizeof program, "'%s' %s", PROBE, more_options);
    start_program(program, device);
    WAIT_UNTIL(window_has_appeared());
    /* The second frame is painted after the first has been shown. */
    WAIT_UNTIL(frames_painted() >= 2);
    MidpLayout layout = take_window(device);
    expect_events("start");
    return layout;
}

void end_server(void)
{
    if (!desktop.display)
        return;
    XCloseDisplay(desktop.display);
    desktop.display = NULL;
    kill(desktop.server, SIGTERM);
    waitpid(desktop.server, NULL, 0);
}

int await_probe(void)
{
    int status = 0;
    WAIT_UNTIL(waitpid(desktop.probe, &status, WNOHANG) == desktop.probe);
    end_server();
    /* Xlib and the sanitizers also exit with 1, so the status alone would not explain itself. */
    bool is_clean = file_contains("errors", " ms, hash ") && !file_contains("errors", "Sanitizer");
    ck_assert_msg(is_clean, "%.3000s", read_file("errors", NULL));
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* What a window manager sends when the close button is clicked. */
void click_close(void)
{
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = desktop.window,
                                .message_type = XInternAtom(desktop.display, "WM_PROTOCOLS", False),
                                .format = 32}};
    event.xclient.data.l[0] = (long)XInternAtom(desktop.display, "WM_DELETE_WINDOW", False);
    XSendEvent(desktop.display, desktop.window, False, NoEventMask, &event);
    XSync(desktop.display, False);
}

void destroy_window(void)
{
    XDestroyWindow(desktop.display, desktop.window);
    XSync(desktop.display, False);
}

int close_probe(void)
{
    click_close();
    return await_probe();
}

int stop_server(void)
{
    end_server();
    return await_probe();
}

int signal_probe(int signal_number)
{
    ck_assert_int_eq(kill(desktop.probe, signal_number), 0);
    return await_probe();
}

/* ---- Acting ---- */

void xdotool(const char *format, ...)
{
    char words[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    Outcome outcome = run_command("xdotool %s", words);
    ck_assert_msg(outcome.status == 0, "xdotool %s: %s", words, outcome.errors);
}

SDL_Point middle_of(SDL_Rect area)
{
    return (SDL_Point){area.x + area.w / 2, area.y + area.h / 2};
}

void move_mouse_to(SDL_Point point)
{
    xdotool("mousemove --window %lu %d %d", desktop.window, point.x, point.y);
}

void resize_window(MidpSize size)
{
    xdotool("windowmove %lu 0 0 windowsize %lu %d %d", desktop.window, desktop.window, size.width,
            size.height);
}

void grant_full_screen(bool is_on, MidpSize size)
{
    Atom state = XInternAtom(desktop.display, "_NET_WM_STATE_FULLSCREEN", False);
    XChangeProperty(desktop.display, desktop.window,
                    XInternAtom(desktop.display, "_NET_WM_STATE", False), XA_ATOM, 32,
                    PropModeReplace, (const unsigned char *)&state, is_on ? 1 : 0);
    XSync(desktop.display, False);
    resize_window(size);
}

/* Answers one request for the clipboard, and returns whether it asked for the text itself. SDL3,
 * under sdl2-compat, first asks which formats there are. */
static bool clipboard_was_read(const char *text)
{
    XEvent event;
    if (!XCheckTypedEvent(desktop.display, SelectionRequest, &event))
        return false;
    XSelectionRequestEvent request = event.xselectionrequest;
    Atom format = XInternAtom(desktop.display, "UTF8_STRING", False);
    bool wants_text = request.target == format;
    bool wants_formats = request.target == XInternAtom(desktop.display, "TARGETS", False);
    if (wants_formats)
        XChangeProperty(desktop.display, request.requestor, request.property, XA_ATOM, 32,
                        PropModeReplace, (const unsigned char *)&format, 1);
    if (wants_text)
        XChangeProperty(desktop.display, request.requestor, request.property, request.target, 8,
                        PropModeReplace, (const unsigned char *)text, (int)strlen(text));
    XEvent answer = {
        .xselection = {.type = SelectionNotify,
                       .requestor = request.requestor,
                       .selection = request.selection,
                       .target = request.target,
                       .property = wants_text || wants_formats ? request.property : None}};
    XSendEvent(desktop.display, request.requestor, False, NoEventMask, &answer);
    XSync(desktop.display, False);
    return wants_text;
}

static Window create_other_window(void)
{
    return XCreateSimpleWindow(desktop.display, DefaultRootWindow(desktop.display), 0, 0, 8, 8, 0,
                               0, 0);
}

void paste(const char *text)
{
    XSetSelectionOwner(desktop.display, XInternAtom(desktop.display, "CLIPBOARD", False),
                       create_other_window(), CurrentTime);
    XSync(desktop.display, False);
    /* SDL gives the owner only a second to answer, so the keys go down in the background. */
    pid_t keys = start_command("exec xdotool key ctrl+v");
    WAIT_UNTIL(clipboard_was_read(text));
    waitpid(keys, NULL, 0);
}

void take_focus_away(void)
{
    Window other = create_other_window();
    XMapWindow(desktop.display, other);
    XSetInputFocus(desktop.display, other, RevertToNone, CurrentTime);
    XSync(desktop.display, False);
}

/* ---- Looking ---- */

MidpSize window_size(void)
{
    XWindowAttributes attributes = attributes_of(desktop.window);
    return (MidpSize){attributes.width, attributes.height};
}

bool title_is(const char *title)
{
    XTextProperty name = {0};
    XGetTextProperty(desktop.display, desktop.window, &name,
                     XInternAtom(desktop.display, "_NET_WM_NAME", False));
    bool same = name.value && strcmp((const char *)name.value, title) == 0;
    XFree(name.value);
    return same;
}

static XImage *grab(SDL_Rect area)
{
    XImage *image = XGetImage(desktop.display, desktop.window, area.x, area.y, (unsigned)area.w,
                              (unsigned)area.h, AllPlanes, ZPixmap);
    ck_assert_ptr_nonnull(image);
    return image;
}

int32_t color_at(SDL_Point point)
{
    XImage *image = grab((SDL_Rect){point.x, point.y, 1, 1});
    int32_t color = (int32_t)(XGetPixel(image, 0, 0) & 0xFFFFFF);
    XDestroyImage(image);
    return color;
}

bool shows_failure(void)
{
    int32_t color = color_at((SDL_Point){1, 1});
    return (color >> 16) > (color & 0xFF) + 64;
}

int count_color(SDL_Rect area, int32_t color)
{
    XImage *image = grab(area);
    int count = 0;
    for (int y = 0; y < area.h; y++)
        for (int x = 0; x < area.w; x++)
            count += (int32_t)(XGetPixel(image, x, y) & 0xFFFFFF) == color;
    XDestroyImage(image);
    return count;
}

bool file_contains(const char *path, const char *text)
{
    char *contents = read_file(path, NULL);
    bool found = strstr(contents, text) != NULL;
    free(contents);
    return found;
}

int frames_painted(void)
{
    char *output = read_file("output", NULL);
    int count = 0;
    for (const char *line = output; (line = strstr(line, "frame ")); line++)
        count++;
    free(output);
    return count;
}

/* Whether as much as is expected has been printed. Anything unexpected fails the test. */
static bool events_have_arrived(void)
{
    char *output = read_file("output", NULL), events[sizeof desktop.events] = "";
    for (char *line = output, *end; (end = strchr(line, '\n')); line = end + 1) {
        size_t used = strlen(events);
        if (strncmp(line, "frame ", strlen("frame ")) != 0)
            snprintf(events + used, sizeof events - used, "%.*s; ", (int)(end - line), line);
    }
    free(output);
    size_t arrived = strlen(events), expected = strlen(desktop.events);
    ck_assert_msg(strncmp(events, desktop.events, SDL_min(arrived, expected)) == 0,
                  "expected \"%s\" but got \"%s\"", desktop.events, events);
    return arrived >= expected;
}

void expect_events(const char *events)
{
    size_t used = strlen(desktop.events);
    snprintf(desktop.events + used, sizeof desktop.events - used, "%s; ", events);
    for (int rounds = 0; !events_have_arrived();)
        keep_waiting(&rounds, events);
}

void assert_replays(void)
{
    Outcome replay = run_command("'%s' --headless --keys live.keys --trace replay.trace", PROBE);
    ck_assert_msg(replay.status == 0, "%s", replay.errors);
    const char *summary = strstr(replay.errors, " frames, ");
    ck_assert_msg(summary && file_contains("errors", summary), "%s", replay.errors);
    /* Without the callers, after the tab: at -O0, those of a rewind include more of the host. */
    Outcome difference =
        run_command("cut -f 1 live.trace >live.calls && cut -f 1 replay.trace | diff live.calls -");
    ck_assert_msg(difference.status == 0, "%.1000s", difference.output);
}
