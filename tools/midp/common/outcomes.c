#include "outcomes.h"
#include "reachable.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { METHODS_SHOWN = 10, PLACES_SHOWN = 6, MEMORY_LIMIT = 256 << 20 };

/* ---- Counting ---- */

typedef struct {
    int64_t outcomes, outcomes_reached;
    int64_t comparisons, comparisons_at_boundary; /* those of order that ran */
} Tally;

typedef struct {
    const VmCoveredMethod *method;
    Tally tally;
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

static Tally tally_of(const VmCounter *counters, const VmCoveredMethod *method)
{
    Tally tally = {0};
    for (int32_t index = 0; index < method->branch_count; index++) {
        const VmBranch *branch = &method->branches[index];
        int32_t reached = count_reached(counters, branch);
        tally.outcomes += branch->outcome_count;
        tally.outcomes_reached += reached;
        if (branch->kind == VM_BRANCH_ORDER && reached > 0) {
            tally.comparisons++;
            tally.comparisons_at_boundary +=
                counters[branch->first_decisive + VM_EQUAL - VM_ONE_BELOW].hits > 0;
        }
    }
    return tally;
}

static Row row_of(const VmCounter *counters, const VmCoveredMethod *method,
                  const MidpTable *callable)
{
    VmKey key;
    vm_key(method->class->name, method->member, &key);
    return (Row){method, tally_of(counters, method), counters[method->first_counter].hits > 0,
                 midp_table_get(callable, key.text) != NULL};
}

static int64_t left_in(const Row *row)
{
    return row->tally.outcomes - row->tally.outcomes_reached;
}

/* The methods that can be called come first, and of those the ones with most left. */
static int by_most_left(const void *first, const void *second)
{
    const Row *a = first, *b = second;
    if (a->is_callable != b->is_callable)
        return b->is_callable - a->is_callable;
    if (left_in(a) != left_in(b))
        return left_in(a) > left_in(b) ? -1 : 1;
    if (a->has_run != b->has_run)
        return a->has_run - b->has_run;
    return a->method < b->method ? -1 : a->method > b->method;
}

/* ---- Printing ---- */

typedef struct {
    const VmCounter *counters;
    const Names *names;
    bool lists_all;
} Printer;

/* Rounded down, so that 100% means all. */
static int64_t percent(int64_t part, int64_t whole)
{
    return whole > 0 ? part * 100 / whole : 100;
}

static void print_name(const Printer *printer, const VmCoveredMethod *method)
{
    VmKey key;
    vm_key(method->class->name, method->member, &key);
    printf("%s%s", names_show(printer->names, key.text).text, strchr(strchr(key.text, '.'), '('));
}

/* The source lines of the branches that have an outcome left, or else their offsets. */
static void print_places(const Printer *printer, const VmCoveredMethod *method)
{
    const VmCode *code = method->member->code;
    bool has_lines = method->class->source_file && code->line_count > 0;
    VmKey file;
    vm_key_text(has_lines ? method->class->source_file : "", &file);
    printf(has_lines ? "  %s:" : "  %soffset ", file.text);
    for (int32_t index = 0, shown = 0, last = -1; index < method->branch_count; index++) {
        const VmBranch *branch = &method->branches[index];
        int32_t place = has_lines ? vm_code_line(code, branch->offset) : branch->offset;
        if (place == last || count_reached(printer->counters, branch) == branch->outcome_count)
            continue;
        if (shown == PLACES_SHOWN && !printer->lists_all) {
            fputs(", ...", stdout);
            break;
        }
        printf("%s%d", shown++ > 0 ? ", " : "", last = place);
    }
}

static void print_row(const Printer *printer, const Row *row)
{
    const VmCoveredMethod *method = row->method;
    printf("  %4" PRId64 " of %-4" PRId64 " ", left_in(row), row->tally.outcomes);
    print_name(printer, method);
    if (row->has_run) {
        print_places(printer, method);
    } else if (method->class->source_file && method->member->code->line_count > 0) {
        VmKey file;
        vm_key_text(method->class->source_file, &file);
        printf("  %s:%d", file.text, vm_code_line(method->member->code, 0));
    }
    puts(row->is_callable && !row->has_run ? "  never ran" : "");
}

static void print_rows(const Printer *printer, const Row *rows, size_t count)
{
    size_t shown = printer->lists_all || count <= METHODS_SHOWN ? count : METHODS_SHOWN;
    for (size_t index = 0; index < shown; index++)
        print_row(printer, &rows[index]);
    if (shown < count)
        printf("  and %zu more, which --all lists\n", count - shown);
}

static Tally sum_of(const Row *rows, size_t count)
{
    Tally sum = {0};
    for (const Row *row = rows; row < rows + count; row++) {
        sum.outcomes += row->tally.outcomes;
        sum.outcomes_reached += row->tally.outcomes_reached;
        sum.comparisons += row->tally.comparisons;
        sum.comparisons_at_boundary += row->tally.comparisons_at_boundary;
    }
    return sum;
}

static void print_all(const Printer *printer, const Row *rows, size_t count)
{
    size_t run = 0, unfinished = 0, callable = 0;
    for (const Row *row = rows; row < rows + count; row++) {
        run += row->has_run;
        callable += row->is_callable;
        unfinished += row->is_callable && (left_in(row) > 0 || !row->has_run);
    }
    Tally all = sum_of(rows, count), live = sum_of(rows, callable);
    printf("The scripts reach %" PRId64 " of the game's %" PRId64 " branch outcomes (%" PRId64
           "%%).\n",
           all.outcomes_reached, all.outcomes, percent(all.outcomes_reached, all.outcomes));
    printf("They run %zu of its %zu methods.\n", run, count);
    if (all.comparisons > 0)
        printf("Of the %" PRId64 " comparisons with <, <=, > or >= that ran, %" PRId64
               " had equal operands when it mattered.\n",
               all.comparisons, all.comparisons_at_boundary);
    if (unfinished > 0)
        puts("\nThe methods with most outcomes left, and where:");
    print_rows(printer, rows, unfinished);
    if (callable < count)
        printf("\nNothing can call %s, so the scripts reach %" PRId64 "%% of the rest:\n",
               count - callable == 1 ? "this method" : "these methods",
               percent(live.outcomes_reached, live.outcomes));
    print_rows(printer, rows + callable, count - callable);
}

bool outcomes_print(const Game *game, int32_t midlet, const Names *names, bool lists_all)
{
    const VmCoverage *coverage = &game->coverage;
    MidpArena arena = {.limit = MEMORY_LIMIT};
    MidpTable callable = {0};
    Row *rows = midp_arena_allocate(&arena, coverage->method_count, sizeof *rows);
    bool good = rows && reachable_find(vm_jar_suite(game->jar), game->handset.device, midlet,
                                       &arena, &callable);
    if (good) {
        for (size_t index = 0; index < coverage->method_count; index++)
            rows[index] = row_of(coverage->counters, &coverage->methods[index], &callable);
        qsort(rows, coverage->method_count, sizeof *rows, by_most_left);
        print_all(&(Printer){coverage->counters, names, lists_all}, rows, coverage->method_count);
    } else {
        midp_complain(game->program, "out of memory");
    }
    midp_arena_free(&arena);
    return good;
}
