/* The part of a report on the exceptions that a game has thrown and caught itself.
 *
 * C throws nothing at a null or a bad index, so a port may run on where Java left the block. The
 * traces may then agree for a long time, until a field that only one side changed is drawn. */
#include "report.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_SHOWN = 4 };

static bool is_just_before(const Caught *kind, const History *history)
{
    return kind->line_count == history->line_count;
}

/* Two JARs may be compared, and what both have caught equally often explains nothing. */
static bool is_shared(const Caught *kind, const History *other)
{
    for (int index = 0; index < other->caught_count; index++)
        if (other->caught[index].count == kind->count &&
            strcmp(other->caught[index].description, kind->description) == 0)
            return true;
    return false;
}

/* The likeliest causes come first: those since the last call on which the traces agree, and then
 * the newest kinds, since the port has kept up with an old one for longer. Returns their number. */
static int choose(const History *history, const History *other, const Caught **chosen)
{
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int index = history->caught_count - 1; index >= 0; index--) {
            const Caught *kind = &history->caught[index];
            if (kind->count > 0 && is_just_before(kind, history) == (pass == 0) &&
                !is_shared(kind, other))
                chosen[count++] = kind;
        }
    }
    return count;
}

static void print_times(FILE *file, const Caught *kind, const History *history, int64_t now)
{
    if (kind->count == 1)
        fputs("once,", file);
    else
        fprintf(file, "%s%" PRId64 " times, first at %" PRId64 " ms and last",
                kind->may_be_more ? "at least " : "", kind->count, kind->first_time);
    fprintf(file, " at %" PRId64 " ms, ", kind->last_time);
    if (is_just_before(kind, history))
        fputs("just before the difference\n", file);
    else if (kind->last_time >= now)
        fputs("in the same step as the difference\n", file);
    else
        fprintf(file, "%" PRId64 " ms before the difference\n", now - kind->last_time);
}

/* Takes the next `count` words off the text. */
static const char *take_words(char **rest, int count)
{
    char *start = *rest, *end = start;
    for (; *end && (*end != ' ' || --count > 0); end++)
        continue;
    *rest = end + (*end != '\0');
    *end = '\0';
    return start;
}

static void print_kind(FILE *file, const Caught *kind, const History *history, int64_t now,
                       const Names *names)
{
    char words[sizeof kind->description], *rest = words;
    memcpy(words, kind->description, sizeof words);
    fprintf(file, "    %s\n      ", names_show(names, take_words(&rest, 1)).text);
    print_times(file, kind, history, now);
    fprintf(file, "      thrown at %s\n", java_place(take_words(&rest, 2), names).text);
    fprintf(file, "      caught at %s\n", java_place(take_words(&rest, 2), names).text);
}

void explain_exceptions(FILE *file, const Comparison *comparison, int side, const Names *names)
{
    const Trace *trace = comparison->traces[side], *other = comparison->traces[!side];
    const Caught *chosen[MIDP_TRACE_EXCEPTION_KINDS];
    int count = choose(trace->history, other->history, chosen);
    if (count == 0)
        return;
    int64_t now = comparison->lines[side] ? comparison->lines[side]->time : comparison->time;
    fprintf(file, "\nBefore the difference, %s threw and caught:\n", trace->name);
    for (int index = 0; index < count && index < MOST_SHOWN; index++)
        print_kind(file, chosen[index], trace->history, now, names);
    if (count > MOST_SHOWN)
        fprintf(file, "    and %d more; --trace writes them all\n", count - MOST_SHOWN);
    fprintf(file, "Check whether %s lacks %s: it must leave the block at the same place.\n",
            other->name, count == 1 ? "that path" : "one of those paths");
    if (!is_just_before(chosen[0], trace->history))
        fputs("An earlier exception can be the cause, if it skipped code that changes a field.\n",
              file);
}
