#include "../arguments.h"
#include "../commands.h"
#include "hitbox.h"

#include "host/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* By identity, not by name: a file may have many. */
static bool is_same_file(const char *path, const struct stat *file)
{
    struct stat other;
    return path && S_ISREG(file->st_mode) && stat(path, &other) == 0 &&
           other.st_dev == file->st_dev && other.st_ino == file->st_ino;
}

static bool files_are_distinct(const Request *request)
{
    struct stat sheet, output;
    bool has_output = fstat(STDOUT_FILENO, &output) == 0;
    if (stat(request->path, &sheet) == 0 && is_same_file(request->preview_path, &sheet))
        midp_complain(PROGRAM, "%s: the preview would overwrite the sheet", request->preview_path);
    else if (has_output && is_same_file(request->path, &output))
        midp_complain(PROGRAM, "%s: the sheet is also standard output", request->path);
    else if (has_output && is_same_file(request->preview_path, &output))
        midp_complain(PROGRAM, "%s: the preview is also standard output", request->preview_path);
    else
        return true;
    return false;
}

/* The preview goes first, so that its failure leaves no C behind. */
static bool write_results(const Request *request, const Sheet *sheet)
{
    if (request->preview_path && !preview_write(request, sheet))
        return false;
    source_print(request, sheet);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        midp_complain(PROGRAM, "standard output: cannot write: %s", strerror(errno));
        return false;
    }
    summary_print(request, sheet);
    return true;
}

int hitbox_command(int argc, char **argv)
{
    Request request;
    if (!request_read(argc, argv, &request))
        return EXIT_UNUSABLE;
    if (request.wants_help) {
        request_print_help();
        return 0;
    }
    if (request.wants_version) {
        arguments_print_version(PROGRAM);
        return 0;
    }
    if (!files_are_distinct(&request))
        return EXIT_UNUSABLE;

    Sheet sheet;
    bool done = sheet_load(&request, &sheet) && write_results(&request, &sheet);
    sheet_free(&sheet);
    return done ? 0 : EXIT_UNUSABLE;
}
