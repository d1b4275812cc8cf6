/* A game's saves folder as a ZIP file, which is how it leaves the page and how it comes back. */
#include "commands.h"

#include "base/base.h"
#include "host/saves/folder.h"
#include "host/util/files.h"
#include "midp/common/jar_writer.h"

#include <stdlib.h>
#include <string.h>

#include <midp/main.h>

#define PROGRAM "midp"

enum { MOST_UNPACKED_BYTES = 256 << 20 };

/* ---- Packing ---- */

typedef struct {
    Archive *archive;
    const char *folder;
} Packer;

/* Its failure has been printed. */
enum { NOT_ADDED = -1 };

static int add_file(void *context, const char *file)
{
    const Packer *packer = context;
    char path[PATH_MAX], name[PATH_MAX];
    size_t size;
    snprintf(path, sizeof path, "%s/%s", packer->folder, file);
    snprintf(name, sizeof name, "%s/%s", midp_path_last_part(packer->folder), file);
    char *bytes = midp_file_read(PROGRAM, path, MOST_UNPACKED_BYTES, &size);
    return bytes && archive_add(packer->archive, name, bytes, size) ? 0 : NOT_ADDED;
}

static bool add_files(Archive *archive, void *folder)
{
    int error = midp_folder_visit(folder, add_file, &(Packer){archive, folder});
    if (error && error != NOT_ADDED)
        midp_complain(PROGRAM, "this game has saved nothing yet");
    return !error;
}

int zip_command(int argc, char **argv)
{
    size_t size;
    char *bytes = argc == 3 ? archive_make(PROGRAM, argv[2], add_files, argv[1], &size) : NULL;
    bool good = bytes && midp_whole_file_write(PROGRAM, argv[2], bytes, size);
    free(bytes);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}

/* ---- Unpacking ---- */

typedef struct {
    zip_t *zip;
    const char *path, *root, *default_folder;
    zip_uint64_t bytes_left;
} Unpacker;

/* Only the last two parts of a name count, so no entry can leave the root. False for a folder, and
 * for a hidden name. Some programs for Windows write backslashes. */
static bool make_place(const Unpacker *unpacker, const char *entry, char path[PATH_MAX])
{
    char name[512];
    snprintf(name, sizeof name, "%s", entry);
    for (char *slash; (slash = strchr(name, '\\'));)
        *slash = '/';
    char *slash = strrchr(name, '/');
    if (slash)
        *slash = '\0';
    const char *file = slash ? slash + 1 : name;
    const char *folder = slash ? midp_path_last_part(name) : unpacker->default_folder;
    if (!file[0] || file[0] == '.' || !folder[0] || folder[0] == '.')
        return false;
    snprintf(path, PATH_MAX, "%s/%s", unpacker->root, folder);
    mkdir(path, 0777);
    snprintf(path, PATH_MAX, "%s/%s/%s", unpacker->root, folder, file);
    return true;
}

static bool refuse(const Unpacker *unpacker, const char *cause)
{
    midp_complain(PROGRAM, "%s: %s", unpacker->path, cause);
    return false;
}

static bool unpack_entry(Unpacker *unpacker, zip_uint64_t index)
{
    char path[PATH_MAX];
    zip_stat_t entry;
    if (zip_stat_index(unpacker->zip, index, 0, &entry) != 0)
        return refuse(unpacker, zip_strerror(unpacker->zip));
    if (!make_place(unpacker, entry.name, path))
        return true;
    if (entry.size > unpacker->bytes_left)
        return refuse(unpacker, "unpacks to more than the limit of 256 MiB");
    unpacker->bytes_left -= entry.size;
    zip_file_t *file = zip_fopen_index(unpacker->zip, index, 0);
    if (!file)
        return refuse(unpacker, zip_strerror(unpacker->zip));
    /* Asking for a byte more makes libzip reach the end, and so test the checksum. */
    char *bytes = malloc((size_t)entry.size + 1);
    bool is_read = bytes && zip_fread(file, bytes, entry.size + 1) == (zip_int64_t)entry.size;
    is_read = (zip_fclose(file) == 0 && is_read) || refuse(unpacker, "is damaged");
    bool good = is_read && midp_whole_file_write(PROGRAM, path, bytes, (size_t)entry.size);
    free(bytes);
    return good;
}

int unzip_command(int argc, char **argv)
{
    if (argc != 4)
        return MIDP_EXIT_UNUSABLE;
    Unpacker unpacker = {zip_open(argv[1], ZIP_RDONLY, NULL), argv[1], argv[2], argv[3],
                         MOST_UNPACKED_BYTES};
    if (!unpacker.zip) {
        refuse(&unpacker, "is not a ZIP file, or is damaged");
        return MIDP_EXIT_UNUSABLE;
    }
    bool good = true;
    mkdir(unpacker.root, 0777);
    for (zip_int64_t index = 0; good && index < zip_get_num_entries(unpacker.zip, 0); index++)
        good = unpack_entry(&unpacker, (zip_uint64_t)index);
    zip_discard(unpacker.zip);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
