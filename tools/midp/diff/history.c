/* What a report needs to know of a trace before the line that differs. */
#include "../common/prefix.h"
#include "compare.h"

#include "base/trace.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool history_open(History *history, int64_t context)
{
    *history = (History){.context = context};
    history->lines = context > 0 ? calloc((size_t)context, sizeof(Line)) : NULL;
    history->caught = calloc(MIDP_TRACE_EXCEPTION_KINDS, sizeof(Caught));
    return history->caught && (history->lines || context == 0);
}

void history_close(History *history)
{
    free(history->lines);
    free(history->caught);
}

void history_clear(History *history)
{
    history->line_count = history->caught_count = 0;
    history->stack[0] = history->crash[0] = '\0';
}

/* A Line is mostly unused room, so only its text is copied. */
void history_add_line(History *history, const Line *line)
{
    history->stack[0] = history->crash[0] = '\0';
    history->line_count++;
    if (history->context == 0)
        return;
    Line *copy = &history->lines[(history->line_count - 1) % history->context];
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

/* ---- Comments. One that is not understood is ignored, as any comment may be ---- */

/* A tab is the only byte that the reader may have left unescaped, and no such comment has one. */
static void keep(char *copy, const char *text)
{
    snprintf(copy, COMMENT_SIZE, "%.*s", (int)strcspn(text, "\t"), text);
}

/* Takes a number and the space after it off the text. Returns -1 if there is none. */
static int64_t take_number(const char **text)
{
    enum { MOST_DIGITS = 18 };
    size_t digits = strspn(*text, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS)
        return -1;
    int64_t number = strtoll(*text, NULL, 10);
    *text += digits + ((*text)[digits] == ' ');
    return number;
}

static void read_exception(History *history, const char *text)
{
    if (take_number(&text) != history->caught_count + 1 ||
        history->caught_count == MIDP_TRACE_EXCEPTION_KINDS)
        return;
    Caught *kind = &history->caught[history->caught_count++];
    *kind = (Caught){.count = 0};
    keep(kind->description, text);
}

static void read_caught(History *history, const char *text)
{
    int64_t number = take_number(&text), time = take_number(&text), count = take_number(&text);
    if (number < 1 || number > history->caught_count || time < 0 || count < 1)
        return;
    Caught *kind = &history->caught[number - 1];
    kind->may_be_more = kind->count > 0 && time == kind->last_time;
    kind->first_time = kind->count > 0 ? kind->first_time : time;
    kind->last_time = time;
    kind->count = count;
    kind->line_count = history->line_count;
}

void history_add_comment(History *history, const char *text)
{
    if (after(text, "# stack "))
        keep(history->stack, after(text, "# stack "));
    else if (after(text, "# crash "))
        keep(history->crash, after(text, "# crash "));
    else if (after(text, "# exception "))
        read_exception(history, after(text, "# exception "));
    else if (after(text, "# caught "))
        read_caught(history, after(text, "# caught "));
}
