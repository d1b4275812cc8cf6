#include "host/rewind/history.h"

#include "base/array.h"
#include "host/gzip.h"
#include "phone/state.h"

#include <stdlib.h>

enum { CHECK_INTERVAL = 1000 };

bool midp_history_begin(MidpHistory *history, const MidpPhone *phone)
{
    MidpScript *script = &history->script;
    *script = (MidpScript){.timing_model = phone->model->number,
                           .device = midp_device_find(phone->device.name),
                           .canvas_width = phone->device.canvas.width,
                           .canvas_height = phone->device.canvas.height,
                           .start_date = phone->start_date};
    snprintf(script->locale, sizeof script->locale, "%s", phone->locale);
    return midp_recorded_copy(&script->saves, phone);
}

/* ---- Growing ---- */

void midp_history_add_input(MidpHistory *history, const MidpInput *input)
{
    history->is_kept = history->is_kept && midp_script_add_input(&history->script, *input);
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
    history->is_kept = history->is_kept && midp_script_add_check(&history->script, frame);
    if (history->recording) {
        midp_script_write_check(history->recording, frame);
        fflush(history->recording);
    }
}

void midp_history_add_refusal(MidpHistory *history, MidpRefusal refusal)
{
    history->is_kept =
        history->is_kept && midp_recorded_add_refusal(&history->script.saves, refusal);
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

/* ---- Writing ---- */

void midp_history_write(const MidpHistory *history, FILE *file)
{
    const MidpScript *script = &history->script;
    midp_script_write_header(file, script);
    fprintf(file, "suite %s\n", history->suite.text);
    midp_script_write_options(file, history->options);
    midp_recorded_write(file, &script->saves);
    for (size_t input = 0, check = 0; input < script->count || check < script->check_count;) {
        if (input < script->count && (check == script->check_count ||
                                      script->inputs[input].time <= script->checks[check].time))
            midp_script_write_input(file, &script->inputs[input++]);
        else
            midp_script_write_check(file, script->checks[check++]);
    }
}

char *midp_history_pack(const MidpHistory *history, int64_t stop_time, size_t *size)
{
    char *text = NULL;
    FILE *file = history->is_kept ? open_memstream(&text, size) : NULL;
    if (!file)
        return NULL;
    midp_history_write(history, file);
    if (history->latest_frame.frame > 0)
        midp_script_write_check(file, history->latest_frame);
    midp_script_write_stop(file, stop_time, MIDP_NEVER);
    bool is_whole = !ferror(file);
    char *packed = fclose(file) == 0 && is_whole ? midp_gzip(text, size) : NULL;
    free(text);
    return packed;
}
