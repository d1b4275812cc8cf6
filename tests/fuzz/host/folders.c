#include "fuzz/host/folders.h"

#include "fuzz/support/fuzz.h"

#include <dirent.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

void make_empty_folder(const char *name)
{
    FuzzPath path;
    snprintf(path.text, sizeof path.text, "%s/%s", fuzz_folder(), name);
    mkdir(path.text, 0700);
    DIR *folder = opendir(path.text);
    FUZZ_REQUIRE(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}
