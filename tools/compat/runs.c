#include "compat.h"

#include "host/files.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_START = 127, SPARE_SECONDS = 30 };

int64_t run_duration(const Survey *survey, int run)
{
    static const int64_t percentages[RUN_COUNT] = {4, 15, 40, 100, 100};
    return survey->time * percentages[run] / 100;
}

/* The alarm outlasts the exec, and ends a run that is slower than the phone would have been. */
static void become_run(const Survey *survey, const Game *game, int run)
{
    Path jar = path_of_jar(survey, game), script = path_of_script(survey, game);
    Path shot = path_of_run(survey, game, run, "png");
    Path time = path_of("%" PRId64, run_duration(survey, run));
    if (!freopen(path_of_run(survey, game, run, "out").text, "w", stdout) ||
        !freopen(path_of_run(survey, game, run, "log").text, "w", stderr))
        _exit(CANNOT_START);
    alarm((unsigned)(run_duration(survey, run) / 1000 + SPARE_SECONDS));
    execl(survey->midp, survey->midp, "run", jar.text, "--headless", "--time", time.text, "--keys",
          script.text, "--screenshot", shot.text, (char *)NULL);
    midp_complain(PROGRAM, "%s: %s", survey->midp, strerror(errno));
    fflush(stderr);
    _exit(CANNOT_START);
}

static bool start_run(const Survey *survey, Game *game, int run)
{
    remove(path_of_run(survey, game, run, "png").text); /* an earlier survey's */
    if (!game->has_script)
        return false;
    fflush(NULL);
    game->runs[run].process = fork();
    if (game->runs[run].process == 0)
        become_run(survey, game, run);
    return true;
}

static void finish_a_run(Survey *survey)
{
    int status = 0;
    pid_t process = wait(&status);
    for (Game *game = survey->games; game < survey->games + survey->count; game++)
        for (int run = 0; run < RUN_COUNT; run++)
            if (game->runs[run].process == process)
                game->runs[run] = (Run){0, status};
}

bool runs_play_all(Survey *survey)
{
    int64_t running = 0;
    bool good = true;
    for (size_t index = 0; good && index < survey->count * RUN_COUNT; index++) {
        Game *game = &survey->games[index / RUN_COUNT];
        int run = (int)(index % RUN_COUNT);
        if (running == survey->jobs) {
            finish_a_run(survey);
            running--;
        }
        bool has_started = start_run(survey, game, run);
        good = game->runs[run].process >= 0;
        running += has_started && good;
    }
    if (!good)
        midp_complain(PROGRAM, "cannot start a process: %s", strerror(errno));
    for (; running > 0; running--)
        finish_a_run(survey);
    return good;
}
