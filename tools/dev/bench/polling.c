/* What it costs to run a game that waits in a busy loop: those of polling/Poller.java. */
#include "dev/bench/bench.h"

#include <stdio.h>

enum { ROUNDS = 3, VIRTUAL_SECONDS = 20 };

bool bench_polling(void)
{
    static const char *const loops[] = {"Reads a flag",
                                        "Calls isShown",
                                        "Stores in a field and an array",
                                        "Locks a Vector, and asks its size",
                                        "Makes a String",
                                        "Reads the clock",
                                        "Yields",
                                        "Calls itself serially",
                                        "Waits for each paint, and counts",
                                        "Draws off screen"};
    const char *midp = MIDP_COMMAND, *jar = BUILD_FOLDER "/bench/poller.jar";
    char time[16], number[16];
    snprintf(time, sizeof time, "%d", VIRTUAL_SECONDS * 1000);
    printf("%-36s %9s %9s\n", "A loop that polls for 20 s", "ms", "real time");
    for (int index = 0; index < COUNT(loops); index++) {
        snprintf(number, sizeof number, "%d", index);
        Program program = {.arguments = (const char *[]){midp, "run", jar, "--headless", "--time",
                                                         time, "--locale", number, NULL}};
        if (!race(&(Contender){run_program, &program, 0}, 1, ROUNDS))
            return false;
        double ratio = VIRTUAL_SECONDS / program.processor_seconds;
        printf("%-36s %9.0f %8.0fx", loops[index], program.processor_seconds * 1e3, ratio);
        print_at_least(ratio, 20, "x");
    }
    return true;
}
