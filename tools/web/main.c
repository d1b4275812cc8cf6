/* The web page's one program. Its first argument says what it is to be, as with `midp`. */
#include "commands.h"

#include "host/web/web.h"

#include <stdlib.h>
#include <string.h>
#include <wasi/api.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    void (*describe)(const MidpPhone *phone);
} commands[] = {
    {"run", run_command, NULL},         {"brawler", brawler_command, NULL},
    {"lab", lab_command, describe_lab}, {"list", list_command, NULL},
    {"zip", zip_command, NULL},         {"unzip", unzip_command, NULL},
};

/* False if there is no such command. The arguments last as long as the program. */
static bool read_arguments(MidpWebProgram *program)
{
    size_t count, size;
    if (__wasi_args_sizes_get(&count, &size) != 0 || count == 0)
        return false;
    char **arguments = calloc(1, (count + 1) * sizeof *arguments + size);
    *program = (MidpWebProgram){.argc = (int)count, .argv = arguments};
    if (!arguments ||
        __wasi_args_get((uint8_t **)arguments, (uint8_t *)(arguments + count + 1)) != 0)
        return false;
    for (size_t index = 0; index < sizeof commands / sizeof commands[0]; index++) {
        if (strcmp(arguments[0], commands[index].name) == 0) {
            program->main = commands[index].run;
            program->describe = commands[index].describe;
        }
    }
    return program->main != NULL;
}

/* The script calls `start` once, and then `resume` for as long as they give MIDP_WEB_SLEEPING. */
__attribute__((export_name("start"))) int start(void);
__attribute__((export_name("resume"))) int resume(void);

int start(void)
{
    MidpWebProgram program;
    return read_arguments(&program) ? midp_web_start(program) : MIDP_EXIT_UNUSABLE;
}

int resume(void)
{
    return midp_web_resume();
}
