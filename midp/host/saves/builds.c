/* Finds the folder of a build's saves among those of its title.
 *
 * Each folder lists, in its file `builds`, the JARs and ports that use it. The first build to save
 * has the folder that is named after the suite. A later one has its checksum added to that name. */
#include "host/saves/state.h"

#include "base/base.h"
#include "host/util/lines.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <xxhash.h>

#define LIST_FILE "builds"
#define HEADER "midp-builds 1"

enum { LARGEST_LIST = 16 << 20 };

/* ---- Describing ---- */

MidpBuildWord midp_build_word(const char *text)
{
    MidpBuildWord word;
    snprintf(word.text, sizeof word.text, "%s", text && text[0] ? text : "-");
    for (char *at = word.text; *at; at++)
        *at = (char)(*at > ' ' && *at <= '~' ? tolower(*at) : '_');
    return word;
}

bool midp_build_knows(const MidpBuildWord *word)
{
    return strcmp(word->text, "-") != 0;
}

/* "1.2.3" becomes 1002003000. */
static uint64_t version_number(const char *text)
{
    enum { PARTS = 4, BASE = 1000 };
    uint64_t number = 0;
    for (int index = 0; index < PARTS; index++) {
        char *end;
        text += strcspn(text, "0123456789");
        unsigned long part = strtoul(text, &end, 10);
        number = number * BASE + (part < BASE ? part : BASE - 1);
        text = end;
    }
    return number;
}

static uint64_t hash_text(const char *text, uint64_t seed)
{
    return XXH3_64bits_withSeed(text, text ? strlen(text) : 0, seed);
}

MidpBuild midp_build_of(const MidpMidletDescriptor *midlet)
{
    MidpBuild build = {.version = version_number(midp_property_or(midlet, "MIDlet-Version", ""))};
    build.device = build.maker = build.model = build.screen = midp_build_word(NULL);
    /* The hashes are added up, so that the order of the tables does not count. */
    for (const MidpResource *file = midlet->resources; file && file->name; file++) {
        build.resources += XXH3_64bits(file->bytes, file->size);
        build.is_listed |= strcasecmp(file->name, "/META-INF/MANIFEST.MF") == 0;
    }
    for (const MidpProperty *line = midlet->properties; line && line->name; line++)
        build.properties += hash_text(line->value, hash_text(line->name, 0));
    const char *first = midp_property_or(midlet, "MIDlet-1", NULL);
    if (first && !midp_property_or(midlet, "MIDlet-Name", NULL))
        build.midlet =
            hash_text(first, hash_text(midp_property_or(midlet, "MIDlet-Vendor", ""), 0));
    return build;
}

/* ---- The list of the builds that use a folder ---- */

typedef struct {
    MidpBuild *builds; /* the oldest first */
    size_t count, capacity;
} BuildList;

static bool read_build(const MidpLines *lines, const char *line, BuildList *list)
{
    MidpBuild build = {.is_listed = true};
    char jad[4];
    if (sscanf(line,
               "jar %16" SCNx64 " resources %16" SCNx64 " properties %16" SCNx64 " path %16" SCNx64
               " midlet %16" SCNx64 " version %12" SCNu64
               " device %31s maker %31s model %31s screen %31s jad %3s",
               &build.jar, &build.resources, &build.properties, &build.path, &build.midlet,
               &build.version, build.device.text, build.maker.text, build.model.text,
               build.screen.text, jad) != 11)
        return midp_lines_fail(lines, "is damaged; remove this file to use the folder again");
    build.has_jad = strcmp(jad, "yes") == 0;
    MidpBuild *builds =
        midp_array_make_room(list->builds, list->count, &list->capacity, sizeof build);
    if (!builds)
        return midp_lines_fail(lines, "out of memory");
    list->builds = builds;
    builds[list->count++] = build;
    return true;
}

/* A folder with no such file has an empty list. Free `builds` even if this fails. */
static bool read_list(const MidpMessenger *messenger, const char *folder, BuildList *list)
{
    char path[PATH_MAX];
    MidpLines lines;
    *list = (BuildList){0};
    snprintf(path, sizeof path, "%s/" LIST_FILE, folder);
    if (access(path, F_OK) != 0)
        return true;
    if (!midp_lines_open_telling(&lines, messenger, path, LARGEST_LIST))
        return false;
    const char *line = midp_lines_next(&lines);
    bool good = (line && strcmp(line, HEADER) == 0) ||
                midp_lines_fail(&lines, "does not begin with '" HEADER
                                        "', so it is damaged or needs a later version of midp");
    while (good && (line = midp_lines_next(&lines)))
        good = !line[0] || read_build(&lines, line, list);
    midp_lines_close(&lines);
    return good;
}

