#include "host/web/web.h"

#include "host/web/page.h"
#include "host/window/window.h"
#include "platform/coroutine.h"

#include <stdlib.h>

/* A global, because the script calls back with no context. One instance runs one program. */
static struct {
    MidpWebProgram program;
    MidpCoroutine *coroutine;
    int status;
} running;

static void run_main(void *unused)
{
    (void)unused;
    running.status = running.program.main(running.program.argc, running.program.argv);
    fflush(NULL);
}

int midp_web_start(MidpWebProgram program)
{
    running.program = program;
    running.coroutine = midp_coroutine_new(run_main, NULL);
    return running.coroutine ? midp_web_resume() : MIDP_EXIT_UNUSABLE;
}

int midp_web_resume(void)
{
    return midp_coroutine_resume(running.coroutine) ? MIDP_WEB_SLEEPING : running.status;
}

static void show(MidpWeb *web)
{
    const MidpPhone *phone = midp_play_phone(&web->play);
    midp_web_show(web);
    if (running.program.describe && midp_inspect_frame_count(phone) > 0)
        running.program.describe(phone);
}

/* Anything that the start itself has to say matters more. */
static void greet(MidpPlay *play)
{
    if (play->notice[0])
        return;
    if (play->waits_for_key)
        midp_play_show(play, "The game is where it was left. Any key of the phone plays on.");
    else if (midp_unfinished_has_kept_run(play->session))
        midp_play_show(play, "This is a new run. Undo brings back the last one.");
}

static void loop(MidpWeb *web)
{
    MidpPlay *play = &web->play;
    midp_play_begin(play);
    greet(play);
    while (!play->is_over) {
        show(web);
        midp_page_wake_after(midp_play_plan_sleep(play));
        midp_coroutine_suspend(running.coroutine);
        midp_play_catch_up(play);
        midp_web_take_input(web);
        midp_play_update_overlay(play);
    }
}

int midp_window_run(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    if (getenv("MIDP_IMPORT"))
        return midp_web_import(options, midlet, getenv("MIDP_IMPORT"));
    MidpSession *session = midp_rewind_open_session(options, midlet);
    if (!session)
        return MIDP_EXIT_UNUSABLE;
    MidpWeb web = {.zoom = 1};
    MidpFrontEnd front_end = {&web, midp_page_now, midp_web_name_key, midp_web_resend_input,
                              midp_web_play_sound};
    bool is_open = midp_play_open(&web.play, session, front_end);
    if (is_open) {
        midp_web_list_devices();
        midp_unfinished_set_aside(session);
        loop(&web);
        midp_unfinished_finish(session);
        midp_session_end(session, NULL);
        show(&web);
    } else {
        midp_complain(options->program, "out of memory");
    }
    midp_play_close(&web.play);
    int status = midp_session_close(session);
    return is_open ? status : MIDP_EXIT_UNUSABLE;
}
