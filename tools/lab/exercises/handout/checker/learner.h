/* Running the learner's code. It runs only in a child process, so whatever it does, the checker
 * lives to tell of it. A crash is not an error of these functions; if the system itself fails
 * them, they exit with EXIT_CANNOT_CHECK. */
#ifndef CHECKER_LEARNER_H
#define CHECKER_LEARNER_H

#include "catalogue.h"

#include <stdio.h>

enum { EXIT_CANNOT_CHECK = 2 };

typedef enum { RETURNED, NOT_WRITTEN, EXITED, CRASHED, TIMED_OUT, NOT_LOADED } Ending;

typedef struct {
    const char *name;    /* of the source file */
    const char *library; /* what it was compiled to */
} Learner;

typedef struct {
    Ending ending;
    int signal;        /* of a crash */
    char problem[256]; /* why it was not loaded */
    int exercise;      /* the index of the one that the file answers */
    bool is_finished;
    int count; /* of answers; if the run ended early, also the index of the case that ended it */
    Answer answers[];
} Run;

/* Ends the checker, with errno's message, unless the call succeeded. */
static inline void require(bool has_succeeded, const char *what)
{
    if (has_succeeded)
        return;
    perror(what);
    exit(EXIT_CANNOT_CHECK);
}

/* Asks for an answer to each case. What the learner prints goes to `printed`, or nowhere if that
 * is NULL. Free the result with run_free, and the same cases. */
Run *learner_run(const Learner *learner, const Round *round, Cases cases, FILE *printed);
void run_free(Run *run, Cases cases);

#endif