static void write_build(FILE *file, const MidpBuild *build)
{
    fprintf(file,
            "jar %016" PRIx64 " resources %016" PRIx64 " properties %016" PRIx64 " path %016" PRIx64
            " midlet %016" PRIx64 " version %" PRIu64
            " device %s maker %s model %s screen %s jad %s\n",
            build->jar, build->resources, build->properties, build->path, build->midlet,
            build->version, build->device.text, build->maker.text, build->model.text,
            build->screen.text, build->has_jad ? "yes" : "no");
}

static int write_list(const MidpFolder *folder, const BuildList *list, const MidpBuild *added)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    if (!file)
        return ENOMEM;
    fputs(HEADER "\n", file);
    for (size_t index = 0; index < list->count; index++)
        write_build(file, &list->builds[index]);
    write_build(file, added);
    bool is_whole = !ferror(file);
    int error =
        fclose(file) == 0 && is_whole ? midp_folder_put(folder, LIST_FILE, text, size) : ENOMEM;
    free(text);
    return error;
}

/* ---- Matching ---- */

static bool are_equal(const MidpBuildWord *one, const MidpBuildWord *other)
{
    return strcmp(one->text, other->text) == 0;
}

static bool contradict(const MidpBuildWord *one, const MidpBuildWord *other)
{
    return midp_build_knows(one) && midp_build_knows(other) && !are_equal(one, other);
}

/* Two JARs of one version are builds for two handsets, unless something says otherwise. */
static MidpMatch match_jars(const MidpBuild *latest, const MidpBuild *jar)
{
    if (contradict(&latest->model, &jar->model) || contradict(&latest->screen, &jar->screen))
        return MIDP_MATCH_NONE;
    if (midp_build_knows(&jar->model) && are_equal(&latest->model, &jar->model))
        return MIDP_MATCH_MODEL;
    if (!are_equal(&latest->maker, &jar->maker))
        return MIDP_MATCH_NONE;
    if (latest->path == jar->path) /* it was built again */
        return MIDP_MATCH_PATH;
    return jar->version > latest->version ? MIDP_MATCH_NEWER_VERSION : MIDP_MATCH_NONE;
}

/* One of the two is a port, which has no classes to go by. */
static MidpMatch match_port(const MidpBuild *listed, const MidpBuild *build)
{
    bool has_properties = listed->properties == build->properties;
    bool has_device = are_equal(&listed->device, &build->device);
    if (listed->resources != build->resources) {
        if (has_device && midp_build_knows(&build->device))
            return has_properties ? MIDP_MATCH_DEVICE_AND_PROPERTIES : MIDP_MATCH_DEVICE;
        bool is_other = build->is_listed && contradict(&listed->device, &build->device);
        return is_other ? MIDP_MATCH_NONE : MIDP_MATCH_POSSIBLE;
    }
    if (!listed->jar && !build->jar && has_properties && has_device)
        return MIDP_MATCH_LISTED;
    return has_properties && has_device ? MIDP_MATCH_RESOURCES_AND_PROPERTIES
                                        : MIDP_MATCH_RESOURCES;
}

static const MidpBuild *find_jar(const BuildList *list, uint64_t jar)
{
    for (size_t index = 0; jar && index < list->count; index++)
        if (list->builds[index].jar == jar)
            return &list->builds[index];
    return NULL;
}

static MidpMatch match_list(const BuildList *list, const MidpBuild *build)
{
    if (find_jar(list, build->jar))
        return MIDP_MATCH_LISTED;
    MidpMatch best = list->count ? MIDP_MATCH_NONE : MIDP_MATCH_POSSIBLE;
    bool is_ruled_out = false;
    for (size_t index = list->count; index-- > 0;) {
        const MidpBuild *listed = &list->builds[index];
        if (listed->jar && build->jar)
            return match_jars(listed, build);
        MidpMatch match = match_port(listed, build);
        is_ruled_out |= match == MIDP_MATCH_NONE;
        best = match > best ? match : best;
    }
    return best == MIDP_MATCH_POSSIBLE && is_ruled_out ? MIDP_MATCH_NONE : best;
}

/* ---- A title's folders ---- */

/* Saves that list no build may be any build's. The first build to run takes their folder, and
 * leaves a copy of them under this name, for the others to start from. */
#define UNCLAIMED ".unclaimed"

enum { LARGEST_FILE = 64 << 20 };

static MidpSavesPath join(const char *folder, const char *name)
{
    MidpSavesPath path;
    snprintf(path.text, sizeof path.text, "%.3900s/%.255s", folder, name);
    return path;
}

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static MidpSavesPath first_folder(const MidpSaves *saves)
{
    return join(saves->root.text, saves->suite.text);
}

