/* Judging one file, and printing the report on it. */
#ifndef CHECKER_JUDGE_H
#define CHECKER_JUDGE_H

#include "compiler.h"

typedef enum {
    STYLE_FAILURES, /* a line, but none for a file that passes or has not been begun */
    STYLE_BRIEF,    /* a line */
    STYLE_EXPLAIN,  /* a line, the smallest failing case, and a hint */
} Style;

typedef enum { MARK_NOT_BEGUN, MARK_FAIL, MARK_PASS } Mark;

typedef struct {
    int exercise; /* its index, or NO_EXERCISE if that cannot be told */
    Mark mark;
} Verdict;

Verdict judge(const Workshop *workshop, const char *path, Style style);

#endif
