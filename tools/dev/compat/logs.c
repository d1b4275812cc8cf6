#include "compat.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The rest of the text, or NULL if it begins otherwise. */
static const char *after(const char *start, const char *text)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static void keep_first(Line *line, const char *text, const char *ends)
{
    if (!line->text[0])
        snprintf(line->text, sizeof line->text, "%.*s", (int)strcspn(text, ends), text);
}

static void take_line(Log *log, const char *line)
{
    log->last = (Line){""};
    keep_first(&log->last, line, "\n");
    const char *message = after("midp run: ", line);
    if (!message)
        return;
    const char *device = after("playing on ", message);
    if (device)
        keep_first(&log->device, device, ",\n");
    else
        keep_first(&log->first_message, message, "\n");
    if (after("uncaught ", message) || after("deadlock", message))
        keep_first(&log->first_failure, message, "\n");
}

Log log_read(const Survey *survey, const Game *game, int run)
{
    Log log = {.end_time = -1};
    FILE *file = fopen(path_of_run(survey, game, run, "log").text, "r");
    if (!file)
        return log;
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, file) >= 0;)
        take_line(&log, line);
    free(line);
    fclose(file);
    const char *middle = strstr(log.last.text, " frames, ");
    if (middle)
        log.end_time = strtoll(middle + strlen(" frames, "), NULL, 10);
    return log;
}

/* A game that only waits for keys falls idle after the last of them. */
bool log_ends_early(const Survey *survey, const Log *log)
{
    return log->end_time >= 0 && log->end_time < survey->time - 1000;
}
