/* The marks of a class: a row for each student and a column for each exercise, with totals. */
#ifndef CHECKER_TABLE_H
#define CHECKER_TABLE_H

#include "student.h"

int exercises_passed(const Student *student);

/* On a terminal that is too narrow for it, the table comes in parts. */
void print_table(const Student *students, int count);

/* For a spreadsheet: 1 is a pass, 0 a fail, and an empty cell an exercise that was not begun. */
void print_csv(const Student *students, int count);

#endif
