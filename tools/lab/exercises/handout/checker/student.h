/* Marking the folder that one student has handed in. */
#ifndef CHECKER_STUDENT_H
#define CHECKER_STUDENT_H

#include "catalogue.h"
#include "judge.h"

typedef struct {
    char *name; /* the folder's path, fit to print; for the caller to free */
    Mark marks[EXERCISE_COUNT];
} Student;

/* Judges every C file in the folder and below it, but for hidden ones and the student's copy of the
 * checker. If several files that have been begun answer one exercise, the one that has its name
 * counts, and of those the one nearest the top. */
Student mark_student(const Workshop *workshop, const char *folder, Style style);

#endif
