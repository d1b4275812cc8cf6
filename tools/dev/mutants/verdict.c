#include "verdict.h"
#include "midp/common/prefix.h"

#include "platform/process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool reports_difference(FILE *output)
{
    char *line = NULL;
    bool differ = false;
    for (size_t size = 0; !differ && getline(&line, &size, output) >= 0;)
        differ = after(line, "They differ ") != NULL;
    free(line);
    return differ;
}

Verdict verdict_of(const char *const *command)
{
    MidpProcess verify;
    if (!midp_process_start(&verify, &(MidpProcessSetup){.command = command, .piped = 1}))
        return VERDICT_NONE;
    FILE *output = fdopen(verify.pipe, "r");
    bool differ = output && reports_difference(output);
    if (differ || !output)
        midp_process_kill(&verify, SIGTERM); /* on which it ends its own children */
    int status = midp_process_wait(&verify).status;
    if (output)
        fclose(output);
    else
        close(verify.pipe);
    return differ || status == 1 ? VERDICT_DIFFERENT : status == 0 ? VERDICT_SAME : VERDICT_NONE;
}
