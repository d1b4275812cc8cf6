#include <midp/main.h>

#include "host/session.h"
#include "host/window/window.h"

static int run_headless(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpSession *session = midp_session_open(options, midlet);
    if (!session)
        return MIDP_EXIT_UNUSABLE;
    midp_session_advance(session, MIDP_NEVER, MIDP_NEVER);
    return midp_session_close(session);
}

int midp_main(int argc, char **argv, const MidpMidletDescriptor *midlet)
{
    MidpOptions options;
    MidpOptionsResult result = midp_options_parse(argc, argv, &options);
    if (result != MIDP_OPTIONS_RUN)
        return result == MIDP_OPTIONS_ANSWERED ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
    return options.headless ? run_headless(&options, midlet) : midp_window_run(&options, midlet);
}
