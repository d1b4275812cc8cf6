/* A scene as a list of numbers, as --case gives it. */
#ifndef LAB_CASE_H
#define LAB_CASE_H

#include "lesson.h"

typedef struct {
    char text[240];
} CaseError;

/* If the text is no case of that form, says why and returns false. */
bool case_read(Form form, const char *text, Scene *scene, CaseError *error);

typedef struct {
    char text[512];
} CaseText;

/* The numbers from which case_read makes that scene again. */
CaseText case_write(Form form, const Scene *scene);

/* The names of the numbers, such as "ax,ay,aw,ah,px,py". */
const char *case_syntax(Form form);

#endif
