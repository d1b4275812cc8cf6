#include "arguments.h"

#include "commands.h"
#include "host/files.h"
#include "host/options.h"

#include <string.h>

static const char *options_in_usage(const Syntax *syntax)
{
    return syntax->options ? " [options]" : "";
}

bool arguments_asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

void arguments_print_version(const char *program)
{
    printf("%s (midp) %s\n", program, MIDP_VERSION);
}

static void print_help(const Syntax *syntax)
{
    static const MidpProgramOption questions[] = {{"--help", NULL, "show this text", NULL},
                                                  {"--version", NULL, "show the version", NULL},
                                                  {NULL, NULL, NULL, NULL}};
    printf("usage: %s %s%s\n\n%s\n\n", syntax->program, syntax->usage, options_in_usage(syntax),
           syntax->about);
    midp_options_print(syntax->options);
    midp_options_print(questions);
}

static bool take_option(const Syntax *syntax, int argc, char **argv, int *next)
{
    const char *argument = argv[(*next)++], *value;
    const MidpProgramOption *option = midp_options_find(syntax->options, argument);
    if (!option)
        midp_complain(syntax->program, "unknown option '%s'; see --help", argument);
    if (!option || !midp_options_take_value(syntax->program, option, argc, argv, next, &value))
        return false;
    if (*option->value) {
        midp_complain(syntax->program, "%s is given twice", option->name);
        return false;
    }
    *option->value = value ? value : option->name;
    return true;
}

/* False if it asks for neither --help nor --version. */
static bool answer(const Syntax *syntax, const char *argument)
{
    if (arguments_asks_for_help(argument))
        print_help(syntax);
    else if (strcmp(argument, "--version") == 0)
        arguments_print_version(syntax->program);
    else
        return false;
    return true;
}

static bool has_right_count(const Syntax *syntax, int count)
{
    if (count == syntax->file_count || (count > syntax->file_count && syntax->takes_more))
        return true;
    midp_complain(syntax->program, "%s; usage: %s %s%s",
                  count < syntax->file_count ? "a name is missing" : "too many names",
                  syntax->program, syntax->usage, options_in_usage(syntax));
    return false;
}

int arguments_read(const Syntax *syntax, int argc, char **argv, const char **files)
{
    int count = 0;
    bool options_have_ended = false;
    for (int next = 1; next < argc;) {
        if (options_have_ended || argv[next][0] != '-' || !argv[next][1]) {
            argv[++count] = argv[next++];
        } else if (strcmp(argv[next], "--") == 0) {
            options_have_ended = true;
            next++;
        } else if (answer(syntax, argv[next])) {
            return 0;
        } else if (!take_option(syntax, argc, argv, &next)) {
            return EXIT_UNUSABLE;
        }
    }
    argv[count + 1] = NULL;
    if (!has_right_count(syntax, count))
        return EXIT_UNUSABLE;
    for (int index = 0; files && index < syntax->file_count; index++)
        files[index] = argv[index + 1];
    return MIDP_PROGRAM_RUN;
}
