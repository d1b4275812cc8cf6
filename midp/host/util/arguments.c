#include "host/util/arguments.h"

#include "host/util/values.h"

#include <inttypes.h>
#include <string.h>

enum { HELP, VERSION, LIST_COUNT = 4 };

static const MidpProgramOption questions[] = {
    [HELP] = {"--help", NULL, "show this text", NULL},
    [VERSION] = {"--version", NULL, "show the version", NULL},
    {NULL, NULL, NULL, NULL},
};

typedef struct {
    const MidpSyntax *syntax;
    const MidpProgramOption *lists[LIST_COUNT];
    char usage[1024];
    int argc, next, operand_count;
    char **argv;
} Parser;

static void print_help(const Parser *parser)
{
    const MidpSyntax *syntax = parser->syntax;
    printf("%s\n\n", parser->usage);
    if (syntax->about)
        printf("%s\n\n", syntax->about);
    for (int list = 0; list < LIST_COUNT; list++)
        for (const MidpProgramOption *row = parser->lists[list]; row && row->name; row++)
            printf("  %s %-*s %s\n", row->name, 22 - (int)strlen(row->name),
                   row->value_name ? row->value_name : "", row->help ? row->help : "");
    if (syntax->notes)
        printf("\n%s\n", syntax->notes);
}

static const MidpProgramOption *find(const Parser *parser, const char *argument)
{
    size_t length = strcspn(argument, "=");
    for (int list = 0; list < LIST_COUNT; list++)
        for (const MidpProgramOption *row = parser->lists[list]; row && row->name; row++)
            if (strncmp(argument, row->name, length) == 0 && !row->name[length])
                return row;
    return strcmp(argument, "-h") == 0 ? &questions[HELP] : NULL;
}

/* The option's value, from after an equals sign or from the next argument. Prints the cause and
 * returns NULL if it fails. */
static const char *read_value(Parser *parser, const MidpProgramOption *option, const char *argument)
{
    const char *program = parser->syntax->program, *equals = strchr(argument, '=');
    if (!option->value_name) {
        if (equals)
            midp_complain(program, "%s takes no value", option->name);
        return equals ? NULL : option->name;
    }
    if (equals)
        return equals + 1;
    if (parser->next < parser->argc && strncmp(parser->argv[parser->next], "--", 2) != 0)
        return parser->argv[parser->next++];
    midp_complain(program, "%s needs a value: %s %s", option->name, option->name,
                  option->value_name);
    return NULL;
}

static int store(const MidpSyntax *syntax, const MidpProgramOption *option, const char *value)
{
    if (*option->value) {
        midp_complain(syntax->program, "%s is given twice", option->name);
        return MIDP_EXIT_UNUSABLE;
    }
    *option->value = value;
    return MIDP_PROGRAM_RUN;
}

static int read_option(Parser *parser, const char *argument)
{
    const MidpSyntax *syntax = parser->syntax;
    const MidpProgramOption *option = find(parser, argument);
    if (!option)
        midp_complain(syntax->program, "unknown option '%s'; see --help", argument);
    const char *value = option ? read_value(parser, option, argument) : NULL;
    if (!value)
        return MIDP_EXIT_UNUSABLE;
    if (option == &questions[HELP])
        print_help(parser);
    else if (option == &questions[VERSION])
        printf("%s (midp) %s\n", syntax->program, MIDP_VERSION);
    else
        return syntax->take ? syntax->take(syntax->context, option, value)
                            : store(syntax, option, value);
    return MIDP_EXIT_OK;
}

static int read_all(Parser *parser)
{
    const MidpSyntax *syntax = parser->syntax;
    int status = MIDP_PROGRAM_RUN;
    bool options_have_ended = false;
    while (parser->next < parser->argc && status == MIDP_PROGRAM_RUN) {
        char *argument = parser->argv[parser->next++];
        bool is_operand = options_have_ended || argument[0] != '-' || !argument[1];
        if (is_operand && syntax->take)
            status = syntax->take(syntax->context, NULL, argument);
        else if (is_operand)
            parser->argv[++parser->operand_count] = argument;
        else if (strcmp(argument, "--") == 0)
            options_have_ended = true;
        else
            status = read_option(parser, argument);
    }
    return status;
}

static int hand_over_operands(const Parser *parser, const char **operands)
{
    const MidpSyntax *syntax = parser->syntax;
    int surplus = parser->operand_count - syntax->operand_count;
    if (surplus < 0 || (surplus > 0 && !syntax->takes_more)) {
        midp_complain(syntax->program, "%s; %s",
                      surplus < 0 ? "a name is missing" : "too many names", parser->usage);
        return MIDP_EXIT_UNUSABLE;
    }
    parser->argv[parser->operand_count + 1] = NULL;
    for (int index = 0; operands && index < syntax->operand_count; index++)
        operands[index] = parser->argv[index + 1];
    return MIDP_PROGRAM_RUN;
}

int midp_arguments_read(const MidpSyntax *syntax, int argc, char **argv, const char **operands)
{
    const MidpProgramOption *const *more = syntax->more_options;
    Parser parser = {.syntax = syntax,
                     .lists = {syntax->options, more[0], more[1], questions},
                     .argc = argc,
                     .next = 1,
                     .argv = argv};
    snprintf(parser.usage, sizeof parser.usage, "usage: %s%s%s%s", syntax->program,
             syntax->usage ? " " : "", syntax->usage ? syntax->usage : "",
             syntax->options || more[0] || more[1] ? " [options]" : "");
    int status = read_all(&parser);
    return status != MIDP_PROGRAM_RUN || syntax->take ? status
                                                      : hand_over_operands(&parser, operands);
}

bool midp_arguments_number(const char *program, const char *option, const char *text,
                           int64_t lowest, int64_t highest, int64_t *number)
{
    if (!text || midp_value_number(text, lowest, highest, number))
        return true;
    midp_complain(program, "%s: '%s' is not a whole number from %" PRId64 " to %" PRId64, option,
                  text, lowest, highest);
    return false;
}
