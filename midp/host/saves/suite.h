/* What saves.c, which keeps a suite's saves, shares with load.c, which reads them at the start. */
#ifndef MIDP_HOST_SAVES_SUITE_H
#define MIDP_HOST_SAVES_SUITE_H

#include "host/saves/log.h"
#include "host/saves/saves.h"

#include <signal.h>

struct MidpSaves {
    const char *program;
    MidpPhone *phone;
    MidpFolder folder;
    MidpSavesAccess access;
    MidpLog *logs;
    size_t count, capacity;
    int reported_error; /* so that a game that saves all the time does not fill the terminal */
    struct sigaction old_size_action;
};

/* The log of that store, which is added if need be. NULL if there is no memory. */
MidpLog *midp_saves_log(MidpSaves *saves, const char *store);

/* Gives the phone every store in the folder. Prints the cause if one is unusable. */
bool midp_saves_load(MidpSaves *saves);

/* Also true if the folder cannot be listed. */
bool midp_saves_exist(MidpSaves *saves);

#endif
