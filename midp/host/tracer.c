/* A C game's place is the return addresses on its stack. `midp diff` looks up the few that it
 * prints, so nothing is spent on the rest. That takes glibc; elsewhere a C game has no places. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr */
#include "host/tracer.h"

#include <inttypes.h>
#include <midp/inspect.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <execinfo.h>
#include <link.h>

/* Enough to get out of the library. */
enum { MAX_DEPTH = 14 };

/* The program itself is listed first. */
static int find_code(struct dl_phdr_info *program, size_t size, void *context)
{
    (void)size;
    MidpTracer *tracer = context;
    tracer->shift = program->dlpi_addr;
    for (int index = 0; index < program->dlpi_phnum; index++) {
        if (program->dlpi_phdr[index].p_type == PT_LOAD &&
            program->dlpi_phdr[index].p_flags & PF_X) {
            tracer->start = program->dlpi_addr + program->dlpi_phdr[index].p_vaddr;
            tracer->end = tracer->start + program->dlpi_phdr[index].p_memsz;
        }
    }
    return 1;
}

static void name_program(MidpTracer *tracer)
{
    char path[4096] = "";
    tracer->has_named_program = true;
    if (readlink("/proc/self/exe", path, sizeof path - 1) > 0 && !strpbrk(path, "\r\n"))
        fprintf(tracer->file, "# program %s\n", path);
    dl_iterate_phdr(find_code, tracer);
}

static void write_with_addresses(MidpTracer *tracer, const char *line)
{
    void *addresses[MAX_DEPTH];
    int count = backtrace(addresses, MAX_DEPTH);
    if (!tracer->has_named_program)
        name_program(tracer);
    fprintf(tracer->file, "%s\tc", line);
    for (int index = 0; index < count; index++) {
        uintptr_t call = (uintptr_t)addresses[index] - 1; /* a return address lies just past it */
        if (tracer->start <= call && call < tracer->end)
            fprintf(tracer->file, " %" PRIxPTR, call - tracer->shift);
    }
    fputc('\n', tracer->file);
}
#else
static void write_with_addresses(MidpTracer *tracer, const char *line)
{
    fprintf(tracer->file, "%s\n", line);
}
#endif

void midp_tracer_begin(MidpTracer *tracer, FILE *file, bool has_places)
{
    struct stat status;
    *tracer = (MidpTracer){.file = file, .has_places = has_places};
    /* Whoever reads a full trace through a pipe wants its last line, even after a crash. */
    if (has_places && fstat(fileno(file), &status) == 0 && S_ISFIFO(status.st_mode))
        setvbuf(file, NULL, _IOLBF, 0);
    fputs("midp-trace 1\n", file);
    fflush(file);
}

void midp_tracer_write(MidpTracer *tracer, const MidpPhone *phone, const char *line)
{
    char place[1024];
    if (!tracer->has_places || line[0] == '#') {
        fputs(line, tracer->file);
        fputc('\n', tracer->file);
    } else if (midp_inspect_java_place(phone, place, sizeof place)) {
        fprintf(tracer->file, "%s%s%s\n", line, place[0] ? "\tjava " : "", place);
    } else {
        write_with_addresses(tracer, line);
    }
}
