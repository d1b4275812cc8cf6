/* Compiling a learner's file, against the checker's own exercise.h. */
#ifndef CHECKER_COMPILER_H
#define CHECKER_COMPILER_H

/* The files that the checker makes, in the temporary folder that check.sh gives it. */
typedef struct {
    char *source;       /* the learner's file, as plain UTF-8 */
    char *preprocessed; /* the same, with its macros expanded and its comments gone */
    char *library;      /* what it was compiled to */
    char *messages;     /* of the compiler */
    char *printed;      /* by the learner's code */
} Workshop;

/* `handout` is the folder of check.sh. Only one workshop can be open at a time. */
Workshop workshop_open(const char *handout, const char *folder);
void workshop_close(Workshop *workshop);

/* Makes the workshop's source, library and messages. Returns NULL, or else why it could not. */
const char *compile(const Workshop *workshop, const char *path);

/* The text of the file that was last compiled, after the preprocessor. For the caller to free. */
char *preprocess(const Workshop *workshop, const char *path);

#endif
