#include "outcomes.h"
#include "reachable.h"

#include <inttypes.h>
#include <midp/string.h>
#include <stdlib.h>
#include <string.h>

enum { METHODS_SHOWN = 10, PLACES_SHOWN = 6, MEMORY_LIMIT = 256 << 20 };

/* ---- Counting ---- */

typedef struct {
    const VmCoveredMethod *method;
    int64_t outcomes, outcomes_left, boundaries_left;
    bool has_run, is_callable;
} Row;

static int32_t count_reached(const VmCounter *counters, const VmBranch *branch)
{
    bool is_reached[1 << 14]; /* more cases than this do not fit in a method */
    int32_t count = 0;
    memset(is_reached, 0, (size_t)branch->outcome_count);
    for (int32_t index = 0; index < branch->counter_count; index++) {
        bool *outcome = &is_reached[branch->outcomes[index]];
        count += !*outcome && counters[branch->first_counter + index].hits;
        *outcome |= counters[branch->first_counter + index].hits > 0;
    }
    return count;
}

static bool has_outcome_left(const VmCounter *counters, const VmBranch *branch)
{
    return count_reached(counters, branch) < branch->outcome_count;
}

/* Whether it is a comparison of order that ran, but in which `<=` would have done the same as `<`.
 */
static bool has_boundary_left(const VmCounter *counters, const VmBranch *branch)
{
    return branch->kind == VM_BRANCH_ORDER && count_reached(counters, branch) > 0 &&
           counters[branch->first_decisive + VM_EQUAL - VM_ONE_BELOW].hits == 0;
}

static Row row_of(const VmCounter *counters, const VmCoveredMethod *method)
{
    Row row = {method, .has_run = counters[method->first_counter].hits > 0};
    for (int32_t index = 0; index < method->branch_count; index++) {
        const VmBranch *branch = &method->branches[index];
        row.outcomes += branch->outcome_count;
        row.outcomes_left += branch->outcome_count - count_reached(counters, branch);
        row.boundaries_left += has_boundary_left(counters, branch);
    }
    return row;
}

static bool mark_callable(const Game *game, GameStart start, Row *rows)
{
    MidpArena arena = {.limit = MEMORY_LIMIT};
    MidpTable callable = {0};
    bool good =
        reachable_find(vm_jar_suite(game->jar), start.device, start.midlet, &arena, &callable);
    for (Row *row = rows; good && row < rows + game->coverage.method_count; row++) {
        VmKey key;
        vm_key(row->method->class->name, row->method->member, &key);
        row->is_callable |= midp_table_get(&callable, key.text) || game->start_count > MOST_STARTS;
    }
    midp_arena_free(&arena);
    return good;
}

/* ---- The three lists ---- */

typedef enum { OUTCOMES_LEFT, BOUNDARIES_LEFT, UNCALLABLE } List;

static bool is_in(List list, const Row *row)
{
    if (list == BOUNDARIES_LEFT)
        return row->boundaries_left > 0;
    return list == UNCALLABLE ? !row->is_callable
                              : row->is_callable && (row->outcomes_left > 0 || !row->has_run);
}

static int in_the_jars_order(const Row *a, const Row *b)
{
    return (a->method > b->method) - (a->method < b->method);
}

static int by_outcomes_left(const void *first, const void *second)
{
    const Row *a = first, *b = second;
    return a->outcomes_left != b->outcomes_left ? (int)(b->outcomes_left - a->outcomes_left)
                                                : in_the_jars_order(a, b);
}

static int by_boundaries_left(const void *first, const void *second)
{
    const Row *a = first, *b = second;
    return a->boundaries_left != b->boundaries_left ? (int)(b->boundaries_left - a->boundaries_left)
                                                    : in_the_jars_order(a, b);
}

/* ---- Printing ---- */

typedef struct {
    const VmCounter *counters;
    const Names *names;
    bool lists_all;
    Row *rows;
    size_t count;
} Printer;

static bool has_lines(const VmCoveredMethod *method)
{
    return method->class->source_file && method->member->code->line_count > 0;
}

static void print_file(const VmCoveredMethod *method)
{
    VmKey file;
    vm_key_text(method->class->source_file, &file);
    printf("  %s:", file.text);
}

