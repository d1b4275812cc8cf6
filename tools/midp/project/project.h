/* The projects that `midp new` and `midp translate` make. A project's files are gathered in memory,
 * and then written all together or not at all. port.h adds the files that come from a JAR. */
#ifndef TOOLS_MIDP_PROJECT_PROJECT_H
#define TOOLS_MIDP_PROJECT_PROJECT_H

#include "base/base.h"

#include <stdio.h>

/* ---- project.c ---- */

typedef struct ProjectFile ProjectFile;

/* A lack of memory is remembered, and reported by project_write, so callers that add files need not
 * check. */
typedef struct {
    const char *program; /* for messages, such as "midp new" */
    MidpArena arena;
    ProjectFile *oldest, *newest;
    bool is_incomplete;
} Project;

Project project_begin(const char *program);
void project_free(Project *project);

/* Copies the path and the bytes. The path is relative, and never a name taken from a JAR. */
void project_add(Project *project, const char *path, const void *bytes, size_t size);
void project_print(Project *project, const char *path, void (*print)(FILE *file, void *context),
                   void *context);

/* Makes the folder if need be. If a file is in the way or cannot be written, it says so and leaves
 * the disk as it was. */
bool project_write(Project *project, const char *folder);

/* Notes a file for project_replace to remove. */
void project_remove(Project *project, const char *path);

/* For a project that exists, and files that lie directly in its folder. It replaces and removes
 * them in the order in which they were given. That begins only once all new text is on the disk, so
 * a full disk leaves the folder as it was. */
bool project_replace(Project *project, const char *folder);

/* ---- templates.c ---- */

/* Adds the files that every project has, and those of some folders of templates/, such as "/c/".
 * The list ends with NULL. */
void project_add_templates(Project *project, const char *const *groups);

#endif
