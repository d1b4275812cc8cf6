/* Traces, through the reader, the comparison and the explanation of `midp diff`.
 *
 * Two traces that a fuzzer made apart would differ at once. So an input is what both begin with,
 * the rest of the first and the rest of the second, with form feeds between. */
#include "fuzz/host/phone.h"
#include "midp/diff/report.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Part;

static Part take_part(Part *rest)
{
    const uint8_t *end = memchr(rest->bytes, '\f', rest->size);
    Part part = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->size};
    rest->bytes += part.size + (end != NULL);
    rest->size -= part.size + (end != NULL);
    return part;
}

static FuzzPath write_trace(const char *name, Part start, Part end)
{
    FuzzPath path = fuzz_write(name, start.bytes, start.size);
    FILE *file = fopen(path.text, "ab");
    FUZZ_REQUIRE(file && fwrite(end.bytes, 1, end.size, file) == end.size && fclose(file) == 0);
    return path;
}

static Report report;

static Trace *open_trace(const char *name, const FuzzPath *path)
{
    static Trace traces[2];
    Trace *trace = &traces[name[0] - 'A'];
    memset(trace, 0, offsetof(Trace, line));
    trace->history = &report.histories[name[0] - 'A'];
    trace->name = name;
    trace->descriptor = open(path->text, O_RDONLY);
    FUZZ_REQUIRE(trace->descriptor >= 0);
    return trace;
}

static void check_explanation(const Comparison *comparison)
{
    /* No program is started on a path that the fuzzer made up. */
    for (int side = 0; side < 2; side++)
        if (comparison->traces[side]->program[0])
            strcpy(comparison->traces[side]->program, "?");
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    FUZZ_REQUIRE(file);
    explain(file, comparison, &report);
    FUZZ_REQUIRE(fclose(file) == 0);
    for (size_t index = 0; index < size; index++)
        FUZZ_REQUIRE(text[index] == '\n' || is_plain_ascii(text + index, 1));
    free(text);
}

static Verdict compare_files(const FuzzPath *paths, bool pixels_only)
{
    Comparison comparison = {.traces = {open_trace("A", &paths[0]), open_trace("B", &paths[1])},
                             .pixels_only = pixels_only};
    Verdict verdict = compare(&comparison);
    if (verdict == TRACES_DIFFER)
        check_explanation(&comparison);
    FUZZ_REQUIRE(verdict != TRACES_UNREADABLE || comparison.traces[0]->problem[0] ||
                 comparison.traces[1]->problem[0]);
    close(comparison.traces[0]->descriptor);
    close(comparison.traces[1]->descriptor);
    return verdict;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Names no_names;
    FUZZ_REQUIRE(report.names || report_open(&report, "fuzz", NULL, &no_names));
    Part second = {data, size}, common = take_part(&second), first = take_part(&second);
    FuzzPath paths[] = {write_trace("A", common, first), write_trace("B", common, second)};
    Verdict of_calls = compare_files(paths, false), of_pixels = compare_files(paths, true);
    FUZZ_REQUIRE(of_calls != TRACES_AGREE || of_pixels == TRACES_AGREE);
    FUZZ_REQUIRE(of_calls != TRACES_DIFFER || first.size + second.size > 0);
    return 0;
}
