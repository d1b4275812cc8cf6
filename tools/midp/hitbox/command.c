#include "../arguments.h"
#include "../commands.h"
#include "hitbox.h"

#include "host/files.h"
#include "host/overwrite.h"
#include "host/whole_file.h"

#include <errno.h>
#include <string.h>

static bool is_standard_output(const char *path)
{
    return path && midp_standard_stream_at(path) == stdout;
}

static bool may_write(const Request *request)
{
    const MidpFileUse files[] = {{"the sheet", request->path, NULL},
                                 {"--preview", request->preview_path, &midp_png_kind}};
    if (is_standard_output(request->path))
        midp_complain(PROGRAM, "%s: the sheet is also standard output", request->path);
    else if (is_standard_output(request->preview_path))
        midp_complain(PROGRAM, "%s: the preview is also standard output", request->preview_path);
    else
        return midp_overwrite_check(PROGRAM, files, sizeof files / sizeof files[0]);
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
    if (!may_write(&request))
        return EXIT_UNUSABLE;

    Sheet sheet;
    bool done = sheet_load(&request, &sheet) && write_results(&request, &sheet);
    sheet_free(&sheet);
    return done ? 0 : EXIT_UNUSABLE;
}
