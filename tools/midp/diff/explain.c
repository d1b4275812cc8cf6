/* The report of a difference: where it is, what kind it is, and what led up to it. */
#include "compare.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_CALL_SHOWN = 110 };

/* The calls that move the clock, those that a porter most easily overlooks first. */
static const struct {
    const char *call, *function;
} rests[] = {
    {"gc", "midp_system_gc"},       {"yield", "midp_thread_yield"},
    {"spin", "midp_thread_spin"},   {"currentTimeMillis", "midp_system_current_time_millis"},
    {"sleep", "midp_thread_sleep"}, {"wait", "midp_monitor_wait_millis"}};

enum { BRIEF_RESTS = 3, REST_COUNT = sizeof rests / sizeof rests[0] };

static int name_length(const Line *line)
{
    return (int)strcspn(line->call, " ");
}

static bool are_alike(const Line *a, const Line *b)
{
    return a && b && name_length(a) == name_length(b) &&
           strncmp(a->call, b->call, (size_t)name_length(a)) == 0;
}

/* Its place in `rests`, or REST_COUNT. */
static size_t rest_of(const Line *line)
{
    size_t index = 0;
    while (index < REST_COUNT && !line_is(line, rests[index].call))
        index++;
    return index;
}

/* The first trace is taken for the original, so one brief rest in place of another is its. */
static bool explain_missing_rest(FILE *file, const Comparison *comparison)
{
    size_t first = rest_of(comparison->lines[0]), second = rest_of(comparison->lines[1]);
    int side = first < BRIEF_RESTS || first <= second ? 0 : 1;
    size_t index = side == 0 ? first : second;
    if (index == REST_COUNT)
        return false;
    fprintf(
        file,
        "A %s is %s: %s has one here, and %s has not. It shifts the clock, so a port %s %s %s.\n",
        rests[index].call, side == 0 ? "missing" : "extra", comparison->traces[side]->name,
        comparison->traces[!side]->name, side == 0 ? "needs" : "calls", rests[index].function,
        side == 0 ? "in the same place" : "only where its original does");
    return true;
}

/* These explain whatever stands opposite them, even a rest. */
static bool explain_lone_cause(FILE *file, const Comparison *comparison)
{
    static const char *const causes[][2] = {{"throw", "a call fails"},
                                            {"uncaught", "an exception is not caught"},
                                            {"keyRepeated", "a key repeats"}};
    for (size_t index = 0; index < sizeof causes / sizeof causes[0]; index++) {
        int side = line_is(comparison->lines[0], causes[index][0]) ? 0 : 1;
        if (!line_is(comparison->lines[side], causes[index][0]))
            continue;
        fprintf(file, "Here %s in %s, but not in %s.\n", causes[index][1],
                comparison->traces[side]->name, comparison->traces[!side]->name);
        if (line_is(comparison->lines[side], "keyRepeated"))
            fputs("A port sets key_repeated just where Java overrides keyRepeated.\n", file);
        return true;
    }
    return false;
}

static const char *watched_field(const Line *line)
{
    return line->call + name_length(line) + (line->call[name_length(line)] == ' ');
}

static bool explain_unwatched(FILE *file, const Comparison *comparison)
{
    for (int side = 0; side < 2; side++) {
        if (!line_is(comparison->lines[side], "watch"))
            continue;
        const char *field = watched_field(comparison->lines[side]);
        size_t length = strcspn(field, " #[");
        if (trace_lacks_watch(comparison->traces[!side], field, length)) {
            fprintf(file,
                    "%.*s changed in %s, and %s has not called MIDP_WATCH with that name. Call it "
                    "where the variable is made; see <midp/watch.h>.\n",
                    (int)length, field, comparison->traces[side]->name,
                    comparison->traces[!side]->name);
            return true;
        }
    }
    return false;
}

static bool explain_lone_watch(FILE *file, const Comparison *comparison)
{
    int side = line_is(comparison->lines[0], "watch") ? 0 : 1;
    if (!line_is(comparison->lines[side], "watch"))
        return false;
    const char *field = watched_field(comparison->lines[side]);
    fprintf(file, "In this step %.*s changed in %s, but not in %s.\n", (int)strcspn(field, " "),
            field, comparison->traces[side]->name, comparison->traces[!side]->name);
    return true;
}

