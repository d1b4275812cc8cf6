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

static int print_help(const Syntax *syntax)
{
    static const MidpProgramOption questions[] = {{"--help", NULL, "show this text", NULL},
                                                  {"--version", NULL, "show the version", NULL},
                                                  {NULL, NULL, NULL, NULL}};
    printf("usage: %s %s%s\n\n%s\n\n", syntax->program, syntax->usage, options_in_usage(syntax),
           syntax->about);
    midp_options_print(syntax->options);
    midp_options_print(questions);
    return 0;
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

int arguments_read(const Syntax *syntax, int argc, char **argv, const char **files)
{
    int count = 0;
    for (int next = 1; next < argc;) {
        if (arguments_asks_for_help(argv[next]))
            return print_help(syntax);
        if (strcmp(argv[next], "--version") == 0) {
            arguments_print_version(syntax->program);
            return 0;
        }
        if (argv[next][0] == '-' && argv[next][1]) {
            if (!take_option(syntax, argc, argv, &next))
                return EXIT_UNUSABLE;
        } else if (count++ < syntax->file_count || syntax->takes_more) {
            if (files)
                files[count - 1] = argv[next];
            next++;
        } else {
            break;
        }
    }
    if (count == syntax->file_count || (count > syntax->file_count && syntax->takes_more))
        return MIDP_PROGRAM_RUN;
    midp_complain(syntax->program, "%s; usage: %s %s%s",
                  count < syntax->file_count ? "a name is missing" : "too many names",
                  syntax->program, syntax->usage, options_in_usage(syntax));
    return EXIT_UNUSABLE;
}
