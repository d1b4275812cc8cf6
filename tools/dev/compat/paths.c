#include "compat.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

/* Never a path that would be taken for an option. */
Path path_of_jar(const Survey *survey, const Game *game)
{
    return path_of("%s%s/%s", survey->jars[0] == '-' ? "./" : "", survey->jars, game->name);
}

Path path_of_own_script(const Survey *survey, const Game *game)
{
    return path_of("%s/%.*s.keys", survey->jars, (int)(strlen(game->name) - strlen(".jar")),
                   game->name);
}

Path path_of_script(const Survey *survey, const Game *game)
{
    return path_of("%s/runs/%s.keys", survey->output, game->name);
}

Path path_of_run(const Survey *survey, const Game *game, int run, const char *extension)
{
    return path_of("%s/runs/%s.%d.%s", survey->output, game->name, run + 1, extension);
}

Path path_of_table(const Survey *survey)
{
    return path_of("%s/table.tsv", survey->output);
}

Path path_of_sheet(const Survey *survey, size_t number)
{
    return path_of("%s/sheet-%02zu.png", survey->output, number);
}
