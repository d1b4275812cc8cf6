/* Finding floating point in a learner's code. The search reads what the preprocessor has made of
 * the file. So it sees through macros, it is not misled by a comment, and it works alike with every
 * compiler and processor, even where the compiler would work the sum out in advance. */
#ifndef CHECKER_FLOATING_H
#define CHECKER_FLOATING_H

#include <stdbool.h>

typedef struct {
    char word[40]; /* such as double, sqrt or 0.5 */
    int line;
} FloatingPoint;

/* Finds the first type, literal or library function that is floating point, outside the system's
 * headers. Returns false if there is none. */
bool find_floating_point(const char *preprocessed, FloatingPoint *found);

#endif
