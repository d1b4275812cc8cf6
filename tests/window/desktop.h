/* A private X server with the probe's window on it. Nothing here waits for a fixed time. */
#ifndef TESTS_WINDOW_DESKTOP_H
#define TESTS_WINDOW_DESKTOP_H

#include "host/window/layout.h"

#include <check.h>

#define PROBE BUILD_FOLDER "/tests/window/probe/probe"

enum { DESKTOP_WIDTH = 1366, DESKTOP_HEIGHT = 768 };

/* Sleeps briefly, and fails the test once it has waited absurdly long. */
void keep_waiting(int *rounds, const char *condition);

#define WAIT_UNTIL(condition)                                                                      \
    for (int rounds = 0; !(condition);)                                                            \
    keep_waiting(&rounds, #condition)

/* Xvfb alone, for a test that opens a window itself. */
void start_server(void);
void end_server(void);

/* Enters a scratch folder, starts Xvfb and the probe, and returns the layout that the window
 * should have, once it is drawn and has the focus. The probe writes to the files `output` and
 * `errors`. */
MidpLayout open_probe(const char *device, const char *more_options);

/* The same for another program, with its options. The first does not wait for the window. */
void start_program(const char *program, const char *device);
MidpLayout open_program(const char *program, const char *device);

/* Each ends the probe and the server, and returns the probe's exit status. */
int await_probe(void); /* which is to end by itself */
int close_probe(void);
int signal_probe(int signal_number);
int stop_server(void);

/* As open_program, but in the present folder. A program that is open already stays so, until
 * kill_earlier_program. */
MidpLayout open_another_program(const char *program, const char *device);
void kill_earlier_program(void);
/* Clicks the close button, and does not wait. */
void click_close(void);
/* Destroys the window without asking its program. */
void destroy_window(void);

/* Runs xdotool, whose arguments are formatted as by printf. */
void xdotool(const char *format, ...) __attribute__((format(printf, 1, 2)));
SDL_Point middle_of(SDL_Rect area);
void move_mouse_to(SDL_Point point);
void resize_window(MidpSize size);
/* Does a window manager's part in entering or leaving full screen. */
void grant_full_screen(bool is_on, MidpSize size);
/* Puts the text on the clipboard, and presses Ctrl+V. */
void paste(const char *text);
void take_focus_away(void);

MidpSize window_size(void);
bool title_is(const char *title);
int32_t color_at(SDL_Point point);
bool shows_failure(void);
/* How many pixels of the area have the colour. */
int count_color(SDL_Rect area, int32_t color);

bool file_contains(const char *path, const char *text);
int frames_painted(void);

/* Waits for the probe to print these lines next, frames aside. They are joined by "; ". */
void expect_events(const char *events);

/* That live.keys, run headless, gives live.trace and the hash that the closed probe printed. */
void assert_replays(void);

#endif
