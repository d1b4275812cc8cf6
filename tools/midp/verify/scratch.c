/* What must not outlive the command, however it ends: its children, and a folder for their files.
 */
#include "host/files.h"
#include "verify.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

/* Global, because a signal's handler has no other way to it. */
static struct {
    Path folder, files[2][SCRATCH_FILE_COUNT];
    volatile pid_t children[2];
} scratch;

static void handle_signals(void (*handler)(int))
{
    for (size_t index = 0; index < sizeof signals / sizeof signals[0]; index++)
        if (signal(signals[index], handler) == SIG_IGN)
            signal(signals[index], SIG_IGN);
}

int scratch_wait(int side, bool kills)
{
    int status = 0;
    pid_t child = scratch.children[side];
    if (child > 0 && kills)
        kill(child, SIGKILL);
    if (child > 0)
        waitpid(child, &status, 0);
    scratch.children[side] = 0;
    return status;
}

void scratch_remove(void)
{
    for (int side = ORIGINAL; side <= PORT; side++) {
        scratch_wait(side, true);
        for (int file = 0; file < SCRATCH_FILE_COUNT; file++)
            unlink(scratch.files[side][file].text);
    }
    rmdir(scratch.folder.text);
}

static void on_signal(int number)
{
    scratch_remove();
    signal(number, SIG_DFL);
    raise(number);
}

bool scratch_make(void)
{
    static const char *const endings[SCRATCH_FILE_COUNT] = {"keys", "txt", "png"};
    const char *parent = getenv("TMPDIR");
    char *folder = scratch.folder.text;
    snprintf(folder, sizeof(Path), "%.3900s/midp-verify-XXXXXX",
             parent && parent[0] ? parent : "/tmp");
    if (!mkdtemp(folder)) {
        midp_complain(VERIFY, "%s: cannot make the folder: %s", folder, strerror(errno));
        return false;
    }
    for (int side = ORIGINAL; side <= PORT; side++)
        for (int file = 0; file < SCRATCH_FILE_COUNT; file++)
            snprintf(scratch.files[side][file].text, sizeof(Path), "%.4000s/%s.%s", folder,
                     side == PORT ? "port" : "original", endings[file]);
    handle_signals(on_signal);
    return true;
}

const char *scratch_file(int side, ScratchFile file)
{
    return scratch.files[side][file].text;
}

/* Signals are held back until the child is known to the parent, and has lost the handler. */
pid_t scratch_fork(int side)
{
    sigset_t all, before;
    sigfillset(&all);
    fflush(NULL);
    sigprocmask(SIG_BLOCK, &all, &before);
    pid_t child = scratch.children[side] = fork();
    if (child == 0)
        handle_signals(SIG_DFL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return child;
}
