/* A MIDlet as a desktop program: reads the command line, and chooses the front end. */
#include <midp/main.h>

#include "host/play/chosen_device.h"
#include "host/play/play.h"
#include "host/window/window.h"
#include "platform/signals.h"

static int run_headless(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpSession *session = midp_rewind_open_session(options, midlet);
    if (!session)
        return MIDP_EXIT_UNUSABLE;
    midp_session_advance(session, MIDP_NEVER, MIDP_NEVER);
    return midp_session_close(session);
}

static int prepare_and_run(MidpOptions *options, const MidpProgram *program, MidpNotice *notice)
{
    if (program->watch)
        *program->watch = options->watch;
    int status = program->prepare ? program->prepare(program->context) : MIDP_PROGRAM_RUN;
    if (status != MIDP_PROGRAM_RUN)
        return status;
    midp_take_chosen_device(options, &(MidpMessenger){options->program, midp_notice_add, notice});
    if (notice->text[0])
        options->notice = notice->text;
    if (options->extract_saves || options->restore_saves)
        return midp_rewind_saves(options, program->midlet);
    return (options->headless ? run_headless : midp_window_run)(options, program->midlet);
}

static bool read_script(const MidpOptions *options, const char *path, MidpScript *script)
{
    MidpOptions with_path = *options;
    with_path.keys = path; /* for messages */
    return midp_script_read(options->program, path, script) &&
           midp_setup_take_options(&with_path, script);
}

int midp_main_run(const MidpOptions *given)
{
    MidpOptions options = *given;
    MidpNotice notice = {""};
    MidpScript script = {0}, state = {0};
    /* Until the watchdog catches it, a closed pipe must not end the process either. */
    MidpSignalAction old_action = midp_signal_ignore(SIGPIPE);
    bool are_read = true;
    if (options.resume)
        are_read = read_script(given, options.resume, options.state = &state);
    if (are_read && options.keys && !options.script)
        are_read = read_script(given, options.keys, options.script = &script);
    int status = are_read ? prepare_and_run(&options, options.own, &notice) : MIDP_EXIT_UNUSABLE;
    midp_script_free(&script);
    midp_script_free(&state);
    midp_signal_restore(&old_action);
    return status;
}

int midp_main_program(int argc, char **argv, const MidpProgram *program)
{
    MidpOptions options;
    MidpOptionsResult result = midp_options_parse(argc, argv, program, &options);
    if (result != MIDP_OPTIONS_RUN)
        return result == MIDP_OPTIONS_ANSWERED ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
    return midp_main_run(&options);
}

int midp_main(int argc, char **argv, const MidpMidletDescriptor *midlet)
{
    return midp_main_program(argc, argv, &(MidpProgram){.midlet = midlet});
}
