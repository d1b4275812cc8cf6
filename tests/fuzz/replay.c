/* Stands in for libFuzzer in `make test`: gives a target each of its seeds, among which are the
 * inputs that once found a fault. */
#include "fuzz/support/fuzz.h"
#include "support/process.h"
#include "support/suite.h"

#include <glob.h>
#include <stdlib.h>

TEST(every_seed_and_kept_input_passes)
{
    glob_t inputs;
    ck_assert_int_eq(glob(BUILD_FOLDER "/tests/fuzz/" FUZZ_TARGET ".seeds/*", 0, NULL, &inputs), 0);
    for (size_t i = 0; i < inputs.gl_pathc; i++) {
        size_t size;
        char *bytes = read_file(inputs.gl_pathv[i], &size);
        /* After a crash, Check names the last mark, and so the input. */
        _mark_point(inputs.gl_pathv[i], 0);
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
        free(bytes);
    }
    globfree(&inputs);
}
