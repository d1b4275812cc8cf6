/* Running the built programs as a user would, in a scratch folder. */
#ifndef TESTS_SUPPORT_PROCESS_H
#define TESTS_SUPPORT_PROCESS_H

#include <stddef.h>

#define BRAWLER BUILD_FOLDER "/bin/brawler"

typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    char output[16384], errors[16384];
} Outcome;

/* Makes a new, empty folder the working directory. It is removed when the test ends. The
 * user's data folder is then .data, inside it. */
void enter_scratch_folder(void);

/* Runs a shell command, formatted as by printf. */
Outcome run_command(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Runs a shell command that has to end with that status. */
Outcome expect_status(int status, const char *command);

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);

/* The whole file and a zero byte, for the caller to free. `size` may be NULL. */
char *read_file(const char *path, size_t *size);

#endif
