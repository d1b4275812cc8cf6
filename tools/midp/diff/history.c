/* What a report needs to know of a trace before the line that differs. */
#include "compare.h"

#include <stdlib.h>
#include <string.h>

bool history_open(History *history, int64_t context)
{
    *history = (History){.context = context};
    history->lines = context > 0 ? calloc((size_t)context, sizeof(Line)) : NULL;
    return history->lines || context == 0;
}

void history_close(History *history)
{
    free(history->lines);
}

void history_clear(History *history)
{
    history->line_count = 0;
}

/* A Line is mostly unused room, so only its text is copied. */
void history_add_line(History *history, const Line *line)
{
    if (history->context == 0)
        return;
    Line *copy = &history->lines[history->line_count++ % history->context];
    size_t call_size = strlen(line->call) + 1;
    memcpy(copy->text, line->call, call_size);
    memcpy(copy->text + call_size, line->place, strlen(line->place) + 1);
    copy->time = line->time;
    copy->call = copy->text;
    copy->place = copy->text + call_size;
}

const Line *history_line(const History *history, int64_t age)
{
    return age < history->line_count && age < history->context
               ? &history->lines[(history->line_count - 1 - age) % history->context]
               : NULL;
}
