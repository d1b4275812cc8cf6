/* What every fuzz target shares. docs/building.md says how to run one and how to add one. */
#ifndef TESTS_FUZZ_SUPPORT_FUZZ_H
#define TESTS_FUZZ_SUPPORT_FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* The target itself. It leaves nothing behind for the next input, and returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A broken promise is a finding, like a crash. */
#define FUZZ_REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

/* A folder of this process's own, which is removed when it exits. */
const char *fuzz_folder(void);

typedef struct {
    char text[512];
} FuzzPath;

/* Writes a file of that name into the folder, for the parsers that take a path. */
FuzzPath fuzz_write(const char *name, const void *bytes, size_t size);

#endif
