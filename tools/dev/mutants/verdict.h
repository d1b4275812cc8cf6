/* Runs `midp verify` only for its verdict. Once it has said that the two differ, it would go on to
 * cut the script down, which takes far longer than finding the difference. So it is stopped there.
 */
#ifndef TOOLS_DEV_MUTANTS_VERDICT_H
#define TOOLS_DEV_MUTANTS_VERDICT_H

typedef enum { VERDICT_SAME, VERDICT_DIFFERENT, VERDICT_NONE } Verdict;

/* `command` is `midp verify` and its arguments, up to a NULL. Its errors go to standard error. */
Verdict verdict_of(const char *const *command);

#endif
