/* `midp pack`: a JAR and its JAD from folders, for those who have a Java compiler but no `jar`. */
#include "../commands.h"
#include "../common/game_file.h"
#include "../common/jar_writer.h"
#include "../common/prefix.h"

#include "base/base.h"
#include "host/util/arguments.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"
#include "vm/jar/jar.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define PROGRAM "midp pack"
#define MANIFEST_ENTRY "META-INF/MANIFEST.MF"

enum { MAX_FILE_SIZE = 64 << 20 };

/* ---- The JAD, which a real phone wants beside the JAR ---- */

static bool is_standard(const char *name)
{
    return after(name, "MIDlet-") || after(name, "MicroEdition-");
}

static bool is_copied(const char *name)
{
    return is_standard(name) && strcasecmp(name, "MIDlet-Jar-URL") != 0 &&
           strcasecmp(name, "MIDlet-Jar-Size") != 0;
}

/* Only the start is checked, since a Makefile may have added lines at the end. */
static bool is_own_jad(const MidpFileStart *start)
{
    const char *line = start->bytes, *end;
    for (; is_standard(line) && (end = strpbrk(line, "\r\n")); line = end + 1)
        if (after(line, "MIDlet-Jar-URL: "))
            return after(end, "\nMIDlet-Jar-Size: ") != NULL;
    return false;
}

static void print_as_url(FILE *file, const char *name)
{
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++) {
        if (*byte <= '~' && (isalnum(*byte) || strchr("-._~", *byte)))
            fputc(*byte, file);
        else
            fprintf(file, "%%%02X", *byte);
    }
}

static void print_jad(FILE *file, const VmSuite *suite, const char *jar, size_t jar_size)
{
    for (const MidpProperty *property = suite->properties; property->name; property++)
        if (is_copied(property->name))
            fprintf(file, "%s: %s\n", property->name, property->value);
    fputs("MIDlet-Jar-URL: ", file);
    print_as_url(file, midp_path_last_part(jar));
    fprintf(file, "\nMIDlet-Jar-Size: %zu\n", jar_size);
}

static char *jad_text(const VmSuite *suite, const char *jar, size_t jar_size)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    if (!file) {
        midp_complain(PROGRAM, "%s: out of memory", jar);
        return NULL;
    }
    print_jad(file, suite, jar, jar_size);
    if (midp_file_close(PROGRAM, "the JAD", file))
        return text;
    free(text);
    return NULL;
}

/* Returns the manifest's MIDlet- and MicroEdition- properties, and the JAR's name and size, for the
 * caller to free. On failure it prints the cause and returns NULL. */
static char *jad_make(const char *manifest, const char *jar, size_t jar_size)
{
    if (jar_size > VM_JAR_MAX_SIZE) {
        midp_complain(PROGRAM, "%s: would be larger than the limit of %d KiB", jar,
                      VM_JAR_MAX_SIZE >> 10);
        return NULL;
    }
    /* A manifest has a JAD's syntax. vm_jar_open would also read the JAD of the last build. */
    VmJarMessages messages = jar_messages(PROGRAM, false);
    VmJar *read = vm_jar_open_properties(manifest, &messages);
    char *text = read ? jad_text(vm_jar_suite(read), jar, jar_size) : NULL;
    vm_jar_close(read);
    return text;
}

/* ---- The JAR ---- */

static bool add_file(Archive *archive, const char *name, const char *path)
{
    if (zip_name_locate(archive->zip, name, 0) >= 0) {
        midp_complain(PROGRAM, "%s: the JAR already has '%s' from elsewhere", path, name);
        return false;
    }
    zip_error_clear(archive->zip);
    size_t size;
    char *bytes = midp_file_read(PROGRAM, path, MAX_FILE_SIZE, &size);
    return bytes && archive_add(archive, name, bytes, size);
}

static bool refuse(const char *path, const char *cause)
{
    midp_complain(PROGRAM, "%s: %s", path, cause);
    return false;
}

