/* The folder and the names of the files that show a difference. */
#include "host/files.h"
#include "host/overwrite.h"
#include "verify.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* 0, or else as for errno. */
static int fault_of_folder(const char *path)
{
    struct stat folder;
    if (mkdir(path, 0777) == 0) {
        rmdir(path);
        return 0;
    }
    int cause = errno;
    if (stat(path, &folder) != 0)
        return cause;
    if (!S_ISDIR(folder.st_mode))
        return ENOTDIR;
    return access(path, W_OK | X_OK) == 0 ? 0 : errno;
}

bool output_check(const Verification *verification)
{
    int fault = verification->out ? fault_of_folder(verification->out) : 0;
    if (fault)
        midp_complain(VERIFY, "--out: %s: %s", verification->out, strerror(fault));
    return !fault;
}

static bool is_input(const Verification *verification, const char *path)
{
    const char *const inputs[] = {verification->files[ORIGINAL], verification->files[PORT],
                                  verification->recording, verification->names_file};
    for (size_t index = 0; index < sizeof inputs / sizeof inputs[0]; index++)
        if (midp_file_is_same(path, inputs[index]))
            return true;
    return false;
}

static bool is_free_for(const Verification *verification, const char *path,
                        const MidpFileKind *kind)
{
    bool is_read_only = access(path, F_OK) == 0 && access(path, W_OK) != 0;
    return !is_read_only && !is_input(verification, path) && midp_overwrite_is_harmless(path, kind);
}

/* difference.keys, difference-2.keys, and so on. */
static Path path_of(const char *folder, int number, const char *ending)
{
    Path path;
    char suffix[16] = "";
    if (number > 1)
        snprintf(suffix, sizeof suffix, "-%d", number);
    snprintf(path.text, sizeof path.text, "%.4000s%sdifference%s.%s", folder ? folder : "",
             folder ? "/" : "", suffix, ending);
    return path;
}

Output output_prepare(const Verification *verification)
{
    const char *folder = verification->out;
    if (folder)
        mkdir(folder, 0777);
    for (int number = 1;; number++) {
        Output output = {path_of(folder, number, "keys"), path_of(folder, number, "png")};
        if (is_free_for(verification, output.keys.text, &midp_key_script_kind) &&
            is_free_for(verification, output.picture.text, &midp_png_kind))
            return output;
    }
}
