/* Where midp keeps a user's files, by the XDG rules. */
#ifndef MIDP_HOST_USER_FOLDERS_H
#define MIDP_HOST_USER_FOLDERS_H

#include <limits.h>
#include <stdbool.h>

/* Each gives the path of `name` in midp's folder, or false if the environment names no place. */
bool midp_user_data_path(const char *name, char path[PATH_MAX]);
bool midp_user_config_path(const char *name, char path[PATH_MAX]);

#endif
