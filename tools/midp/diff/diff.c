/* `midp diff`: compares two trace files. */
#include "../commands.h"
#include "host/util/arguments.h"
#include "host/util/files.h"
#include "report.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PROGRAM "midp diff"

static int compare_and_report(Trace *traces, const char *const *paths, bool pixels_only,
                              const Report *report)
{
    Comparison comparison = {.traces = {&traces[0], &traces[1]}, .pixels_only = pixels_only};
    Verdict verdict = compare(&comparison);
    if (verdict == TRACES_AGREE)
        printf("The same: %" PRId64 " frames, %" PRId64 " calls, %" PRId64 " ms.\n",
               comparison.frames, traces[0].calls, comparison.time);
    if (verdict == TRACES_DIFFER)
        explain(stdout, &comparison, report);
    for (int side = 0; side < 2; side++)
        if (traces[side].state == TRACE_UNREADABLE)
            midp_complain(PROGRAM, "%s: %s", paths[side], traces[side].problem);
    return (int)verdict;
}

static int diff_files(const char *const *paths, bool pixels_only, Report *report)
{
    Trace *traces = calloc(2, sizeof *traces);
    int opened = 0;
    while (traces && opened < 2 &&
           (traces[opened].descriptor = open(paths[opened], O_RDONLY)) >= 0) {
        traces[opened].name = opened == 0 ? "A" : "B";
        traces[opened].history = &report->histories[opened];
        opened++;
    }
    if (opened < 2)
        midp_complain(PROGRAM, "%s: cannot read: %s", paths[opened], strerror(errno));
    int status =
        opened == 2 ? compare_and_report(traces, paths, pixels_only, report) : MIDP_EXIT_UNUSABLE;
    while (opened > 0)
        close(traces[--opened].descriptor);
    free(traces);
    return status;
}

int diff_command(int argc, char **argv)
{
    const char *paths[2], *pixels = NULL, *names_path = NULL, *context = NULL;
    const MidpProgramOption options[] = {
        {"--pixels", NULL, "compare the frames only, and not how or when they were drawn", &pixels},
        {"--names", "FILE", "the names that you gave to the game's classes and members",
         &names_path},
        {"--context", "N", CONTEXT_HELP, &context},
        {NULL, NULL, NULL, NULL},
    };
    MidpSyntax syntax = {
        .program = PROGRAM,
        .usage = "A.trace B.trace",
        .about =
            "Names the first frame and call at which two runs differ. --trace writes a trace.\n"
            "Exit status: 0 if they are the same, 1 if they differ, 2 if one is unreadable.",
        .options = options,
        .operand_count = 2};
    int status = midp_arguments_read(&syntax, argc, argv, paths);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    Names names = {.arena.limit = 0};
    Report report;
    bool is_ready = report_open(&report, PROGRAM, context, &names) &&
                    (!names_path || names_read(PROGRAM, names_path, &names));
    status = is_ready ? diff_files(paths, pixels != NULL, &report) : MIDP_EXIT_UNUSABLE;
    report_close(&report);
    names_free(&names);
    return status;
}
