/* What is kept sorted for speed gives the answers that a plain search would. */
#include "support/rig.h"

#include <stdio.h>
#include <stdlib.h>

enum { MANY = 2000, DELAYS = 50 };

typedef struct {
    int64_t delay;
    int *runs; /* of all jobs so far */
    int turn;  /* from 1, or 0 if it has not run */
    MidpTimerTask *task;
} Job;

static MidpStatus take_turn(void *context)
{
    Job *job = context;
    job->turn = ++*job->runs;
    return MIDP_OK;
}

TEST(tasks_run_by_time_and_then_in_the_order_of_scheduling_unless_cancelled)
{
    static Job jobs[MANY];
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    MidpTimer *timer = NULL;
    int runs = 0, expected = 0;
    unsigned seed = 1;
    ASSERT_OK(midp_timer_new(phone, &timer));
    for (Job *job = jobs; job < jobs + MANY; job++) {
        *job = (Job){.delay = rand_r(&seed) % DELAYS, .runs = &runs};
        ASSERT_OK(midp_timer_task_new(phone, take_turn, job, &job->task));
        ASSERT_OK(midp_timer_schedule(timer, job->task, job->delay));
    }
    for (int index = 0; index < MANY; index += 3)
        ck_assert(midp_timer_task_cancel(jobs[index].task));
    midp_phone_run(phone, (MidpRunLimits){1000, MIDP_NEVER, false});

    for (int delay = 0; delay < DELAYS; delay++)
        for (int index = 0; index < MANY; index++)
            if (jobs[index].delay == delay)
                ck_assert_int_eq(jobs[index].turn, index % 3 == 0 ? 0 : ++expected);
}

TEST(of_two_properties_with_one_name_the_first_counts)
{
    static char texts[MANY][16];
    static MidpProperty properties[MANY + 1];
    for (int index = 0; index < MANY; index++)
        snprintf(texts[index], sizeof texts[index], "%d", index);
    for (int index = 0; index < MANY; index++)
        properties[index] = (MidpProperty){texts[index % (MANY / 2)], texts[index]};
    Rig *rig = rig_open((Scenario){.properties = properties});
    midp_phone_run(rig->phone, (MidpRunLimits){1, MIDP_NEVER, false});
    for (int index = 0; index < MANY; index++) {
        const char *value = "unset";
        ASSERT_OK(midp_midlet_get_app_property(rig->midlet, texts[index], &value));
        ck_assert_ptr_eq(value, index < MANY / 2 ? texts[index] : NULL);
    }
}
