/* Errors from the X server: one is harmless, and any other ends the run in order. */
#include "host/window/video.h"
#include "support/process.h"
#include "support/suite.h"
#include "window/desktop.h"

#include <SDL.h>
#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11

static Uint32 push_event(Uint32 interval, void *unused)
{
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return interval;
}

/* While SDL's main connection has the server grabbed, the requests of its second connection wait,
 * as they may on a busy server. An event that is pushed while SDL sleeps makes such a request. */
TEST(a_wake_up_that_arrives_after_the_window_has_gone_is_harmless)
{
    enter_scratch_folder();
    start_server();
    ck_assert(midp_video_start("test"));
    SDL_Window *window = SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_HIDDEN);
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    ck_assert(window && SDL_GetWindowWMInfo(window, &system) && system.subsystem == SDL_SYSWM_X11);
    SDL_ShowWindow(window);
    Display *display = system.info.x11.display;
    XGrabServer(display);
    XSync(display, False);

    SDL_TimerID timer = SDL_AddTimer(10, push_event, NULL);
    for (int pushed = 0; pushed < 5;) {
        SDL_Event event;
        pushed += SDL_WaitEventTimeout(&event, 50) && event.type == SDL_USEREVENT;
    }
    SDL_RemoveTimer(timer);
    SDL_DestroyWindow(window);
    XUngrabServer(display);
    XSync(display, False);
    midp_video_stop();
    ck_assert_msg(!midp_video_failure(), "%s", midp_video_failure());
    end_server();
}

TEST(another_error_is_reported_and_the_run_ends_in_order)
{
    open_probe("generic", "--record live.keys --trace live.trace");
    xdotool("key 5");
    expect_events("press 53; release 53");
    destroy_window();
    ck_assert_int_eq(await_probe(), 2);
    expect_events("destroy");
    ck_assert(file_contains("errors", "cannot show the window: the X server refused request "));
    assert_replays();
}

#endif
