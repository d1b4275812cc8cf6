/* Printing a case: as a call, as a picture, and as the command that opens it in the lab. */
#ifndef CHECKER_SHOW_H
#define CHECKER_SHOW_H

#include "catalogue.h"

/* These two take the case as the learner got it. */
void show_call(const Exercise *exercise, Case it);
void show_lab_command(const Exercise *exercise, Case it);

void show_picture(Case small, Form form, const Round *round);
void show_answer(const char *label, Answer answer, Form form);

/* Breaks the text into lines that fit a terminal. */
void show_paragraph(const char *label, const char *text);

#endif
