#include "platform/signals.h"

#include <unistd.h>

static MidpSignalAction set_handler(int number, void (*handler)(int number))
{
    MidpSignalAction before = {.number = number};
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
              &before.action);
    return before;
}

static bool has_handler(int number, void (*handler)(int number))
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == handler;
}

MidpSignalAction midp_signal_catch(int number, void (*handler)(int number))
{
    return set_handler(number, handler);
}

MidpSignalAction midp_signal_ignore(int number)
{
    return set_handler(number, SIG_IGN);
}

void midp_signal_restore(const MidpSignalAction *before)
{
    if (before->number)
        sigaction(before->number, &before->action, NULL);
}

bool midp_signal_is_default(int number)
{
    return has_handler(number, SIG_DFL);
}

bool midp_signal_is_ignored(int number)
{
    return has_handler(number, SIG_IGN);
}

void midp_signal_block(int number)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    pthread_sigmask(SIG_BLOCK, &set, NULL);
}

void midp_signal_end_process(int number)
{
    set_handler(number, SIG_DFL);
    raise(number);
}

unsigned midp_signal_set_time_limit(unsigned seconds)
{
    if (seconds)
        set_handler(SIGALRM, SIG_DFL);
    return alarm(seconds);
}
