/* The files that a project gets as they are. */
#include "../common/prefix.h"
#include "project.h"

#include <stdlib.h>

/* The build makes this table from templates/. */
extern const MidpResource project_templates[];

static void add_group(Project *project, const char *group)
{
    for (const MidpResource *file = project_templates; file->name; file++) {
        const char *name = after(file->name, group);
        if (!name)
            continue;
        /* A template named .gitignore would hide files from this repository. */
        project_add(project, strcmp(name, "gitignore") == 0 ? ".gitignore" : name, file->bytes,
                    file->size);
    }
}

/* Where there is no /proc, the file is left empty, and the project's midp.mk searches PATH. */
static void print_own_path(FILE *file, void *context)
{
    (void)context;
    char *path = realpath("/proc/self/exe", NULL);
    fprintf(file, "%s\n", path ? path : "");
    free(path);
}

void project_add_templates(Project *project, const char *const *groups)
{
    project_print(project, ".midp-path", print_own_path, NULL);
    add_group(project, "/all/");
    for (; *groups; groups++)
        add_group(project, *groups);
}
