/* A new project's files. They are gathered in memory, and then written all together or not at all.
 */
#ifndef TOOLS_MIDP_NEW_PROJECT_H
#define TOOLS_MIDP_NEW_PROJECT_H

#include "base/arena.h"

#include <stdio.h>

#define NEW "midp new"

typedef struct ProjectFile ProjectFile;

/* All zero but the arena's limit is an empty one. A lack of memory is remembered, and reported by
 * project_write, so those who add files need not check. */
typedef struct {
    MidpArena arena;
    ProjectFile *newest;
    bool is_incomplete;
} Project;

/* The path is relative, and ours: never a name as a JAR gives it. Both it and the bytes are copied.
 */
void project_add(Project *project, const char *path, const void *bytes, size_t size);
void project_print(Project *project, const char *path, void (*print)(FILE *file, void *context),
                   void *context);

/* Makes the folder if need be. If a file is in the way or cannot be written, it says so and leaves
 * the disk as it was. */
bool project_write(Project *project, const char *folder);

#endif
