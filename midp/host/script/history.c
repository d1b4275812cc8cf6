/* Records a run while it goes on, and checks a later run against such a recording. */
#include "host/script/script.h"

#include "host/util/gzip.h"
#include "phone/phone.h"

#include <inttypes.h>
#include <midp/inspect.h>
#include <stdlib.h>
#include <string.h>

/* ---- Recording ---- */

enum { CHECK_INTERVAL = 1000 };

bool midp_history_begin(MidpHistory *history, const MidpPhone *phone, MidpFileName suite,
                        const MidpProgramOption *options)
{
    MidpScript *script = &history->script;
    *script = midp_script_empty();
    script->timing_model = phone->model->number;
    script->device = midp_device_find(phone->device.name);
    script->canvas_width = phone->device.canvas.width;
    script->canvas_height = phone->device.canvas.height;
    script->start_date = phone->start_date;
    script->saves.suite = suite;
    snprintf(script->locale, sizeof script->locale, "%s", phone->locale);
    for (const MidpProgramOption *option = options; option && option->name; option++)
        if (*option->value && !midp_script_add_option(script, option->name,
                                                      option->value_name ? *option->value : NULL))
            return false;
    return midp_recorded_copy(&script->saves, phone);
}

static void copy_options(MidpScript *to, const MidpScript *from)
{
    to->options = from->options;
    to->option_capacity = from->option_capacity;
    to->option_count = from->option_count;
}

void midp_history_adopt(MidpHistory *history, MidpScript *state)
{
    MidpScript old = history->script, *script = &history->script;
    *script = *state;
    *state = midp_script_empty();
    copy_options(state, script);
    copy_options(script, &old);
    script->timing_model = midp_model(script->timing_model)->number;
    script->stop_time = script->stop_frame = MIDP_NEVER;
    script->saves.suite = old.saves.suite;
    copy_options(&old, &(MidpScript){0});
    midp_script_free(&old);
    history->is_in_memory = true;
}

void midp_history_add_input(MidpHistory *history, const MidpInput *input)
{
    history->is_in_memory =
        history->is_in_memory && midp_script_add_input(&history->script, *input);
    if (history->recording) {
        midp_script_write_input(history->recording, input);
        fflush(history->recording);
    }
}

static int64_t start_of_next_interval(int64_t time)
{
    return time - time % CHECK_INTERVAL + CHECK_INTERVAL;
}

void midp_history_add_frame(MidpHistory *history, MidpCheck frame)
{
    history->latest_frame = frame;
    if (frame.time < history->next_check_time)
        return;
    history->next_check_time = start_of_next_interval(frame.time);
    history->is_in_memory = history->is_in_memory && midp_script_add_check(&history->script, frame);
    if (history->recording) {
        midp_script_write_check(history->recording, frame);
        fflush(history->recording);
    }
}

void midp_history_add_refusal(MidpHistory *history, MidpRefusal refusal)
{
    history->is_in_memory =
        history->is_in_memory && midp_recorded_add_refusal(&history->script.saves, refusal);
    if (history->recording) {
        midp_recorded_write_refusal(history->recording, refusal);
        fflush(history->recording);
    }
}

void midp_history_cut(MidpHistory *history, int64_t time, int64_t changes, MidpCheck latest_frame)
{
    MidpScript *script = &history->script;
    MidpRecordedSaves *saves = &script->saves;
    while (script->count > 0 && script->inputs[script->count - 1].time >= time)
        script->count--;
    while (script->check_count > 0 && script->checks[script->check_count - 1].time >= time)
        script->check_count--;
    while (saves->refusal_count > 0 && saves->refusals[saves->refusal_count - 1].number > changes)
        saves->refusal_count--;
    history->latest_frame = latest_frame;
    history->next_check_time = latest_frame.frame ? start_of_next_interval(latest_frame.time) : 0;
}

char *midp_history_pack(const MidpHistory *history, int64_t stop_time, size_t *size)
{
    char *text = NULL;
    FILE *file = history->is_in_memory ? open_memstream(&text, size) : NULL;
    if (!file)
        return NULL;
    midp_script_write(file, &history->script);
    if (history->latest_frame.frame > 0)
        midp_script_write_check(file, history->latest_frame);
    midp_script_write_stop(file, stop_time, MIDP_NEVER);
    bool is_whole = !ferror(file);
    char *packed = fclose(file) == 0 && is_whole ? midp_gzip(text, size) : NULL;
    free(text);
    return packed;
}

/* ---- Checking ---- */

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
