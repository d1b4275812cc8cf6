/* From starting a process to its exit after one frame, on an X server of our own. */
#include "dev/bench/bench.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 31 };

static void stop_server(pid_t server)
{
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
}

/* Xvfb picks a free display, and prints its number when it is ready. Returns -1 if it fails. */
static pid_t start_server(void)
{
    int ready[2];
    if (pipe(ready) != 0)
        return -1;
    pid_t server = fork();
    if (server == 0) {
        dup2(ready[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO); /* it complains of each display in use */
        execlp("Xvfb", "Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten",
               "tcp", "-noreset", (char *)NULL);
        _exit(127);
    }
    close(ready[1]);
    char display[16] = ":", next;
    int length = 1;
    while (length < COUNT(display) - 1 && read(ready[0], &next, 1) == 1 && next != '\n')
        display[length++] = next;
    close(ready[0]);
    if (length == 1) {
        if (server > 0)
            stop_server(server);
        return -1;
    }
    setenv("DISPLAY", display, true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    return server;
}

static void print_time(const char *label, double seconds, double bare_seconds, double target)
{
    printf("%-36s %9.1f %9.1f %8.2fx", label, seconds * 1e3, bare_seconds * 1e3,
           seconds / bare_seconds);
    print_at_most(seconds / bare_seconds, target, "x");
}

bool bench_start(void)
{
    pid_t server = start_server();
    if (server < 0) {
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
    stop_server(server);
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
