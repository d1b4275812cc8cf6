/* Names with slashes in them: of files, and of classes. */
#ifndef MIDP_BASE_PATH_H
#define MIDP_BASE_PATH_H

#include <string.h>

/* A file's name without its folders, or a class's without its package. */
static inline const char *midp_path_last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

#endif
