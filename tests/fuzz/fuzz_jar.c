/* A whole JAR: it is opened, given a handset, and surveyed as `midp check` does. */
#include "fuzz/support/fuzz.h"
#include "fuzz/vm/open_jar.h"
#include "midp/check/needs.h"

#include <stdlib.h>

static void check_report(const VmJar *jar, const Needs *needs)
{
    char *report;
    size_t size;
    FILE *file = open_memstream(&report, &size);
    FUZZ_REQUIRE(file && needs_print(file, jar, needs) && fclose(file) == 0 && size > 0);
    for (const char *letter = report; letter < report + size; letter++)
        FUZZ_REQUIRE((*letter >= ' ' && *letter <= '~') || *letter == '\n');
    free(report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    VmJar *jar = open_and_check(fuzz_write("game.jar", data, size).text);
    Needs *needs = jar ? needs_find(jar, NULL) : NULL;
    if (needs)
        check_report(jar, needs);
    needs_free(needs);
    vm_jar_close(jar);
    return 0;
}
