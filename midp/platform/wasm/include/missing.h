/* The parts of POSIX that the host and libzip name, and that wasi-libc lacks. The build puts this
 * before each file, and ../missing.c has the functions. */
#ifndef MIDP_PLATFORM_WASM_MISSING_H
#define MIDP_PLATFORM_WASM_MISSING_H

/* No signal ever comes, so these are never filled in. */
struct sigaction {
    char unused;
};
typedef struct sigaction siginfo_t;

#define F_DUPFD_CLOEXEC (-1) /* which fcntl refuses */

char *realpath(const char *path, char *resolved);
int chmod(const char *path, unsigned mode);
int fchmod(int file, unsigned mode);
int fchown(int file, unsigned owner, unsigned group);
unsigned umask(unsigned mask);
int dup(int file);
int pipe(int ends[2]);
int pause(void);

#endif
