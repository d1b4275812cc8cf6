#include "usage.h"

#include "commands.h"

#include "host/files.h"

#include <string.h>

bool usage_is_met(const Usage *usage, int argc, char **argv, int *status)
{
    *status = EXIT_UNUSABLE;
    for (int index = 1; index < argc; index++) {
        if (strcmp(argv[index], "--help") == 0 || strcmp(argv[index], "-h") == 0) {
            printf("Usage: %s %s\n\n%s\n", usage->program, usage->arguments, usage->help);
            *status = 0;
            return false;
        }
        if (argv[index][0] == '-') {
            midp_complain(usage->program, "unknown option '%s'; see --help", argv[index]);
            return false;
        }
    }
    if (argc - 1 >= usage->least && argc - 1 <= usage->most)
        return true;
    midp_complain(usage->program, "too %s arguments; it takes %s",
                  argc - 1 < usage->least ? "few" : "many", usage->arguments);
    return false;
}