static MidpFileName own_name(const MidpSaves *saves)
{
    const MidpBuild *build = &saves->build;
    return midp_name_of_build(saves->suite, build->jar ? build->jar : build->resources);
}

static bool has_hash_of_title(const MidpSaves *saves, const char *name)
{
    return strstr(name, strchr(saves->suite.text, '-')) != NULL;
}

/* The files are compared, since some file systems list a name in another spelling. */
static bool is_of_title(const MidpSaves *saves, const char *name)
{
    if (!midp_name_is_of_a_build(name) || !has_hash_of_title(saves, name))
        return false;
    MidpFileName listed;
    struct stat one, other;
    snprintf(listed.text, sizeof listed.text, "%s", name);
    MidpFileName proper = midp_name_of_build(saves->suite, midp_name_split(&listed));
    return lstat(join(saves->root.text, name).text, &one) == 0 &&
           lstat(join(saves->root.text, proper.text).text, &other) == 0 &&
           one.st_ino == other.st_ino;
}

/* ---- Choosing ---- */

typedef struct {
    const MidpSaves *saves;
    MidpSavesPath path;
    MidpMatch match;
    bool is_tied, has_unreadable_list;
} Choice;

static void consider(Choice *choice, const MidpSavesPath *path, MidpMatch match)
{
    choice->is_tied = match == choice->match || (choice->is_tied && match < choice->match);
    if (match > choice->match) {
        choice->match = match;
        choice->path = *path;
    }
}

static int consider_own_title(void *context, const char *name)
{
    Choice *choice = context;
    const MidpSaves *saves = choice->saves;
    if (!is_of_title(saves, name))
        return 0;
    BuildList list;
    MidpSavesPath path = join(saves->root.text, name);
    bool is_read = read_list(&saves->messenger, path.text, &list);
    MidpMatch match = is_read ? match_list(&list, &saves->build) : MIDP_MATCH_NONE;
    free(list.builds);
    choice->has_unreadable_list |= !is_read;
    if (list.count == 0 && strchr(name, '.')) /* its name ties it to one build */
        match = MIDP_MATCH_NONE;
    consider(choice, &path, match);
    return 0;
}

/* A JAD may give a JAR another name or vendor, and is left behind when the JAR is renamed; but two
 * JADs with two names are two games. A suite with no MIDlet-Name may get another folder name in
 * each version, so it is matched by `midlet`. */
static MidpMatch match_across_titles(const BuildList *list, const MidpBuild *build)
{
    const MidpBuild *listed = find_jar(list, build->jar);
    if (listed && !(listed->has_jad && build->has_jad))
        return MIDP_MATCH_LISTED;
    bool is_same_game = build->midlet && list->count && list->builds[0].midlet == build->midlet;
    return is_same_game ? match_list(list, build) : MIDP_MATCH_NONE;
}

static int consider_other_title(void *context, const char *name)
{
    Choice *choice = context;
    const MidpSaves *saves = choice->saves;
    if (!midp_name_is_of_a_build(name) || has_hash_of_title(saves, name))
        return 0;
    BuildList list;
    MidpSavesPath path = join(saves->root.text, name);
    read_list(&(MidpMessenger){.program = saves->messenger.program}, path.text, &list);
    consider(choice, &path, match_across_titles(&list, &saves->build));
    free(list.builds);
    return 0;
}

bool midp_saves_choose_folder(MidpSaves *saves)
{
    Choice choice = {.saves = saves};
    MidpSavesPath own = join(saves->root.text, own_name(saves).text), first = first_folder(saves);
    midp_folder_visit(saves->root.text, consider_own_title, &choice);
    if (choice.match != MIDP_MATCH_LISTED && choice.has_unreadable_list)
        return false;
    if (choice.match == MIDP_MATCH_NONE && saves->build.is_listed)
        midp_folder_visit(saves->root.text, consider_other_title, &choice);
    /* A JAR that matches two folders equally well takes neither. A port takes the first. */
    if (choice.match != MIDP_MATCH_LISTED && choice.is_tied && saves->build.jar)
        choice.match = MIDP_MATCH_NONE;

    saves->match = choice.match;
    if (choice.match != MIDP_MATCH_NONE)
        saves->path = choice.path;
    else
        saves->path = exists(first.text) || exists(own.text) ? own : first;
    return true;
}

typedef struct {
    const MidpSaves *saves;
    uint64_t jar;
    MidpOwner owner;
} Search;

