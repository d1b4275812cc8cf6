#include "host/saves/builds.h"

#include "base/array.h"
#include "host/util/lines.h"
#include "host/saves/names.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <xxhash.h>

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

/* ---- The file ---- */

static bool read_build(const MidpLines *lines, const char *line, MidpBuildList *list)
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

bool midp_builds_read(const MidpMessenger *messenger, const char *folder, MidpBuildList *list)
{
    char path[PATH_MAX];
    MidpLines lines;
    *list = (MidpBuildList){0};
    snprintf(path, sizeof path, "%s/" MIDP_BUILDS_FILE, folder);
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

int midp_builds_write(const MidpFolder *folder, const MidpBuildList *list, const MidpBuild *added)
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
    int error = fclose(file) == 0 && is_whole
                    ? midp_folder_put(folder, MIDP_BUILDS_FILE, text, size)
                    : ENOMEM;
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

const MidpBuild *midp_builds_find(const MidpBuildList *list, uint64_t jar)
{
    for (size_t index = 0; jar && index < list->count; index++)
        if (list->builds[index].jar == jar)
            return &list->builds[index];
    return NULL;
}

MidpMatch midp_builds_match(const MidpBuildList *list, const MidpBuild *build)
{
    if (midp_builds_find(list, build->jar))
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
