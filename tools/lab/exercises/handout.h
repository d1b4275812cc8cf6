/* The folder of exercises that a teacher hands out. It is a copy of handout/, which the lab carries
 * inside itself. */
#ifndef LAB_EXERCISES_HANDOUT_H
#define LAB_EXERCISES_HANDOUT_H

/* Makes the folder if need be, and writes into it each file that it lacks. A file that is already
 * there may be a learner's work, so it is left alone. But a checker from another release is first
 * moved to a new folder within. Returns the exit status: 0, or 2 after a message that starts with
 * `program`. */
int exercises_write(const char *program, const char *folder);

#endif
