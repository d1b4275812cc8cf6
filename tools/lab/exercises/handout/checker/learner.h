/* Running the learner's code. It runs only in a child process, so whatever it does, the checker
 * lives to tell of it. */
#ifndef CHECKER_LEARNER_H
#define CHECKER_LEARNER_H

#include "catalogue.h"

typedef enum { RETURNED, NOT_WRITTEN, EXITED, CRASHED, TIMED_OUT, NOT_LOADED } Ending;

typedef struct {
    const char *library; /* what the learner's file was compiled to */
    int exercise;        /* NO_EXERCISE to find it from the functions that the library has */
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

/* Asks for an answer to each case. What the learner prints goes to the file `printed`, or nowhere
 * if that is NULL. Free the result with run_free, and the same cases. */
Run *learner_run(Learner learner, const Round *round, Cases cases, const char *printed);
void run_free(Run *run, Cases cases);

#endif
