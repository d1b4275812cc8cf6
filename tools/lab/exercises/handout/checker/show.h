/* Printing a case: as numbers, as a picture, and as the command that opens it in the lab. */
#ifndef CHECKER_SHOW_H
#define CHECKER_SHOW_H

#include "hints.h"

/* The character to draw for a pixel. */
typedef char (*Marker)(const Case *it, int64_t x, int64_t y);

void show_box(const char *name, Box box);

/* Draws everything round the boxes. If that is too much, it keeps the rows and columns beside their
 * edges, and leaves out those between. */
void show_picture(const Case *it, Marker marker, const Box *boxes, int count, const char *legend);

/* The numbers and the picture of a case that has just boxes a and b. */
void show_two_boxes(const Case *it);
char mark_two_boxes(const Case *it, int64_t x, int64_t y);
/* # for a pixel of both shapes, a or b for a pixel of one, and `otherwise` for the rest. */
char mark_of(bool is_in_a, bool is_in_b, char otherwise);

/* `lesson` may be followed by more options. With a count of 0, the command has no case. */
void show_lab_command(const char *lesson, const int32_t *numbers, int count);
void show_boxes_in_lab(const char *lesson, const Case *it);

void show_yes_or_no(const char *label, Answer answer);
void show_number(const char *label, Answer answer);

/* Breaks the text into lines that fit a terminal. */
void show_paragraph(const char *label, const char *text);

/* Prints the first lines of a student's or a compiler's text under a heading, if there are any. */
void show_quoted(const char *heading, const char *margin, char *text, int max_lines);

#endif