static int look_for_jar(void *context, const char *name)
{
    Search *search = context;
    const MidpSaves *saves = search->saves;
    BuildList list = {0};
    MidpSavesPath path = join(saves->root.text, name);
    bool is_own = strcmp(path.text, saves->path.text) == 0;
    if (is_own || is_of_title(saves, name))
        read_list(&saves->messenger, path.text, &list);
    if (find_jar(&list, search->jar))
        search->owner = is_own ? MIDP_OWNER_THIS_BUILD : MIDP_OWNER_OTHER_BUILD;
    free(list.builds);
    return search->owner == MIDP_OWNER_THIS_BUILD;
}

MidpOwner midp_saves_owner(const MidpSaves *saves, uint64_t jar)
{
    Search search = {saves, jar, MIDP_OWNER_UNKNOWN};
    midp_folder_visit(saves->root.text, look_for_jar, &search);
    return search.owner;
}

void midp_saves_mention_other_builds(const MidpSaves *saves)
{
    MidpSavesPath first = first_folder(saves);
    if (strcmp(first.text, saves->path.text) != 0)
        midp_tell(&saves->messenger,
                  "this build starts with no saves: those in %s are of another build of the game",
                  first.text);
}

/* ---- Saves that no build has claimed ---- */

typedef struct {
    const MidpSaves *saves;
    const char *from;
    MidpFolder *to;
} Copier;

static bool is_a_save(const char *name)
{
    const char *ending = strrchr(name, '.');
    return midp_name_is_of_a_store(name) ||
           (ending && (strcmp(ending, ".state") == 0 || strcmp(ending, ".saves") == 0));
}

/* A file that is there already was copied by an attempt that was cut short. */
static int copy_file(void *context, const char *name)
{
    const Copier *copier = context;
    if (!is_a_save(name))
        return 0;
    int error = copier->to->descriptor < 0 ? midp_folder_create(copier->to) : 0;
    if (error || midp_folder_has(copier->to, name))
        return error;
    size_t size;
    char *bytes = midp_file_read_telling(&copier->saves->messenger, join(copier->from, name).text,
                                         LARGEST_FILE, &size);
    error = bytes ? midp_folder_put(copier->to, name, bytes, size) : EIO;
    free(bytes);
    return error;
}

static MidpSavesPath unclaimed_folder(const MidpSaves *saves)
{
    return join(join(saves->root.text, UNCLAIMED).text, saves->suite.text);
}

/* An empty file that records that this build has had the unclaimed saves. If the user then removes
 * the build's folder, they are not copied again. */
static MidpSavesPath receipt_of(const MidpSaves *saves)
{
    return join(unclaimed_folder(saves).text, own_name(saves).text);
}

static int write_receipt(const MidpSaves *saves)
{
    return midp_disk_replace(&saves->folder.disk, AT_FDCWD, receipt_of(saves).text, "", 0);
}

static int set_copy_aside(const MidpSaves *saves)
{
    MidpSavesPath path = unclaimed_folder(saves);
    MidpFolder aside = {saves->folder.disk, path.text, -1, -1};
    int error =
        midp_folder_visit(saves->path.text, copy_file, &(Copier){saves, saves->path.text, &aside});
    if (!error && aside.descriptor >= 0)
        error = write_receipt(saves);
    midp_folder_close(&aside);
    return error;
}

bool midp_saves_can_inherit(const MidpSaves *saves)
{
    return saves->build.is_listed && saves->match == MIDP_MATCH_NONE &&
           exists(unclaimed_folder(saves).text) && !exists(receipt_of(saves).text);
}

int midp_saves_inherit(MidpSaves *saves)
{
    MidpSavesPath source = unclaimed_folder(saves);
    int error =
        midp_folder_visit(source.text, copy_file, &(Copier){saves, source.text, &saves->folder});
    if (!error)
        error = write_receipt(saves);
    if (!error)
        midp_tell(&saves->messenger,
                  "this build starts with a copy of saves that may be another build's; to start "
                  "afresh, quit and remove %s",
                  saves->path.text);
    return error;
}

/* ---- Listing ---- */

int midp_saves_list_build(MidpSaves *saves)
{
    if (!saves->build.is_listed || saves->match == MIDP_MATCH_LISTED)
        return 0;
    BuildList list;
    int error = read_list(&saves->messenger, saves->path.text, &list) ? 0 : EIO;
    if (!error && saves->match == MIDP_MATCH_POSSIBLE && list.count == 0)
        error = set_copy_aside(saves);
    if (!error)
        error = write_list(&saves->folder, &list, &saves->build);
    free(list.builds);
    if (!error)
        saves->match = MIDP_MATCH_LISTED;
    return error;
}
