/* A class file: it is read, surveyed as `midp check` does, and then verified and run on a phone, in
 * place of the class of that name in one of the project's own JARs. */
#include "fuzz/support/fuzz.h"
#include "fuzz/vm/own_jars.h"
#include "fuzz/vm/play.h"
#include "midp/check/needs.h"
#include "vm/classfile/classfile.h"
#include "vm/library/library.h"

#include <stdio.h>
#include <string.h>

enum { CLASS_MEMORY = 32 << 20 };

static bool is_midlet(VmLoader *loader, const char *name)
{
    const VmClass *class = vm_loader_find(loader, name);
    return class && !(class->access & VM_ABSTRACT) &&
           vm_class_extends(class, vm_loader_find(loader, "javax/microedition/midlet/MIDlet"));
}

/* Returns the MIDlet that is most likely to use the class. */
static const char *survey(const VmSuite *suite, const char *name, const char *outer_name)
{
    VmLoader loader;
    FUZZ_REQUIRE(vm_open_classes(&loader, suite, NULL));
    survey_class(&loader, name, &(Findings){.arena = &loader.arena});
    const char *midlet = is_midlet(&loader, name)         ? name
                         : is_midlet(&loader, outer_name) ? outer_name
                                                          : suite->midlets[0].class_name;
    vm_loader_close(&loader);
    return midlet;
}

static void try_class(MidpResource file, const MidpDevice *device, bool collects_always)
{
    static const uint8_t keys[] = {MIDP_KEY_FIRE, MIDP_KEY_DOWN,  MIDP_KEY_5,
                                   MIDP_KEY_LEFT, MIDP_KEY_SOFT1, MIDP_KEY_SOFT2};
    MidpResource classes[MOST_OWN_CLASSES + 1];
    VmSuite suite = home_with(file, classes);

    VmName outer;
    snprintf(outer.text, sizeof outer.text, "%.*s", (int)strcspn(file.name, "$"), file.name);
    VmMidletEntry entry = {.name = "Fuzz", .class_name = survey(&suite, file.name, outer.text)};
    MidpProperty properties[] = {{"Program", outer.text}, {NULL, NULL}};
    suite.properties = properties;
    suite.midlets = &entry;
    suite.midlet_count = 1;

    VmSettings settings = play_settings(&suite);
    settings.collects_always = collects_always;
    MidpMidletDescriptor midlet = vm_midlet(&settings);
    play(&midlet, device, &(FuzzInput){keys, keys + sizeof keys});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The machine ignores the minor version, so its two bytes are free to set up the run. */
    enum { COLLECTS_AT = 4, DEVICE_AT = 5 };
    MidpArena arena = {.limit = CLASS_MEMORY};
    VmDeclaration class;
    if (vm_class_file_read(data, size, &arena, &class, &(VmProblem){""}))
        try_class((MidpResource){.name = class.name, .bytes = data, .size = size},
                  play_device(maker_used_by(&class), data[DEVICE_AT]), data[COLLECTS_AT] == 1);
    midp_arena_free(&arena);
    return 0;
}
