#include "fuzz/support/fuzz.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static FuzzPath folder;

void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: it is not so that %s\n", file, line, condition);
    abort();
}

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int kind __attribute__((unused)), struct FTW *place __attribute__((unused)))
{
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *fuzz_folder(void)
{
    if (!folder.text[0]) {
        const char *temporary = getenv("TMPDIR");
        snprintf(folder.text, sizeof folder.text, "%s/midp-fuzz-XXXXXX",
                 temporary ? temporary : "/tmp");
        FUZZ_REQUIRE(mkdtemp(folder.text));
        atexit(remove_folder);
    }
    return folder.text;
}

FuzzPath fuzz_write(const char *name, const void *bytes, size_t size)
{
    FuzzPath path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s", fuzz_folder(), name);
    FUZZ_REQUIRE(length < (int)sizeof path.text);
    /* Some file systems write a file out to the disk when it is emptied and filled again. */
    remove(path.text);
    FILE *file = fopen(path.text, "wb");
    FUZZ_REQUIRE(file && (size == 0 || fwrite(bytes, 1, size, file) == size) && fclose(file) == 0);
    return path;
}
