/* The report of a difference: where it is, what kind it is, and what led up to it. */
#include "../common/prefix.h"
#include "report.h"

#include "host/util/arguments.h"

#include <inttypes.h>
#include <string.h>

/* ---- What kind of difference it is ---- */

enum { LONGEST_CALL_SHOWN = 110 };

/* The calls that move the clock. The first BRIEF_CLOCK_CALLS are the easiest to overlook in a
 * port. */
static const struct {
    const char *call, *function;
} clock_calls[] = {
    {"gc", "midp_system_gc"},       {"yield", "midp_thread_yield"},
    {"spin", "midp_thread_spin"},   {"currentTimeMillis", "midp_system_current_time_millis"},
    {"sleep", "midp_thread_sleep"}, {"wait", "midp_monitor_wait_millis"}};

enum { BRIEF_CLOCK_CALLS = 3, CLOCK_CALL_COUNT = sizeof clock_calls / sizeof clock_calls[0] };

static int name_length(const Line *line)
{
    return (int)strcspn(line->call, " ");
}

static bool are_alike(const Line *a, const Line *b)
{
    return a && b && name_length(a) == name_length(b) &&
           strncmp(a->call, b->call, (size_t)name_length(a)) == 0;
}

/* Returns CLOCK_CALL_COUNT if the line's call does not move the clock. */
static size_t clock_call_index(const Line *line)
{
    size_t index = 0;
    while (index < CLOCK_CALL_COUNT && !line_is(line, clock_calls[index].call))
        index++;
    return index;
}

/* The first trace counts as the original. So where it has one of the brief calls, the port is said
 * to lack that, whatever the port has in its place. */
static bool explain_missing_clock_call(FILE *file, const Comparison *comparison)
{
    size_t first = clock_call_index(comparison->lines[0]),
           second = clock_call_index(comparison->lines[1]);
    int side = first < BRIEF_CLOCK_CALLS || first <= second ? 0 : 1;
    size_t index = side == 0 ? first : second;
    if (index == CLOCK_CALL_COUNT)
        return false;
    fprintf(
        file,
        "A %s is %s: %s has one here, and %s has not. It shifts the clock, so a port %s %s %s.\n",
        clock_calls[index].call, side == 0 ? "missing" : "extra", comparison->traces[side]->name,
        comparison->traces[!side]->name, side == 0 ? "needs" : "calls", clock_calls[index].function,
        side == 0 ? "in the same place" : "only where its original does");
    return true;
}

/* A failure or a repeated key on one side is the cause, whatever call the other side has. */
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

/* Without the number of an object or an element. A name that is a key may have a bracket of its
 * own, as in a.b:[I. */
static size_t watched_name_length(const char *field)
{
    size_t length = strcspn(field, " #[");
    if (length > 0 && field[length - 1] == ':' && field[length] == '[')
        length += 1 + strcspn(field + length + 1, " #[");
    return length;
}

static bool explain_unwatched(FILE *file, const Comparison *comparison)
{
    for (int side = 0; side < 2; side++) {
        if (!line_is(comparison->lines[side], "watch"))
            continue;
        const char *field = watched_field(comparison->lines[side]);
        size_t length = watched_name_length(field);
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
    bool crashes = comparison->traces[side]->history->crash[0];
    bool hangs = comparison->traces[side]->state == TRACE_STALLED;
    fprintf(file, "Here %s %s, and %s %s.\n", comparison->traces[side]->name,
            hangs     ? "hangs in a loop"
            : crashes ? "crashes"
                      : "ends",
            comparison->traces[!side]->name,
            comparison->lines[!side] ? "goes on"
            : hangs || crashes       ? "ends"
                                     : "ends too");
    if (hangs && !explain_missing_clock_call(file, comparison))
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
               !explain_missing_clock_call(file, comparison)) {
        fprintf(file, "Where %s has %.*s, %s has %.*s.\n", comparison->traces[0]->name,
                name_length(a), a->call, comparison->traces[1]->name, name_length(b), b->call);
    }
}

/* ---- The report ---- */

static void print_call(FILE *file, const Line *line)
{
    fprintf(file, "%" PRId64 " %.*s%s\n", line->time, LONGEST_CALL_SHOWN, line->call,
            strlen(line->call) > LONGEST_CALL_SHOWN ? "..." : "");
}

static const struct {
    const char *word, *meaning;
} crash_causes[] = {{"address ", "a null or bad pointer, or an index out of bounds"},
                    {"stack ", "the stack overflowed"},
                    {"division ", "a division by zero, or of the lowest int by -1"},
                    {"instruction ", "an illegal instruction or a trap"},
                    {"abort ", "abort was called, as by a failed assert"}};

