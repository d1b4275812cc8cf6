/* Whichever allocation fails, the game is told, or else loses nothing. Under the sanitizers this
 * also finds what such a path leaks, or frees twice. */
#include "allocation/busy.h"
#include "screens/sampler/sampler.h"
#include "support/rig.h"

#include <stdio.h>
#include <string.h>

enum { NONE = -1, PLAY_TIME = 200 };

static int allocations, refused = NONE;

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names */
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        return allocations++ == refused ? NULL : __real_##name arguments;                          \
    }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *block, size_t size), (block, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
WRAP(strdup, (const char *text), (text))
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

typedef struct {
    int allocations;
    char report[256]; /* the first */
    uint64_t hash;
} Run;

static void keep_report(void *context, const char *message)
{
    Run *run = context;
    if (!run->report[0])
        snprintf(run->report, sizeof run->report, "%s", message);
}

static Run play(const MidpMidletDescriptor *midlet, int refusing)
{
    Run run = {0};
    MidpPhoneSettings settings = {.midlet = midlet,
                                  .host = {.context = &run, .report = keep_report}};
    MidpPhone *phone;
    allocations = 0;
    refused = refusing;
    MidpStatus status = midp_phone_open(&settings, &phone);
    if (status == MIDP_OK) {
        midp_phone_run(phone, (MidpRunLimits){.time = PLAY_TIME, .frames = MIDP_NEVER});
        run.hash = midp_inspect_hash(phone);
        midp_phone_close(phone);
    } else {
        keep_report(&run, midp_status_name(status));
    }
    refused = NONE;
    run.allocations = allocations;
    return run;
}

static const MidpMidletDescriptor *const midlets[] = {&busy_midlet, &sampler_midlet};

TEST_EACH(a_refused_allocation_is_reported_or_changes_nothing, midlets)
{
    Run whole = play(midlets[_i], NONE);
    ck_assert_str_eq(whole.report, "");
    int reports = 0;
    for (int refusing = 0; refusing < whole.allocations; refusing++) {
        Run run = play(midlets[_i], refusing);
        bool is_told = strstr(run.report, "OutOfMemoryError");
        ck_assert_msg(is_told || (!run.report[0] && run.hash == whole.hash),
                      "allocation %d of %d: \"%s\"", refusing, whole.allocations, run.report);
        reports += is_told;
    }
    ck_assert_int_gt(reports, whole.allocations / 2);
}
