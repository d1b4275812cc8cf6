#include "entry.h"
#include "../check/needs.h"

#include "base/unicode.h"
#include "graphics/png.h"
#include "host/saves/names.h"
#include "host/util/messages.h"

#include <stdlib.h>
#include <string.h>

/* ---- Searching ---- */

void search_fold(const char *text, char *folded, size_t capacity)
{
    enum { LONGEST_UNIT = 4 };
    char *end = folded;
    MidpText rest = midp_text_from_string(text);
    while (rest.length > 0 && (size_t)(end - folded) + LONGEST_UNIT < capacity)
        end = midp_text_append_unit(folded, end, midp_to_lower_case(midp_text_next(&rest)));
    *end = '\0';
}

bool search_matches(const char *search, const char *key)
{
    char word[128];
    for (int length; sscanf(search, "%127s%n", word, &length) == 1; search += length)
        if (!strstr(key, word))
            return false;
    return true;
}

static void set_title(Entry *entry, const char *title)
{
    char both[sizeof entry->search_key];
    snprintf(entry->title, sizeof entry->title, "%s", title);
    snprintf(both, sizeof both, "%s %s", entry->title, entry->file_name);
    search_fold(both, entry->search_key, sizeof entry->search_key);
}

Entry entry_of(const char *path)
{
    Entry entry = {.path = path, .file_name = midp_path_last_part(path)};
    set_title(&entry, entry.file_name);
    return entry;
}

void entry_free(Entry *entry)
{
    free(entry->icon);
    free(entry->details);
}

/* ---- The icon ---- */

static const MidpResource *find_resource(const VmSuite *suite, const char *name)
{
    for (const MidpResource *file = suite->resources; name && file->name; file++)
        if (strcmp(file->name + 1, name + (name[0] == '/')) == 0)
            return file;
    return NULL;
}

static const char *find_property(const VmSuite *suite, const char *name)
{
    return midp_property_or(&(MidpMidletDescriptor){.properties = suite->properties}, name, NULL);
}

static const MidpResource *find_icon(const VmSuite *suite)
{
    const MidpResource *icon = find_resource(suite, find_property(suite, "MIDlet-Icon"));
    return icon ? icon : find_resource(suite, suite->midlets[0].icon);
}

/* A large picture shrinks to fit. A small one grows by a whole factor, which keeps it sharp. */
static uint32_t *fit_icon(const MidpPng *png)
{
    int32_t side = (int32_t)midp_max(png->width, png->height);
    int32_t new_side = side > ICON_SIZE ? ICON_SIZE : ICON_SIZE / side * side;
    int32_t width = png->width * new_side / side, left = (ICON_SIZE - width) / 2;
    int32_t height = png->height * new_side / side, top = (ICON_SIZE - height) / 2;
    uint32_t *icon = width && height ? calloc((size_t)ICON_SIZE * ICON_SIZE, sizeof *icon) : NULL;
    for (int32_t y = 0; icon && y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const uint8_t *rgba =
                &png->rgba[4 * (y * side / new_side * png->width + x * side / new_side)];
            if (rgba[3] >= 0x80)
                icon[(top + y) * ICON_SIZE + left + x] =
                    0xFF000000 | (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
        }
    }
    return icon;
}

static uint32_t *read_icon(const VmSuite *suite)
{
    const MidpResource *file = find_icon(suite);
    MidpPng png;
    if (!file || !midp_png_decode(file->bytes, file->size, &png))
        return NULL;
    uint32_t *icon = fit_icon(&png);
    free(png.rgba);
    return icon;
}

/* ---- What a game needs ---- */

static const char *greatest_need(const Needs *needs)
{
    if (needs_have(needs, "MIDP 2.0"))
        return "Needs MIDP 2.0";
    if (needs_have(needs, "CLDC 1.1"))
        return "Needs CLDC 1.1";
    if (needs_have(needs, HEADING_DAMAGED))
        return "Has damaged files";
    return needs_have(needs, HEADING_REFUSED) ? "Has faulty classes" : "Needs classes we lack";
}

/* `beyond` is what plain MIDP 1.0 lacks, and `lacked` is what the game's own device lacks. */
static void judge(Entry *entry, const Needs *beyond, const Needs *lacked, const MidpDevice *device)
{
    if (beyond->findings.count == 0) {
        entry->verdict = VERDICT_PLAIN;
        snprintf(entry->summary, sizeof entry->summary, "Runs as it is");
    } else if (lacked->findings.count == 0) {
        entry->verdict = VERDICT_ON_A_DEVICE;
        snprintf(entry->summary, sizeof entry->summary, "Runs on a %s",
                 device->maker ? device->maker : "larger phone");
    } else {
        entry->verdict = VERDICT_LACKING;
        snprintf(entry->summary, sizeof entry->summary, "%s", greatest_need(lacked));
    }
}

static bool read_needs(Entry *entry, const VmJar *jar, FILE *details)
{
    Needs *beyond = needs_find(jar, NULL);
    const MidpDevice *device =
        beyond && beyond->findings.count > 0 ? vm_jar_handset(jar).device : NULL;
    Needs *on_device = device ? needs_find(jar, device) : NULL;
    bool is_whole = beyond && (on_device || !device) && needs_print(details, jar, beyond);
    if (is_whole)
        judge(entry, beyond, on_device ? on_device : beyond, device);
    needs_free(on_device);
    needs_free(beyond);
    return is_whole;
}

/* ---- The whole game ---- */

static void read_title(Entry *entry, const VmSuite *suite)
{
    const char *vendor = find_property(suite, "MIDlet-Vendor");
    if (suite->name[0])
        set_title(entry, suite->name);
    snprintf(entry->vendor, sizeof entry->vendor, "%s", vendor ? vendor : "");
    entry->icon = entry->icon ? entry->icon : read_icon(suite);
}

static void note(void *details, const char *message)
{
    fprintf(details, "%s\n", midp_make_visible(message).text);
}

static void read_jar(Entry *entry, FILE *details)
{
    VmJar *jar = vm_jar_open(entry->path, &(VmJarMessages){details, note, note});
    if (!jar) {
        entry->depth = READ_VERDICT;
        entry->verdict = VERDICT_UNREADABLE;
        snprintf(entry->summary, sizeof entry->summary, "Unreadable");
        return;
    }
    read_title(entry, vm_jar_suite(jar));
    entry->verdict = VERDICT_UNKNOWN;
    entry->summary[0] = '\0';
    if (entry->depth == READ_VERDICT && !read_needs(entry, jar, details))
        note(details, "There is no memory left for its classes.");
    vm_jar_close(jar);
}

void entry_read(Entry *entry, ReadDepth depth)
{
    enum { LONGEST_DETAILS = 16 << 10 };
    static const char more[] = "...\nmidp check lists the rest.";
    if (entry->depth >= depth)
        return;
    entry->depth = depth;
    free(entry->details);
    entry->details = NULL;
    size_t size = 0;
    FILE *details = open_memstream(&entry->details, &size);
    if (!details)
        return;
    read_jar(entry, details);
    if (fclose(details) == 0 && size > LONGEST_DETAILS)
        memcpy(entry->details + LONGEST_DETAILS - sizeof more, more, sizeof more);
}