static void print_crash(FILE *file, const Trace *trace)
{
    const char *crash = trace->history->crash, *addresses = strstr(crash, " c ");
    fputs("crashed", file);
    for (size_t index = 0; index < sizeof crash_causes / sizeof crash_causes[0]; index++)
        if (after(crash, crash_causes[index].word))
            fprintf(file, ": %s", crash_causes[index].meaning);
    CallStack stack = c_call_stack(trace, addresses ? addresses + strlen(" c ") : "");
    if (stack.library_call.text[0])
        fprintf(file, "\n      in the library's %s", stack.library_call.text);
    fprintf(file, "\n      at %s\n", stack.count > 0 ? stack.places[0].text : "an unknown line");
    for (int index = 1; index < stack.count; index++)
        fprintf(file, "      called from %s\n", stack.places[index].text);
}

static void print_side(FILE *file, const Trace *trace, const Line *line, const Names *names)
{
    fprintf(file, "  %s:\n    ", trace->name);
    if (!line && trace->history->crash[0]) {
        print_crash(file, trace);
        return;
    }
    if (!line) {
        fputs("nothing more\n", file);
        return;
    }
    print_call(file, line);
    Name place = place_of(trace, line, names);
    if (place.text[0])
        fprintf(file, "      at %s\n", place.text);
}

/* The places that have been looked up, by their text in the trace. A C program's each take a run of
 * addr2line, and a loop repeats them. */
typedef struct {
    MidpArena arena;
    MidpTable by_side[2];
} KnownPlaces;

enum { KNOWN_PLACES_SIZE = 4 << 20 };

static Name known_place(KnownPlaces *known, int side, const Trace *trace, const Line *line,
                        const Names *names)
{
    const Name *found = midp_table_get(&known->by_side[side], line->place);
    if (found)
        return *found;
    Name place = place_of(trace, line, names);
    Name *copy = midp_arena_allocate(&known->arena, 1, sizeof *copy);
    if (copy) {
        *copy = place;
        midp_table_put(&known->by_side[side], &known->arena, line->place, copy);
    }
    return place;
}

static void print_lead_up(FILE *file, const Comparison *comparison, const Names *names)
{
    const History *history = comparison->traces[0]->history;
    int64_t count = midp_min(history->line_count, history->context);
    KnownPlaces known = {.arena.limit = KNOWN_PLACES_SIZE};
    if (count > 0)
        fputs("\nThe calls before it, which are the same in both:\n", file);
    for (int64_t age = count - 1; age >= 0; age--) {
        Name places[2];
        for (int side = 0; side < 2; side++) {
            const Trace *trace = comparison->traces[side];
            places[side] =
                known_place(&known, side, trace, history_line(trace->history, age), names);
        }
        fputs("    ", file);
        print_call(file, history_line(history, age));
        if (places[0].text[0] || places[1].text[0])
            fprintf(file, "      at %s%s%s\n", places[0].text,
                    places[0].text[0] && places[1].text[0] ? ", and " : "", places[1].text);
    }
    midp_arena_free(&known.arena);
}

bool report_open(Report *report, const char *program, const char *context, const Names *names)
{
    int64_t count = DEFAULT_CONTEXT;
    *report = (Report){.names = names};
    if (!midp_arguments_number(program, "--context", context, 0, MAX_CONTEXT, &count))
        return false;
    if (history_open(&report->histories[0], count) && history_open(&report->histories[1], count))
        return true;
    midp_complain(program, "out of memory");
    return false;
}

void report_close(Report *report)
{
    history_close(&report->histories[0]);
    history_close(&report->histories[1]);
}

void explain(FILE *file, const Comparison *comparison, const Report *report)
{
    const Names *names = report->names;
    const Line *line = comparison->lines[comparison->lines[0] ? 0 : 1];
    fprintf(file, "The first difference is in frame %" PRId64, comparison->frames + 1);
    if (!comparison->pixels_only)
        fprintf(file, ", call %" PRId64, comparison->calls_in_frame + 1);
    fprintf(file, ", at %" PRId64 " ms.\n", line ? line->time : comparison->time);
    explain_kind(file, comparison);
    fputc('\n', file);
    for (int side = 0; side < 2; side++)
        print_side(file, comparison->traces[side], comparison->lines[side], names);
    if (report->suite && are_alike(comparison->lines[0], comparison->lines[1]))
        suggest_watches(file, comparison, report);
    for (int side = 0; side < 2; side++)
        explain_exceptions(file, comparison, side, names);
    if (!comparison->pixels_only)
        print_lead_up(file, comparison, names);
}
