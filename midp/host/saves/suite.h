/* What saves.c, which keeps a suite's saves, shares with load.c and replace.c. */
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

/* Takes the folder, if this is the first use of it. Both of these return 0, or an errno. */
int midp_saves_claim(MidpSaves *saves);
/* Makes the folder hold the phone's stores, and no others. */
int midp_saves_write_all(MidpSaves *saves);

/* Gives the phone every store in the folder. Prints the cause if one is unusable. */
bool midp_saves_load(MidpSaves *saves);

/* Also true if the folder cannot be listed. */
bool midp_saves_exist(MidpSaves *saves);

#endif
