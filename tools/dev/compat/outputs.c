/* Checks what a survey would replace or remove, before it writes anything. */
#include "compat.h"

#include "host/overwrite.h"

#include <string.h>
#include <unistd.h>

static bool is_table(const MidpFileStart *start)
{
    return strncmp(start->bytes, TABLE_HEADING, strlen(TABLE_HEADING)) == 0;
}

/* A short survey's script may have no keys. */
static bool is_script(const MidpFileStart *start)
{
    return midp_key_script_kind.matches(start) || strstr(start->bytes, RANDOM_KEYS_HEADING);
}

/* A game may print anything, so only an archive is plainly something else. */
static bool is_log(const MidpFileStart *start)
{
    return memcmp(start->bytes, "PK\3\4", 4) != 0;
}

static const MidpFileKind table_kind = {"a survey's table", is_table};
static const MidpFileKind script_kind = {"a key script", is_script};
static const MidpFileKind log_kind = {"a run's output", is_log};

/* `game` may be NULL. */
static bool may_write(const Survey *survey, const Game *game, Path path, const MidpFileKind *kind)
{
    Path jar = game ? path_of_jar(survey, game) : (Path){""};
    Path script = game ? path_of_own_script(survey, game) : (Path){""};
    const MidpFileUse files[] = {{"the game", jar.text, NULL},
                                 {"the game's key script", script.text, NULL},
                                 {"midp", survey->midp, NULL},
                                 {"the survey", path.text, kind}};
    return midp_overwrite_check(PROGRAM, files, sizeof files / sizeof files[0]);
}

static bool may_write_runs(const Survey *survey, const Game *game)
{
    bool good = may_write(survey, game, path_of_script(survey, game), &script_kind);
    for (int run = 0; good && run < RUN_COUNT; run++)
        good = may_write(survey, game, path_of_run(survey, game, run, "png"), &midp_png_kind) &&
               may_write(survey, game, path_of_run(survey, game, run, "out"), &log_kind) &&
               may_write(survey, game, path_of_run(survey, game, run, "log"), &log_kind);
    return good;
}

/* The sheets of an earlier, longer survey are removed, so they count too. */
static bool may_write_sheets(const Survey *survey)
{
    for (size_t number = 1;; number++) {
        Path path = path_of_sheet(survey, number);
        if ((number - 1) * GAMES_ON_A_SHEET >= survey->count && access(path.text, F_OK) != 0)
            return true;
        if (!may_write(survey, NULL, path, &midp_png_kind))
            return false;
    }
}

bool outputs_check(const Survey *survey)
{
    bool good =
        may_write(survey, NULL, path_of_table(survey), &table_kind) && may_write_sheets(survey);
    for (size_t index = 0; good && index < survey->count; index++)
        good = may_write_runs(survey, &survey->games[index]);
    return good;
}
