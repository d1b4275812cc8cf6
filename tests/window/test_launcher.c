/* The launcher's window: the midp command on an X server, and controllers through SDL's virtual
 * joysticks. */
#include "host/window/launcher_window.h"
#include "host/window/video.h"
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#include <SDL.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <unistd.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp' "
#define LIBRARY ".data/midp/launcher/library"

/* ---- On a desktop ---- */

static Display *display;
static Window shown;

/* Both games print their names. One stays, and the other quits at once. */
static void start_midp(const char *arguments)
{
    enter_scratch_folder();
    write_text("game.mf", "MIDlet-Name: Stays\nMIDlet-1: First, , Teller\n");
    expect_status(0, "mkdir 'my games' && touch output errors status && " MIDP
                     "pack 'my games/a.jar' game.mf '" BUILD_FOLDER "/tests/launcher/classes'");
    write_text("quits.mf", "MIDlet-Name: Quits\nMIDlet-1: First, , Teller\n");
    expect_status(0, MIDP "pack quits.jar quits.mf '" BUILD_FOLDER "/tests/launcher/classes'");
    start_server();
    display = XOpenDisplay(NULL);
    ck_assert_ptr_nonnull(display);
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
    XSync(display, False);
    run_command("{ " MIDP "%s; echo status $? >status; } >output 2>errors &", arguments);
}

static void await_next_window(void)
{
    XEvent event;
    WAIT_UNTIL(XCheckTypedEvent(display, MapNotify, &event));
    shown = event.xmap.window;
    XSetInputFocus(display, shown, RevertToNone, CurrentTime);
    XSync(display, False);
}

static void await_status(const char *status)
{
    WAIT_UNTIL(file_contains("status", "\n"));
    ck_assert_msg(file_contains("status", status), "%.3000s", read_file("errors", NULL));
    XCloseDisplay(display);
    end_server();
}

static Atom atom(const char *name)
{
    return XInternAtom(display, name, False);
}

static void send_message(const char *type, const long data[5])
{
    XEvent event = {
        .xclient = {
            .type = ClientMessage, .window = shown, .message_type = atom(type), .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, shown, False, NoEventMask, &event);
    XSync(display, False);
}

static void close_window(void)
{
    send_message("WM_PROTOCOLS", (long[5]){(long)atom("WM_DELETE_WINDOW")});
}

/* A file manager's part in the XDND protocol, version 5. The name is escaped as in a URL. */
static void drop(const char *name)
{
    char folder[PATH_MAX], url[2 * PATH_MAX];
    snprintf(url, sizeof url, "file://%s/%s\r\n", getcwd(folder, sizeof folder), name);
    Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    send_message("XdndEnter", (long[5]){(long)source, 5L << 24, (long)atom("text/uri-list")});
    send_message("XdndPosition", (long[5]){(long)source, [4] = (long)atom("XdndActionCopy")});
    send_message("XdndDrop", (long[5]){(long)source});
    XEvent event;
    WAIT_UNTIL(XCheckTypedEvent(display, SelectionRequest, &event));
    XSelectionRequestEvent asked = event.xselectionrequest;
    XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    (const unsigned char *)url, (int)strlen(url));
    event.xselection = (XSelectionEvent){.type = SelectionNotify,
                                         .requestor = asked.requestor,
                                         .selection = asked.selection,
                                         .target = asked.target,
                                         .property = asked.property};
    XSendEvent(display, asked.requestor, False, NoEventMask, &event);
    XSync(display, False);
}

TEST(a_new_player_drops_a_folder_finds_a_game_and_comes_back)
{
    start_midp("");
    await_next_window();
    drop("my%20games");
    WAIT_UNTIL(access(LIBRARY, F_OK) == 0);
    xdotool("key s t a Return");
    await_next_window();
    WAIT_UNTIL(file_contains("output", "Stays"));
    close_window();
    await_next_window();
    ck_assert(file_contains(LIBRARY, "/my%20games\nrecent /"));
    close_window();
    await_status("status 0");
}

TEST(a_game_ends_in_order_for_a_dropped_game_but_not_for_a_bad_file)
{
    start_midp("'my games/a.jar' --screen 99x99");
    await_next_window();
    drop("game.mf");
    WAIT_UNTIL(file_contains("errors", "game.mf: is not a JAR"));
    ck_assert(!file_contains("errors", " ms, hash "));
    drop("my%20games/a.jar");
    await_next_window();
    ck_assert(file_contains("errors", " ms, hash "));
    WAIT_UNTIL(file_contains("output", "Stays 99x99 en-US\nStays 176x208"));
    drop("my%20games");
    await_next_window();
    ck_assert(file_contains(LIBRARY, "/my%20games\n"));
    close_window();
    await_status("status 0");
}

/* The first Enter dismisses the message. With no message, the two would open the chooser and add
 * its folder. */
TEST(with_no_terminal_a_bad_file_opens_a_window_with_its_message)
{
    setenv("HOME", "my games", 1);
    start_midp("game.mf");
    await_next_window();
    xdotool("key Return Return Escape F2");
    WAIT_UNTIL(file_contains("status", "\n"));
    ck_assert(file_contains("errors", "game.mf: is not a JAR") && access(LIBRARY, F_OK) != 0);
    await_status("status 2");
}

TEST(midp_run_never_waits_at_an_error)
{
    start_midp("run game.mf");
    await_status("status 2");
}

TEST(with_no_terminal_a_game_that_quits_at_once_can_be_given_another_handset)
{
    start_midp("quits.jar");
    await_next_window();
    xdotool("key t Return Down Down Return Return");
    WAIT_UNTIL(file_contains("output", "Quits 176x208 en-US\nQuits 96x54"));
    close_window();
    await_status("status 0");
}

TEST(midp_run_ends_with_a_game_that_quits_at_once)
{
    start_midp("run quits.jar");
    await_status("status 0");
}

/* ---- Controllers ---- */

static MidpUiEvent next_from_controller(MidpLauncherWindow *window)
{
    MidpUiEvent event;
    WAIT_UNTIL(midp_launcher_window_wait(window, 0, &event) && event.is_from_controller);
    return event;
}

static void take_all_events(MidpLauncherWindow *window)
{
    for (MidpUiEvent event; midp_launcher_window_wait(window, 0, &event);)
        ck_assert(!event.is_from_controller || event.is_repeat);
}

TEST(a_controller_moves_repeats_and_chooses_but_not_by_a_button_that_was_down)
{
    enter_scratch_folder();
    write_text("errors", "");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_HIDAPI", "0", 1);
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    MidpWindowPlace place = {0};
    ck_assert(midp_video_start("test"));
    MidpLauncherWindow *window = midp_launcher_window_open("test", &place);
    ck_assert(midp_launcher_window_show(window, (MidpPixels){&(uint32_t){0}, 1, 1, 1}));
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                   SDL_CONTROLLER_AXIS_RIGHTX,
                                                                   SDL_CONTROLLER_BUTTON_MAX, 0));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    take_all_events(window);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
    take_all_events(window);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    for (int count = 0; count < 2; count++) {
        MidpUiEvent event = next_from_controller(window);
        ck_assert(event.action == MIDP_UI_DOWN && event.is_repeat == (count > 0));
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    take_all_events(window);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    ck_assert_int_eq(next_from_controller(window).action, MIDP_UI_CHOOSE);
    midp_launcher_window_close(window);
}
