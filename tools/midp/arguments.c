#include "arguments.h"

#include "commands.h"
#include "host/files.h"
#include "host/options.h"

#include <string.h>

static const char *options_in_usage(const Syntax *syntax)
{
    return syntax->options ? " [options]" : "";
}

static int print_help(const Syntax *syntax)
{
    printf("usage: %s %s%s\n\n%s\n%s", syntax->program, syntax->usage, options_in_usage(syntax),
           syntax->about, syntax->options ? "\n" : "");
    midp_options_print(syntax->options);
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
        if (strcmp(argv[next], "--help") == 0 || strcmp(argv[next], "-h") == 0)
            return print_help(syntax);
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
