#include <midp/main.h>

#include "host/saves/source.h"
#include "host/session.h"
#include "host/setup.h"
#include "host/window/window.h"

static int run_headless(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpSession *session = midp_session_open(options, midlet);
    if (!session)
        return MIDP_EXIT_UNUSABLE;
    midp_session_advance(session, MIDP_NEVER, MIDP_NEVER);
    return midp_session_close(session);
}

static int prepare_and_run(const MidpOptions *options, const MidpProgram *program)
{
    if (program->watch)
        *program->watch = options->watch;
    int status = program->prepare ? program->prepare(program->context) : MIDP_PROGRAM_RUN;
    if (status != MIDP_PROGRAM_RUN)
        return status;
    if (options->extract_saves)
        return midp_saves_extract(options, program->midlet);
    return (options->headless ? run_headless : midp_window_run)(options, program->midlet);
}

int midp_main_run(const MidpOptions *given)
{
    MidpOptions options = *given;
    if (!options.keys || options.script)
        return prepare_and_run(&options, options.own);

    MidpScript script;
    if (!midp_script_read(options.program, options.keys, &script))
        return MIDP_EXIT_UNUSABLE;
    options.script = &script;
    int status = midp_setup_take_options(&options, &script) ? prepare_and_run(&options, options.own)
                                                            : MIDP_EXIT_UNUSABLE;
    midp_script_free(&script);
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
