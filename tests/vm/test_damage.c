/* Damaged class files, which are refused or else run without harm to the machine. */
#include "vm/samples.h"
#include "vm/trial.h"

#include <stdlib.h>
#include <string.h>

enum { MUTANTS = 50, SHORT_SLICE = 200 };

TEST(a_class_that_is_cut_short_anywhere_is_refused)
{
    static const char source[] = MAIN "a: ldc2_w 1 b: l2i ireturn catch a b c any c: athrow "
                                      "implements java/lang/Runnable field n I" CONSTRUCTOR(OBJECT);
    MidpResource *whole = assemble(source);
    assert_outcome(source, "1");
    for (size_t size = 0; size < whole->size; size++) {
        Trial *trial = trial_open(source);
        MidpResource *class = &trial->classes[0];
        /* So that the sanitizer knows where it ends. */
        class->bytes = realloc((void *)class->bytes, size + (size == 0));
        class->size = size;
        trial_run(trial, 1);
        ASSERT_HAS(trial->outcome, "ClassFormatError: T: it is cut short");
        trial_close(trial);
    }
    free_classes(whole);
}

/* Half of the changes go to the end, where the code is. */
static void mutate(MidpResource *class, uint64_t *seed)
{
    uint32_t size = (uint32_t) class->size;
    uint32_t reach = random_below(seed, 2) ? size : 56;
    uint8_t *byte = (uint8_t *)class->bytes + size - 1 - random_below(seed, reach);
    *byte += random_below(seed, 2) ? random_below(seed, 256) : random_below(seed, 5) - 2;
}

TEST_EACH(a_class_with_changed_bytes_is_refused_or_runs_safely, samples)
{
    uint64_t seed = (uint64_t)_i;
    int refused = 0;
    for (int count = 0; count < MUTANTS; count++) {
        Trial *trial = trial_open(samples[_i].source);
        trial->slice = SHORT_SLICE;
        trial->settings.collects_always = true;
        for (int changes = count % 2; changes >= 0; changes--)
            mutate(&trial->classes[0], &seed);
        trial_run(trial, 1);
        ck_assert_str_eq(trial->reports, "");
        refused += strstr(trial->outcome, "VerifyError") || strstr(trial->outcome, "FormatError");
        trial_close(trial);
    }
    ck_assert_int_gt(refused, 0);
    ck_assert_int_lt(refused, MUTANTS);
}
