#include "host/rewind/checks.h"

#include <inttypes.h>
#include <midp/inspect.h>
#include <stdio.h>

MidpCheck midp_check_of(const MidpPhone *phone)
{
    return (MidpCheck){midp_phone_time(phone), midp_inspect_frame_count(phone),
                       midp_inspect_hash(phone)};
}

MidpChecker midp_checker_begin(const MidpCheck *checks, size_t count, int64_t time)
{
    MidpChecker checker = {.next = checks, .end = count > 0 ? checks + count : checks};
    for (; checker.next != checker.end && checker.next->time < time; checker.next++)
        checker.last_good_frame = checker.next->frame;
    return checker;
}

static bool is_waiting(const MidpChecker *checker)
{
    return !checker->has_failed && checker->next != checker->end;
}

void midp_checker_see_frame(MidpChecker *checker, MidpCheck frame)
{
    while (is_waiting(checker) && checker->next->frame == frame.frame) {
        checker->has_failed =
            checker->next->time != frame.time || checker->next->hash != frame.hash;
        if (!checker->has_failed)
            checker->last_good_frame = checker->next++->frame;
    }
}

void midp_checker_see_time(MidpChecker *checker, int64_t time)
{
    if (is_waiting(checker) && checker->next->time < time)
        checker->has_failed = true;
}

MidpDivergence midp_checker_explain(const MidpChecker *checker, const char *cause)
{
    MidpDivergence divergence;
    char range[64];
    int64_t first = checker->last_good_frame + 1, last = checker->next->frame;
    if (first >= last)
        snprintf(range, sizeof range, "at frame %" PRId64, last);
    else
        snprintf(range, sizeof range, "between frames %" PRId64 " and %" PRId64, first, last);
    snprintf(divergence.text, sizeof divergence.text,
             "takes another course %s, %" PRId64 " s in; the likely cause is %s", range,
             checker->next->time / 1000, cause);
    return divergence;
}
