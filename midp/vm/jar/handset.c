#include "vm/jar/handset.h"

#include "vm/classes/declaration.h"
#include "vm/library/oem/makers.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { CLASS_MEMORY = 32 << 20 };

/* Each kind of clue outweighs all that come after it. */
enum { BY_CLASSES = 1 << 26, BY_NAME = 1 << 25, BY_MANIFEST = 1 << 24, AS_USUAL = 1 };

static bool class_uses(const MidpResource *file, const char *maker)
{
    VmArena arena = {.limit = CLASS_MEMORY};
    VmDeclaration class;
    VmProblem problem;
    bool uses = false,
         is_read = vm_class_file_read(file->bytes, file->size, &arena, &class, &problem);
    for (int32_t index = 1; is_read && !uses && index < class.constant_count; index++)
        uses = class.constants[index].kind == VM_CONSTANT_CLASS &&
               vm_maker_find(maker, class.constants[index].text);
    vm_arena_free(&arena);
    return uses;
}

static bool suite_uses(const VmSuite *suite, const char *maker)
{
    for (const MidpResource *file = suite->classes; maker && file->name; file++)
        if (class_uses(file, maker))
            return true;
    return false;
}

/* As in Snake_N3410 or snake-3410i, but not in 34100 or in Bus55. */
static bool names_model(const char *text, const char *model, size_t length)
{
    for (const char *at = text; *at; at++) {
        if (strncasecmp(at, model, length) != 0 || isdigit((unsigned char)at[length]))
            continue;
        int before = at > text ? (unsigned char)at[-1] : ' ';
        if (isdigit((unsigned char)model[0])
                ? !isdigit(before)
                : !isalnum(before) || (islower(before) && isupper((unsigned char)*at)))
            return true;
    }
    return false;
}

static bool names_device(const char *text, const MidpDevice *device)
{
    for (const char *model = device->models; model && *model; model += strspn(model, " ")) {
        size_t length = strcspn(model, " ");
        if (names_model(text, model, length))
            return true;
        model += length;
    }
    return false;
}

static bool manifest_names_device(const VmSuite *suite, const MidpDevice *device)
{
    static const char *const telling[] = {"MIDlet-Name", "MIDlet-Description", "MIDlet-Jar-URL",
                                          "Nokia-Platform"};
    for (const MidpProperty *property = suite->properties; property->name; property++)
        for (size_t index = 0; index < sizeof telling / sizeof telling[0]; index++)
            if (strcmp(property->name, telling[index]) == 0 &&
                names_device(property->value, device))
                return true;
    return false;
}

/* The area of the largest picture that is as wide as the screen, and nearly or just as high. Many
 * games keep their PNG files inside packs, so every file is searched for their headers. */
static int32_t largest_backdrop(const VmSuite *suite, const MidpDevice *device)
{
    const uint8_t header[] = {'I',
                              'H',
                              'D',
                              'R',
                              0,
                              0,
                              (uint8_t)(device->screen_width >> 8),
                              (uint8_t)device->screen_width,
                              0,
                              0};
    int32_t best = 0;
    for (const MidpResource *file = suite->resources; file->name; file++) {
        for (size_t at = 0; at + sizeof header + 2 <= file->size; at++) {
            if (file->bytes[at] != 'I' || memcmp(file->bytes + at, header, sizeof header) != 0)
                continue;
            int32_t height =
                file->bytes[at + sizeof header] << 8 | file->bytes[at + sizeof header + 1];
            if (device->screen_height - 2 <= height && height <= device->screen_height)
                best = device->screen_width * device->screen_height;
        }
    }
    return best;
}

static int32_t weigh(const VmJar *jar, const MidpDevice *device, bool uses_classes,
                     VmHandset *handset)
{
    const VmSuite *suite = vm_jar_suite(jar);
    const char *slash = strrchr(vm_jar_path(jar), '/'), *reason = "this is the usual one";
    int32_t weight = 0, backdrop = uses_classes ? largest_backdrop(suite, device) : 0;
    if (names_device(slash ? slash + 1 : vm_jar_path(jar), device)) {
        weight = BY_NAME;
        reason = "the file's name has the model";
    } else if (manifest_names_device(suite, device)) {
        weight = BY_MANIFEST;
        reason = "the manifest names the model";
    } else if (backdrop > 0) {
        weight = 2 * backdrop;
        reason = "a picture fills that screen";
    }
    handset->device = device;
    if (uses_classes)
        snprintf(handset->reason, sizeof handset->reason, "the game uses %s's classes, and %s",
                 device->maker, reason);
    else
        snprintf(handset->reason, sizeof handset->reason, "%s", reason);
    return uses_classes ? BY_CLASSES + weight + (device->is_usual ? AS_USUAL : 0) : weight;
}

VmHandset vm_jar_handset(const VmJar *jar)
{
    VmHandset best = {.device = midp_device_at(0)}, candidate;
    int32_t best_weight = 0;
    const char *maker = NULL;
    bool uses_classes = false;
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        if (!device->maker || !maker || strcmp(device->maker, maker) != 0)
            uses_classes = suite_uses(vm_jar_suite(jar), maker = device->maker);
        int32_t weight = weigh(jar, device, uses_classes, &candidate);
        if (weight > best_weight) {
            best = candidate;
            best_weight = weight;
        }
    }
    return best;
}
