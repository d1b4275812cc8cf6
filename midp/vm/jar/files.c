/* A game's files, on the disk or in a ZIP file: reading them, and pairing a JAR with its JAD. */
#include "base/base.h"
#include "vm/jar/internal.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* ---- Reading ---- */

static bool measure_on_disk(const VmJar *jar, const char *path, uint64_t *size)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return vm_jar_fail(jar, path, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return vm_jar_fail(jar, path, "is %s",
                           S_ISDIR(status.st_mode) ? "a folder" : "not an ordinary file");
    *size = (uint64_t)status.st_size;
    return true;
}

bool vm_jar_check_file(const VmJar *jar, const char *path, size_t limit, size_t *size)
{
    uint64_t whole = 0;
    if (!(jar->zip.archive ? vm_jar_zip_measure : measure_on_disk)(jar, path, &whole))
        return false;
    if (whole == 0 && !vm_jar_is_jad(path))
        return vm_jar_fail(jar, path, "is empty");
    *size = (size_t)whole;
    return whole <= limit ||
           vm_jar_fail(jar, path, "is larger than the limit of %zu KiB", limit >> 10);
}

static bool read_from_disk(const VmJar *jar, const char *path, uint8_t *bytes, size_t size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return vm_jar_fail(jar, path, "%s", strerror(errno));
    bool is_whole = fread(bytes, 1, size, file) == size;
    fclose(file);
    return is_whole || vm_jar_fail(jar, path, "cannot be read to its end");
}

uint8_t *vm_jar_read_file(VmJar *jar, const char *path, size_t size)
{
    uint8_t *bytes = midp_arena_allocate(&jar->arena, size, 1);
    if (!bytes) {
        vm_jar_fail(jar, path, "out of memory");
        return NULL;
    }
    bool is_read = (jar->zip.archive ? vm_jar_zip_read : read_from_disk)(jar, path, bytes, size);
    return is_read ? bytes : NULL;
}

bool vm_jar_read_jad(VmJar *jar)
{
    size_t size = 0;
    if (!vm_jar_check_file(jar, jar->jad_path, VM_JAR_MAX_DESCRIPTOR_SIZE, &size))
        return false;
    const uint8_t *bytes = vm_jar_read_file(jar, jar->jad_path, size);
    return bytes && vm_jar_read_properties(jar, bytes, size, true);
}

/* ---- A JAR and its JAD, which are always in the same folder ---- */

bool vm_jar_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

bool vm_jar_is_jad(const char *path)
{
    return vm_jar_has_extension(path, ".jad");
}

bool vm_jar_is_file(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* Finds the file by that name, or else in other letter case, which FAT disks often change. */
static const char *find_beside(VmJar *jar, const char *name)
{
    const char *folder =
        vm_jar_format(jar, "%.*s", (int)(midp_path_last_part(jar->path) - jar->path), jar->path);
    if (!folder || !name)
        return NULL;
    const char *exact = vm_jar_format(jar, "%s%s", folder, name), *found = NULL;
    if (jar->zip.archive)
        return exact ? vm_jar_zip_find(jar, exact) : NULL;
    if (vm_jar_is_file(exact))
        return exact;
    DIR *listing = opendir(folder[0] ? folder : ".");
    if (!listing)
        return NULL;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strcasecmp(entry->d_name, name) != 0)
            continue;
        const char *path = vm_jar_format(jar, "%s%s", folder, entry->d_name);
        if (vm_jar_is_file(path) && (!found || strcmp(path, found) < 0))
            found = path;
    }
    closedir(listing);
    return found;
}

static const char *own_name_with(VmJar *jar, const char *extension)
{
    const char *name = midp_path_last_part(jar->path), *dot = strrchr(name, '.');
    return vm_jar_format(jar, "%.*s%s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name,
                         extension);
}

const char *vm_jar_find_jad(VmJar *jar)
{
    return find_beside(jar, own_name_with(jar, ".jad"));
}

void vm_jar_undo_percent_escapes(char *text)
{
    char *end = text;
    while (*text) {
        bool is_escape =
            text[0] == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]);
        *end++ = (char)(is_escape ? strtol((char[]){text[1], text[2], '\0'}, NULL, 16) : text[0]);
        text += is_escape ? 3 : 1;
    }
    *end = '\0';
}

/* Only the last part counts, so that a JAD can name nothing outside its folder. */
static const char *name_in_url(VmJar *jar)
{
    const char *url = vm_jar_property(jar, "MIDlet-Jar-URL");
    char *path = url ? midp_arena_copy(&jar->arena, url, strcspn(url, "?")) : NULL;
    if (!path)
        return NULL;
    vm_jar_undo_percent_escapes(path);
    vm_jar_replace(path, '\\', '/');
    return midp_path_last_part(path)[0] && !vm_jar_is_jad(path) ? midp_path_last_part(path) : NULL;
}

bool vm_jar_find_archive(VmJar *jar)
{
    const char *named = name_in_url(jar), *own = own_name_with(jar, ".jar");
    if (!own)
        return vm_jar_fail_memory(jar);
    const char *path = find_beside(jar, named);
    path = path ? path : find_beside(jar, own);
    if (path) {
        jar->path = path;
        return true;
    }
    bool differ = named && strcasecmp(named, own) != 0;
    return vm_jar_fail(jar, jar->path,
                       "a JAD only describes a game, and its JAR is not beside it: %.200s%s%.200s",
                       differ ? named : "", differ ? " or " : "", own);
}
