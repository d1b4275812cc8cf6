/* The games in a folder, found without opening any JAR. */
#ifndef MIDP_VM_JAR_FOLDER_H
#define MIDP_VM_JAR_FOLDER_H

#include <stdbool.h>
#include <stddef.h>

/* The paths begin with the folder's. Each list is sorted, in any letter case, and ends with NULL.
 */
typedef struct {
    const char **games; /* for vm_jar_open. A JAD and its JAR are one game */
    size_t game_count;
    char **files; /* every JAR and JAD, but for those whose names begin with a dot */
    size_t file_count;
} VmJarFolder;

bool vm_jar_is_folder(const char *path);

/* Returns NULL, or else the cause of a failure, after which there is nothing to close. To hold no
 * game is a failure. Folders within it are not searched. */
const char *vm_jar_folder_open(const char *path, VmJarFolder *folder);
void vm_jar_folder_close(VmJarFolder *folder);

#endif
