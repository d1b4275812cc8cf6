/* From starting a process to its exit after one frame, on an X server of our own. */
#include "dev/bench/bench.h"

#include "platform/process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { ROUNDS = 31 };

static void stop_server(MidpProcess *server)
{
    midp_process_kill(server, SIGTERM);
    midp_process_wait(server);
}

/* Xvfb picks a free display, and prints its number when it is ready. Its errors are dropped, since
 * it complains of each display that is in use. */
static bool start_server(MidpProcess *server)
{
    const char *command[] = {"Xvfb",         "-displayfd", "1",   "-screen",  "0",
                             "1280x1024x24", "-nolisten",  "tcp", "-noreset", NULL};
    MidpProcessSetup setup = {.command = command, .errors = MIDP_NO_FILE, .piped = STDOUT_FILENO};
    if (!midp_process_start(server, &setup))
        return false;
    char display[16] = ":", next;
    int length = 1;
    while (length < COUNT(display) - 1 && read(server->pipe, &next, 1) == 1 && next != '\n')
        display[length++] = next;
    close(server->pipe);
    if (length == 1) {
        stop_server(server);
        return false;
    }
    setenv("DISPLAY", display, true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    return true;
}

static void print_time(const char *label, double seconds, double bare_seconds, double target)
{
    printf("%-36s %9.1f %9.1f %8.2fx", label, seconds * 1e3, bare_seconds * 1e3,
           seconds / bare_seconds);
    print_at_most(seconds / bare_seconds, target, "x");
}

bool bench_start(void)
{
    MidpProcess server;
    if (!start_server(&server)) {
        fputs("bench: Xvfb did not start; run it by hand to see why\n", stderr);
        return false;
    }
    const char *midp = MIDP_COMMAND, *kernels = KERNELS;
    Program game = {.arguments = (const char *[]){BRAWLER, "--frames", "1", NULL}};
    Program jar = {.arguments = (const char *[]){midp, "run", kernels, "--frames", "1", NULL}};
    Program bare = {.arguments = (const char *[]){BUILD_FOLDER "/bench/bare-window", NULL}};
    Contender contenders[] = {
        {run_program, &game, 0}, {run_program, &jar, 0}, {run_program, &bare, 0}};
    bool finished = race(contenders, COUNT(contenders), ROUNDS);
    stop_server(&server);
    if (!finished)
        return false;

    double extra = game.peak_mebibytes - bare.peak_mebibytes;
    printf("%-36s %9s %9s\n", "To the first frame", "midp", "bare SDL2");
    print_time("The brawler, ms", contenders[0].seconds, contenders[2].seconds, 1.25);
    printf("%-36s %9.1f %9.1f %+9.1f", "Its peak memory, MiB", game.peak_mebibytes,
           bare.peak_mebibytes, extra);
    print_at_most(extra, 6, " MiB more");
    print_time("A JAR, ms", contenders[1].seconds, contenders[2].seconds, 1.5);
    printf("%-36s %9.1f %9.1f %9s", "Its peak memory, MiB", jar.peak_mebibytes, bare.peak_mebibytes,
           "");
    print_at_most(jar.peak_mebibytes, 20, " MiB");
    return true;
}