static void explain_alike(FILE *file, const Comparison *comparison)
{
    const Line *a = comparison->lines[0], *b = comparison->lines[1];
    if (strcmp(a->call, b->call) == 0)
        fprintf(file,
                "The call is the same, but comes at %" PRId64 " ms in %s and at %" PRId64
                " ms in %s.\n",
                a->time, comparison->traces[0]->name, b->time, comparison->traces[1]->name);
    else if (!line_is(a, "frame"))
        explain_arguments(file, comparison);
    else if (comparison->pixels_only)
        fputs("The frames' pixels differ.\n", file);
    else
        fputs("The calls are the same, but the pixels are not. Look at what the phone draws "
              "itself: a title, the contents of a List, a Form or an Alert, or the commands.\n",
              file);
    if (line_is(a, "sleep") && strcmp(a->call, b->call) != 0)
        fputs("If these are two different sleeps, then the earlier is missing on one side.\n",
              file);
}

static void explain_stop(FILE *file, const Comparison *comparison)
{
    int side = comparison->lines[1] ? 0 : 1;
    bool hangs = comparison->traces[side]->state == TRACE_STALLED;
    fprintf(file, "Here %s %s, and %s %s.\n", comparison->traces[side]->name,
            hangs ? "hangs in a loop" : "ends", comparison->traces[!side]->name,
            comparison->lines[!side] ? "goes on" : "ends too");
    if (hangs && !explain_missing_rest(file, comparison))
        fputs("If the loop waits for another thread, it needs midp_thread_spin.\n", file);
}

static void explain_kind(FILE *file, const Comparison *comparison)
{
    const Line *a = comparison->lines[0], *b = comparison->lines[1];
    if (a && b && explain_unwatched(file, comparison))
        return;
    if (are_alike(a, b)) {
        explain_alike(file, comparison);
    } else if (!a || !b) {
        explain_stop(file, comparison);
    } else if (!explain_lone_watch(file, comparison) && !explain_lone_cause(file, comparison) &&
               !explain_missing_rest(file, comparison)) {
        fprintf(file, "Where %s has %.*s, %s has %.*s.\n", comparison->traces[0]->name,
                name_length(a), a->call, comparison->traces[1]->name, name_length(b), b->call);
    }
}

static void print_call(FILE *file, const Line *line)
{
    fprintf(file, "%" PRId64 " %.*s%s\n", line->time, LONGEST_CALL_SHOWN, line->call,
            strlen(line->call) > LONGEST_CALL_SHOWN ? "..." : "");
}

static void print_side(FILE *file, const Trace *trace, const Line *line, const Names *names)
{
    fprintf(file, "  %s:\n    ", trace->name);
    if (!line) {
        fputs("nothing more\n", file);
        return;
    }
    print_call(file, line);
    Name place = place_of(trace, line, names);
    if (place.text[0])
        fprintf(file, "      at %s\n", place.text);
}

static void print_lead_up(FILE *file, const Comparison *comparison, const Names *names)
{
    int64_t count = comparison->calls < LINES_KEPT - 1 ? comparison->calls : LINES_KEPT - 1;
    if (count > 0)
        fputs("\nThe calls before it, which are the same in both:\n", file);
    for (int64_t age = count - 1; age >= 0; age--) {
        Name places[2];
        const Line *line = NULL;
        for (int side = 0; side < 2; side++) {
            line = trace_recent(comparison->traces[side], age + (comparison->lines[side] != NULL));
            places[side] = place_of(comparison->traces[side], line, names);
        }
        fputs("    ", file);
        print_call(file, line);
        if (places[0].text[0] || places[1].text[0])
            fprintf(file, "      at %s%s%s\n", places[0].text,
                    places[0].text[0] && places[1].text[0] ? ", and " : "", places[1].text);
    }
}

void explain(FILE *file, const Comparison *comparison, const Names *names)
{
    const Line *line = comparison->lines[comparison->lines[0] ? 0 : 1];
    fprintf(file, "The first difference is in frame %" PRId64, comparison->frames + 1);
    if (!comparison->pixels_only)
        fprintf(file, ", call %" PRId64, comparison->calls_in_frame + 1);
    fprintf(file, ", at %" PRId64 " ms.\n", line ? line->time : comparison->time);
    explain_kind(file, comparison);
    fputc('\n', file);
    for (int side = 0; side < 2; side++)
        print_side(file, comparison->traces[side], comparison->lines[side], names);
    if (!comparison->pixels_only)
        print_lead_up(file, comparison, names);
}
