/* The table of mutants, and its totals. */
#include "midp/common/prefix.h"
#include "mutants.h"

#include "host/util/files.h"
#include "host/util/overwrite.h"

#include <inttypes.h>

#define HEADING "jar\tmethod\toffset\tchange\tresult\twhy\n"

static const char *const reasons[RESULT_COUNT] = {
    [CAUGHT] = "",
    [UNCALLABLE] = "nothing can call the method",
    [METHOD_NEVER_RAN] = "the method never ran",
    [COMPARISON_NEVER_RAN] = "the comparison never ran",
    [NEVER_EQUAL] = "the operands were never equal",
    [NO_EFFECT] = "it ran, and changed nothing in the trace",
    [NO_VERDICT] = "midp verify gave no verdict",
};

static bool is_table(const MidpFileStart *start)
{
    return after(start->bytes, HEADING) != NULL;
}

/* Each kind of change has its own table, so that one experiment leaves the other's results. */
static Path path_of_table(const Experiment *experiment)
{
    return path_in(experiment->output,
                   experiment->change == NEGATE ? "negate.tsv" : "boundary.tsv");
}

bool table_open(Experiment *experiment)
{
    static const MidpFileKind kind = {"a table of mutants", is_table};
    Path path = path_of_table(experiment);
    if (midp_overwrite_check(PROGRAM, &(MidpFileUse){"the table", path.text, &kind}, 1))
        experiment->table = midp_file_create(PROGRAM, path.text);
    if (experiment->table)
        fputs(HEADING, experiment->table);
    return experiment->table != NULL;
}

static void write_row(FILE *file, const char *name, const Mutation *mutation, Result result)
{
    static const char *const conditions[] = {"eq", "ne", "lt", "ge", "gt", "le"};
    VmKey key;
    vm_key(mutation->method->class->name, mutation->method->member, &key);
    write_cell(file, name, '\t');
    write_cell(file, key.text, '\t');
    fprintf(file, "%d\tif_icmp%s to %s\t%s\t%s\n", mutation->branch->offset,
            conditions[mutation->right - JAVA_IF_ICMPEQ],
            conditions[mutation->wrong - JAVA_IF_ICMPEQ], result == CAUGHT ? "caught" : "missed",
            reasons[result]);
    fflush(file);
}

void table_add(Experiment *experiment, const char *name, const Mutation *mutation, Result result)
{
    experiment->totals[result]++;
    write_row(experiment->table, name, mutation, result);
    write_row(stdout, name, mutation, result);
}

static void print_totals(const Experiment *experiment)
{
    int64_t all = 0, caught = experiment->totals[CAUGHT];
    for (Result result = 0; result < RESULT_COUNT; result++)
        all += experiment->totals[result];
    printf("Caught %" PRId64 " of %" PRId64 " mutants (%" PRId64 "%%) of %" PRId64 " JARs.\n",
           caught, all, all > 0 ? 100 * caught / all : 0, experiment->games);
    for (Result result = CAUGHT + 1; result < RESULT_COUNT; result++)
        if (experiment->totals[result] > 0)
            printf("%6" PRId64 " missed: %s\n", experiment->totals[result], reasons[result]);
    if (experiment->games_left_out > 0)
        printf("%" PRId64 " more JARs could not be tried.\n", experiment->games_left_out);
    printf("See %s\n", path_of_table(experiment).text);
}

bool table_close(Experiment *experiment)
{
    print_totals(experiment);
    return midp_file_close(PROGRAM, path_of_table(experiment).text, experiment->table);
}
