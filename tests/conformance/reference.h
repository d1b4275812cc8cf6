/* The outside references, which lie in the folder that SHARED names. */
#ifndef TESTS_CONFORMANCE_REFERENCE_H
#define TESTS_CONFORMANCE_REFERENCE_H

#include <midp/phone.h>

/* A whole file of that folder and a zero byte, for the caller to free. `size` may be NULL. */
char *read_reference(const char *name, size_t *size);

/* Cuts the next line from the text at `*rest`; NULL at the end. */
char *next_line(char **rest);

/* A `generic` phone with a MIDlet that does nothing. */
MidpPhone *open_idle_phone(void);

#endif