/* The source lines of the branches that put the method in the list, or else their offsets. */
static void print_places(const Printer *printer, const VmCoveredMethod *method, List list)
{
    bool is_listed[UINT16_MAX + 1] = {false};
    for (int32_t index = 0; index < method->branch_count; index++) {
        const VmBranch *branch = &method->branches[index];
        if ((list == BOUNDARIES_LEFT ? has_boundary_left : has_outcome_left)(printer->counters,
                                                                             branch))
            is_listed[has_lines(method) ? vm_code_line(method->member->code, branch->offset)
                                        : branch->offset] = true;
    }
    if (has_lines(method))
        print_file(method);
    else
        fputs("  offset ", stdout);
    for (int32_t place = 0, shown = 0; place <= UINT16_MAX; place++) {
        if (is_listed[place] && (shown < PLACES_SHOWN || printer->lists_all))
            printf("%s%d", shown > 0 ? ", " : "", place);
        else if (is_listed[place] && shown == PLACES_SHOWN)
            fputs(", ...", stdout);
        shown += is_listed[place];
    }
}

static void print_row(const Printer *printer, const Row *row, List list)
{
    const VmCoveredMethod *method = row->method;
    VmKey key;
    vm_key(method->class->name, method->member, &key);
    printf("%6" PRId64 "  %s%s",
           list == BOUNDARIES_LEFT ? row->boundaries_left : row->outcomes_left,
           names_show(printer->names, key.text).text, strchr(strchr(key.text, '.'), '('));
    if (row->has_run) {
        print_places(printer, method, list);
    } else if (has_lines(method)) {
        print_file(method);
        printf("%d", vm_code_line(method->member->code, 0));
    }
    puts(list == OUTCOMES_LEFT && !row->has_run ? "  never ran" : "");
}

static void print_list(const Printer *printer, List list, const char *heading)
{
    qsort(printer->rows, printer->count, sizeof(Row),
          list == BOUNDARIES_LEFT ? by_boundaries_left : by_outcomes_left);
    size_t listed = 0;
    for (const Row *row = printer->rows; row < printer->rows + printer->count; row++) {
        if (!is_in(list, row))
            continue;
        if (listed++ == 0)
            printf("\n%s\n", heading);
        if (listed <= METHODS_SHOWN || printer->lists_all)
            print_row(printer, row, list);
    }
    if (listed > METHODS_SHOWN && !printer->lists_all)
        printf("        and %zu more, which --all lists\n", listed - METHODS_SHOWN);
}

static void print_all(const Printer *printer)
{
    int64_t outcomes = 0, reached = 0, boundaries = 0, uncallable = 0, methods_run = 0;
    for (const Row *row = printer->rows; row < printer->rows + printer->count; row++) {
        outcomes += row->outcomes;
        reached += row->outcomes - row->outcomes_left;
        boundaries += row->boundaries_left;
        uncallable += row->is_callable ? 0 : row->outcomes;
        methods_run += row->has_run;
    }
    printf("The scripts reach %" PRId64 " of the game's %" PRId64 " branch outcomes", reached,
           outcomes);
    if (outcomes > 0) /* rounded down, so that 100% means all */
        printf(" (%" PRId64 "%%)", reached * 100 / outcomes);
    printf(".\nThey run %" PRId64 " of its %zu methods.\n", methods_run, printer->count);
    print_list(printer, OUTCOMES_LEFT, "The outcomes left, by method:");
    print_list(
        printer, BOUNDARIES_LEFT,
        midp_format("Comparisons that ran, but on which the scripts cannot tell < from <= (%" PRId64
                    "):",
                    boundaries)
            .text);
    print_list(
        printer, UNCALLABLE,
        midp_format("Nothing can call these methods, whose outcomes are among those left (%" PRId64
                    "):",
                    uncallable)
            .text);
}

bool outcomes_print(const Game *game, const Names *names, bool lists_all)
{
    const VmCoverage *coverage = &game->coverage;
    Row *rows = calloc(coverage->method_count + 1, sizeof *rows);
    bool good = rows;
    for (size_t index = 0; good && index < coverage->method_count; index++)
        rows[index] = row_of(coverage->counters, &coverage->methods[index]);
    for (size_t index = 0; good && index < game->start_count && index < MOST_STARTS; index++)
        good = mark_callable(game, game->starts[index], rows);
    if (good)
        print_all(&(Printer){coverage->counters, names, lists_all, rows, coverage->method_count});
    free(rows);
    return good || game_fail_for_memory(game);
}
