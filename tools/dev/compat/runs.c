#include "compat.h"

#include "host/files.h"
#include "host/overwrite.h"

#include <errno.h>
#include <inttypes.h>
#include <midp/string.h>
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
    MidpFormatted time = midp_format("%" PRId64, run_duration(survey, run));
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
    midp_remove_target(path_of_run(survey, game, run, "png").text); /* an earlier survey's */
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

/* One run of each game that is due. */
static bool play(Survey *survey, int run)
{
    int64_t running = 0;
    bool good = true;
    for (Game *game = survey->games; good && game < survey->games + survey->count; game++) {
        if (!game->is_due)
            continue;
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

/* Random keys soon find a game's Exit. Then the last of them are left out, and it is due again. */
static bool avoid_quit(const Survey *survey, Game *game)
{
    if (!game->has_script || game->runs[WHOLE_RUN].status != 0)
        return false;
    Log log = log_read(survey, game, WHOLE_RUN);
    if (!log_ends_early(survey, &log) || game->quit_count == MAX_QUITS)
        return false;
    if (game->quit_count > 0 && game->quit_times[game->quit_count - 1] == log.end_time) {
        game->quit_count--; /* it was not the keys */
        return false;
    }
    game->quit_times[game->quit_count++] = log.end_time;
    return game->has_script = keys_write(survey, game);
}

static void make_all_due(Survey *survey)
{
    for (Game *game = survey->games; game < survey->games + survey->count; game++)
        game->is_due = true;
}

static bool play_whole_runs(Survey *survey)
{
    make_all_due(survey);
    for (bool is_any_due = true; is_any_due;) {
        if (!play(survey, WHOLE_RUN))
            return false;
        is_any_due = false;
        for (Game *game = survey->games; game < survey->games + survey->count; game++) {
            game->is_due = game->is_due && avoid_quit(survey, game);
            is_any_due |= game->is_due;
        }
    }
    return true;
}

bool runs_play_all(Survey *survey)
{
    bool good = play_whole_runs(survey);
    make_all_due(survey);
    for (int run = 0; good && run < RUN_COUNT; run++)
        good = run == WHOLE_RUN || play(survey, run);
    return good;
}
