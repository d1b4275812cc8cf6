/* Messages for the user. Their text may come from a game or a file, so control characters are
 * never passed on to the terminal. `program` is the name that a line begins with. */
#ifndef MIDP_HOST_UTIL_MESSAGES_H
#define MIDP_HOST_UTIL_MESSAGES_H

#include <stdio.h>

/* The exit statuses of every program and command. */
enum { MIDP_EXIT_OK = 0, MIDP_EXIT_FAILED = 1, MIDP_EXIT_UNUSABLE = 2 };

/* Prints "program: message" on standard error, with control characters made visible. */
void midp_complain(const char *program, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Where messages go that a player has to see, and not only the terminal. */
typedef struct {
    const char *program;
    void (*show)(void *context, const char *message); /* may be NULL */
    void *context;
} MidpMessenger;

/* As midp_complain, and gives the message to `show` as well. */
void midp_tell(const MidpMessenger *messenger, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

typedef struct {
    char text[6 * 2048];
} MidpVisibleText;

/* The text in valid UTF-8, with each control character spelt out as \uXXXX. What does not fit is
 * left out. */
MidpVisibleText midp_make_visible(const char *text);

/* What this thread last gave to midp_complain or midp_tell, made visible. After a failure that is
 * its cause, for a program that has no terminal to show it in. */
MidpVisibleText midp_latest_message(void);

/* Writes UTF-8 for a terminal: control characters are made visible, but for tabs and line feeds. */
void midp_file_write_harmless(FILE *file, const char *bytes, size_t size);

#endif
