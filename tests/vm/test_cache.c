/* A run with a VmCache goes just as one without. */
#include "vm/samples.h"
#include "vm/trial.h"

#include <stdlib.h>
#include <string.h>

/* Runs the program on a new phone, and describes all that came of it. */
static void describe_run(Trial *trial, char *text)
{
    VmCoverage *coverage = trial->settings.coverage;
    memset(coverage->counters, 0, coverage->counter_count * sizeof(VmCounter));
    trial_restart(trial);
    trial_run(trial, 1000);
    text[0] = '\0';
    append(text, TRIAL_TEXT, "%s|%s|%s|%d steps and %zu bytes left|", trial->outcome,
           trial->reports, trial->warnings, trial->vm->threads->slice, trial->vm->allowance);
    for (size_t index = 0; index < coverage->counter_count; index++)
        append(text, TRIAL_TEXT, "%d ", (int)coverage->counters[index].hits);
}

/* Returns whether the runs took their classes from the cache. */
static bool compare_runs(const char *source)
{
    char expected[TRIAL_TEXT], found[TRIAL_TEXT];
    Trial *trial = trial_open(source);
    VmCoverage coverage;
    VmCache cache = {0};
    ck_assert(vm_coverage_open(&coverage, &trial->suite));
    coverage.counters = calloc(coverage.counter_count, sizeof(VmCounter));
    trial->settings.coverage = &coverage;
    describe_run(trial, expected);
    trial->settings.cache = &cache;
    for (int run = 0; run < 2; run++) {
        describe_run(trial, found);
        ck_assert_str_eq(found, expected);
    }
    bool is_prepared = vm_loader_find(&trial->vm->loader, "T")->prepared != NULL;
    trial_close(trial);
    vm_cache_free(&cache);
    free(coverage.counters);
    vm_coverage_close(&coverage);
    return is_prepared;
}

TEST_EACH(every_instruction_runs_the_same_from_a_cache, samples)
{
    compare_runs(samples[_i].source);
}

TEST(each_run_has_its_own_static_fields_and_initialises_its_classes)
{
    ck_assert(compare_runs(MAIN "getstatic U n I ireturn "
                                "class U static field n I static method <clinit> ()V "
                                "getstatic U n I iconst_1 iadd putstatic U n I return"));
}

TEST(a_class_whose_superclass_is_missing_does_not_stop_the_others_being_prepared)
{
    ck_assert(compare_runs(MAIN "new U pop iconst_1 ireturn class U extends Missing"));
}

static const char *const faulty_games[] = {
    MAIN "invokestatic U f ()I ireturn class U static method f ()I aconst_null ireturn",
    MAIN "new U pop iconst_1 ireturn class U extends java/lang/String",
};

TEST_EACH(a_game_with_a_faulty_class_is_not_prepared_and_fails_as_ever, faulty_games)
{
    ck_assert(!compare_runs(faulty_games[_i]));
}

TEST(classes_that_were_prepared_for_one_device_are_not_used_on_another)
{
    VmCache cache = {0};
    Trial *trial = trial_open(MAIN "new U pop iconst_1 ireturn "
                                   "class U extends com/nokia/mid/ui/FullCanvas");
    trial->settings.cache = &cache;
    trial->phone->device.maker = "Nokia";
    trial_run(trial, 1);
    ck_assert_str_eq(trial->outcome, "1");
    ck_assert_ptr_nonnull(trial->vm->loader.prepared);
    trial_restart(trial);
    trial_run(trial, 1);
    ASSERT_HAS(trial->outcome, "NoClassDefFoundError");
    ck_assert_ptr_null(trial->vm->loader.prepared);
    trial_close(trial);
    vm_cache_free(&cache);
}

TEST(a_heap_that_is_used_again_is_empty_and_has_the_new_limit)
{
    static const size_t limits[] = {VM_SMALLEST_HEAP, 16 << 20, 16 << 20, VM_SMALLEST_HEAP};
    VmCache cache = {0};
    /* It returns an element of a new array of 12 MB, which it has meanwhile set. */
    Trial *trial = trial_open(MAIN "ldc 3000000 newarray 10 astore_0 aload_0 iconst_5 iaload "
                                   "aload_0 iconst_5 iconst_1 iastore ireturn");
    trial->settings.cache = &cache;
    for (size_t index = 0; index < sizeof limits / sizeof *limits; index++) {
        trial->settings.heap_limit = limits[index];
        trial_restart(trial);
        trial_run(trial, 1);
        if (limits[index] == VM_SMALLEST_HEAP)
            ASSERT_HAS(trial->outcome, "OutOfMemoryError");
        else
            ck_assert_str_eq(trial->outcome, "0");
        ck_assert_uint_lt(trial->vm->heap.blocks_used, 2000);
    }
    trial_close(trial);
    vm_cache_free(&cache);
}
