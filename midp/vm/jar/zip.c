/* A ZIP file that holds games. Their paths lead through it as through a folder:
 *
 *     downloads/games.zip/puzzles/game.jar
 *     ^ on the disk       ^ the entry's name
 */
#include "base/base.h"
#include "vm/jar/internal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zip.h>

/* ---- Opening ---- */

bool vm_jar_is_zip(const char *path)
{
    return vm_jar_has_extension(path, ".zip") && vm_jar_is_file(path);
}

const char *vm_jar_zip_open(const char *path, VmZip *zip)
{
    int code = 0;
    zip->archive = zip_open(path, ZIP_RDONLY, &code);
    if (zip->archive) {
        zip->count = (size_t)zip_get_num_entries(zip->archive, 0);
        snprintf(zip->path, sizeof zip->path, "%s", path);
        return NULL;
    }
    if (code == ZIP_ER_OPEN || code == ZIP_ER_MEMORY)
        return strerror(code == ZIP_ER_OPEN ? errno : ENOMEM);
    return code == ZIP_ER_NOZIP ? "is not a ZIP file, or is cut short" : "this ZIP file is damaged";
}

/* Writes the part of the path that names a ZIP file, if it goes on inside one. */
static bool find_zip_around(const char *path, char outer[FILENAME_MAX])
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(outer, FILENAME_MAX, "%.*s", (int)(slash - path), path);
        if (vm_jar_is_zip(outer))
            return true;
    }
    return false;
}

const char *vm_jar_zip_open_around(const char *path, VmZip *zip)
{
    char outer[FILENAME_MAX];
    bool is_inside = find_zip_around(path, outer);
    if (is_inside && zip->archive && strcmp(outer, zip->path) == 0)
        return NULL;
    vm_jar_zip_close(zip);
    return is_inside ? vm_jar_zip_open(outer, zip) : NULL;
}

void vm_jar_zip_close(VmZip *zip)
{
    if (zip->archive)
        zip_discard(zip->archive);
    zip->archive = NULL;
}

/* ---- Names ---- */

void vm_jar_zip_name(const VmZip *zip, size_t index, char name[FILENAME_MAX])
{
    const char *raw = zip_get_name(zip->archive, index, ZIP_FL_ENC_GUESS);
    while (raw && (raw[0] == '/' || raw[0] == '\\' || strncmp(raw, "./", 2) == 0))
        raw++;
    size_t length = raw ? strnlen(raw, FILENAME_MAX - 1) : 0;
    memcpy(name, raw ? raw : "", length);
    name[length] = '\0';
    vm_jar_replace(name, '\\', '/');
}

/* The first entry of that name, or else the first in other letter case, or else -1. */
static int64_t locate(const VmZip *zip, const char *wanted)
{
    int64_t found = -1;
    char name[FILENAME_MAX];
    for (size_t index = 0; index < zip->count; index++) {
        vm_jar_zip_name(zip, index, name);
        if (strcmp(name, wanted) == 0)
            return (int64_t)index;
        if (found < 0 && strcasecmp(name, wanted) == 0)
            found = (int64_t)index;
    }
    return found;
}

static int64_t locate_path(const VmZip *zip, const char *path)
{
    return locate(zip, path + strlen(zip->path) + 1);
}

const char *vm_jar_zip_find(VmJar *jar, const char *path)
{
    char name[FILENAME_MAX];
    int64_t index = locate_path(&jar->zip, path);
    if (index < 0)
        return NULL;
    vm_jar_zip_name(&jar->zip, (size_t)index, name);
    return vm_jar_format(jar, "%s/%s", jar->zip.path, name);
}

/* ---- Reading ---- */

bool vm_jar_zip_measure(const VmJar *jar, const char *path, uint64_t *size)
{
    int64_t index = locate_path(&jar->zip, path);
    zip_stat_t entry;
    if (index < 0 || zip_stat_index(jar->zip.archive, (zip_uint64_t)index, 0, &entry) != 0)
        return vm_jar_fail(jar, path, "the ZIP file holds no such file");
    *size = entry.size;
    return entry.encryption_method == ZIP_EM_NONE ||
           vm_jar_fail(jar, path, "is encrypted; unpack the ZIP file with its password first");
}

bool vm_jar_zip_read(const VmJar *jar, const char *path, uint8_t *bytes, size_t size)
{
    zip_t *archive = jar->zip.archive;
    zip_file_t *stream = zip_fopen_index(archive, (zip_uint64_t)locate_path(&jar->zip, path), 0);
    if (!stream)
        return vm_jar_fail(jar, path, "cannot be unpacked: %s", zip_strerror(archive));
    /* libzip compares the checksum when it is asked for a byte past the end. */
    bool is_whole = zip_fread(stream, bytes, size) == (zip_int64_t)size &&
                    zip_fread(stream, &(uint8_t){0}, 1) == 0;
    zip_fclose(stream);
    return is_whole || vm_jar_fail(jar, path, "cannot be unpacked, since the ZIP file is damaged");
}

/* ---- A JAR that is named .zip ---- */

bool vm_jar_zip_is_a_jar(const VmZip *zip)
{
    int64_t index = locate(zip, "META-INF/MANIFEST.MF");
    zip_file_t *stream = index < 0 ? NULL : zip_fopen_index(zip->archive, (zip_uint64_t)index, 0);
    if (!stream)
        return false;
    VmJar jar = {.arena.limit = VM_JAR_DESCRIPTOR_MEMORY, .path = zip->path};
    uint8_t *bytes = midp_arena_allocate(&jar.arena, VM_JAR_MAX_DESCRIPTOR_SIZE, 1);
    zip_int64_t size = bytes ? zip_fread(stream, bytes, VM_JAR_MAX_DESCRIPTOR_SIZE) : -1;
    bool names_a_midlet = size > 0 && vm_jar_read_properties(&jar, bytes, (size_t)size, false) &&
                          vm_jar_property(&jar, "MIDlet-1");
    midp_arena_free(&jar.arena);
    zip_fclose(stream);
    return names_a_midlet;
}
