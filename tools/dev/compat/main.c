/* usage: compat MIDP JARS OUTPUT TIME SEED JOBS. `make compat` gives the arguments. */
#include "compat.h"

#include "base/array.h"
#include "host/files.h"
#include "host/options.h"
#include "host/values.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { LONGEST_TIME = 24 * 60 * 60 * 1000, MOST_JOBS = 1024 };

static bool read_number(const char *name, const char *text, int64_t highest, int64_t *number)
{
    if (midp_value_number(text, 1, highest, number))
        return true;
    midp_complain(PROGRAM, "%s: '%s' is not a whole number from 1 to %" PRId64, name, text,
                  highest);
    return false;
}

static bool fail_on(const char *path)
{
    midp_complain(PROGRAM, "%s: %s", path, strerror(errno));
    return false;
}

static bool add_game(Survey *survey, const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!dot || strcasecmp(dot, ".jar") != 0)
        return true;
    Game *games =
        midp_array_make_room(survey->games, survey->count, &survey->capacity, sizeof *games);
    if (!games)
        return fail_on(name);
    survey->games = games;
    Game *game = &games[survey->count++];
    *game = (Game){0};
    snprintf(game->name, sizeof game->name, "%.255s", name);
    return true;
}

static int by_name(const void *first, const void *second)
{
    return strcmp(((const Game *)first)->name, ((const Game *)second)->name);
}

static bool list_games(Survey *survey)
{
    DIR *folder = opendir(survey->jars);
    if (!folder)
        return fail_on(survey->jars);
    bool good = true;
    for (const struct dirent *entry; good && (entry = readdir(folder));)
        good = add_game(survey, entry->d_name);
    closedir(folder);
    if (!survey->games) {
        midp_complain(PROGRAM, "%s: has no .jar files", survey->jars);
        return false;
    }
    qsort(survey->games, survey->count, sizeof(Game), by_name);
    return good;
}

static bool make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST || fail_on(path);
}

static bool run_survey(Survey *survey)
{
    if (!list_games(survey) || !make_folder(survey->output) ||
        !make_folder(path_of("%s/runs", survey->output).text) || !outputs_check(survey))
        return false;
    for (Game *game = survey->games; game < survey->games + survey->count; game++)
        game->has_script = keys_write(survey, game);
    if (!runs_play_all(survey) || !table_write(survey) || !sheets_write(survey))
        return false;
    printf("See table.tsv and sheet-*.png in %s\n", survey->output);
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 7 || !argv[2][0]) {
        midp_complain(PROGRAM, "name a folder of JARs: make compat JARS=folder");
        return MIDP_EXIT_UNUSABLE;
    }
    Survey survey = {.midp = argv[1], .jars = argv[2], .output = argv[3]};
    bool good = read_number("PLAY_TIME", argv[4], LONGEST_TIME, &survey.time) &&
                read_number("SEED", argv[5], INT32_MAX, &survey.seed) &&
                read_number("JOBS", argv[6], MOST_JOBS, &survey.jobs) && run_survey(&survey);
    free(survey.games);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