typedef struct {
    const char *manifest;
    char **folders;  /* ends with NULL */
    const char *jad; /* an output, which may lie in one of the folders; NULL if none is wanted */
} Sources;

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* Not alphasort, which follows the locale. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool add_folder(Archive *archive, const Sources *sources, const char *folder, size_t root);

/* An entry's name in the JAR is what follows the first `root` characters of its path. */
static bool add_entry(Archive *archive, const Sources *sources, const char *folder,
                      const char *name, size_t root)
{
    char path[PATH_MAX];
    struct stat file;
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path)
        return refuse(folder, strerror(ENAMETOOLONG));
    if (stat(path, &file) != 0)
        return refuse(path, strerror(errno));
    if (S_ISDIR(file.st_mode))
        return add_folder(archive, sources, path, root);
    if (!S_ISREG(file.st_mode))
        return refuse(path, "neither a file nor a folder");
    if (midp_file_is_same(archive->path, path))
        return refuse(path, "the JAR must not lie in a folder that is packed");
    return midp_file_is_same(sources->manifest, path) || midp_file_is_same(sources->jad, path) ||
           add_file(archive, path + root, path);
}

static bool add_folder(Archive *archive, const Sources *sources, const char *folder, size_t root)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0)
        return refuse(folder, strerror(errno));
    bool is_good = true;
    for (int index = 0; index < count; index++) {
        is_good = is_good && add_entry(archive, sources, folder, entries[index]->d_name, root);
        free(entries[index]);
    }
    free(entries);
    return is_good;
}

/* Phones look for the manifest at the start. */
static bool add_sources(Archive *archive, void *context)
{
    const Sources *sources = context;
    bool is_good = add_file(archive, MANIFEST_ENTRY, sources->manifest);
    for (char **folder = sources->folders; is_good && *folder; folder++)
        is_good = add_folder(archive, sources, *folder, strlen(*folder) + 1);
    return is_good;
}

/* ---- The command ---- */

static const char about[] =
    "Writes a JAR with that manifest and what is in the folders: classes, pictures and\n"
    "other resources. Names that begin with a dot are left out. The same files always give\n"
    "the same JAR.\n\n"
    "Exit status: 0 if all went well, 2 for a bad argument or file.";

static bool is_own_jar(const MidpFileStart *start)
{
    return archive_starts_with(start, MANIFEST_ENTRY);
}

static bool may_write(const char *path, const Sources *sources)
{
    static const MidpFileKind jar_kind = {"a JAR that midp pack made", is_own_jar};
    static const MidpFileKind jad_kind = {"a JAD that midp pack wrote", is_own_jad};
    const MidpFileUse files[] = {
        {"the manifest", sources->manifest, NULL},
        {"the JAR", path, &jar_kind},
        {"--jad", sources->jad, &jad_kind},
    };
    return midp_overwrite_check(PROGRAM, files, sizeof files / sizeof files[0]);
}

/* Both files are made and checked before either is written. */
static bool pack(const char *path, Sources *sources)
{
    size_t size = 0;
    char *jar = archive_make(PROGRAM, path, add_sources, sources, &size);
    char *jad = jar && sources->jad ? jad_make(sources->manifest, path, size) : NULL;
    bool is_written = jar && (jad || !sources->jad) && may_write(path, sources) &&
                      midp_whole_file_write(PROGRAM, path, jar, size) &&
                      (!jad || midp_whole_file_write(PROGRAM, sources->jad, jad, strlen(jad)));
    free(jar);
    free(jad);
    return is_written;
}

int pack_command(int argc, char **argv)
{
    const char *jad = NULL;
    const MidpProgramOption options[] = {
        {"--jad", "FILE", "also write a JAD, to lie beside the JAR", &jad},
        {NULL, NULL, NULL, NULL},
    };
    MidpSyntax syntax = {.program = PROGRAM,
                         .usage = "OUT.jar MANIFEST FOLDER...",
                         .about = about,
                         .options = options,
                         .operand_count = 3,
                         .takes_more = true};
    int status = midp_arguments_read(&syntax, argc, argv, NULL);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    Sources sources = {argv[2], argv + 3, jad};
    return pack(argv[1], &sources) ? 0 : MIDP_EXIT_UNUSABLE;
}
