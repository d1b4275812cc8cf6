#include "host/user_folders.h"

#include <stdio.h>
#include <stdlib.h>

/* A relative folder does not count, since it would be in the working directory. */
static bool path_in(const char *variable, const char *below, const char *name, char path[PATH_MAX])
{
    const char *folder = getenv(variable);
    return folder && folder[0] == '/' &&
           snprintf(path, PATH_MAX, "%s%s/midp/%s", folder, below, name) < PATH_MAX;
}

bool midp_user_data_path(const char *name, char path[PATH_MAX])
{
    return path_in("XDG_DATA_HOME", "", name, path) || path_in("HOME", "/.local/share", name, path);
}

bool midp_user_config_path(const char *name, char path[PATH_MAX])
{
    return path_in("XDG_CONFIG_HOME", "", name, path) || path_in("HOME", "/.config", name, path);
}
