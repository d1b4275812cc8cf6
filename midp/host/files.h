/* The host's files and messages. A function that fails prints one line, with the file and the
 * cause, and returns false or NULL. `program` is the name that the line begins with. */
#ifndef MIDP_HOST_FILES_H
#define MIDP_HOST_FILES_H

#include <midp/inspect.h>
#include <stdio.h>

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

/* Writes UTF-8 for a terminal: control characters are made visible, but for tabs and line feeds. */
void midp_file_write_harmless(FILE *file, const char *bytes, size_t size);

/* The whole file, followed by a zero byte, for the caller to free. Fails past `limit` bytes. */
char *midp_file_read(const char *program, const char *path, size_t limit, size_t *size);
char *midp_file_read_telling(const MidpMessenger *messenger, const char *path, size_t limit,
                             size_t *size);

/* Whether both name one plain file that exists. Either may be NULL. It prints nothing. */
bool midp_file_is_same(const char *one, const char *other);

FILE *midp_file_create(const char *program, const char *path);

/* Creates or replaces a file, whole or not at all; see midp_disk_replace. */
bool midp_file_replace(const char *program, const char *path, const void *bytes, size_t size);

/* Closes a file, and fails if anything written to it was lost. Ignores NULL. */
bool midp_file_close(const char *program, const char *path, FILE *file);

/* Writes the pixels as a PNG, and closes the file. */
bool midp_file_write_png(const char *program, const char *path, FILE *file, MidpPixels pixels);

#endif
