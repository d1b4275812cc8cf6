#include "needs.h"

#include "survey.h"

#include "vm/jar/handset.h"

#include <stdlib.h>
#include <string.h>

static void survey_suite(Needs *needs, const VmSuite *suite)
{
    for (const VmDamage *damage = suite->damage; damage->name; damage++)
        findings_add(&needs->findings, SURVEY_DAMAGED, damage->message, NULL);
    for (const MidpResource *file = suite->classes; file->name; file++)
        if (!vm_suite_damage(suite, file))
            survey_class(&needs->vm, file->name, &needs->findings);
}

Needs *needs_find(const VmJar *jar, const char *maker)
{
    Needs *needs = calloc(1, sizeof *needs);
    if (!needs)
        return NULL;
    const VmSuite *suite = vm_jar_suite(jar);
    needs->vm.settings.suite = suite;
    needs->vm.maker = maker;
    needs->findings.arena = &needs->vm.arena;
    if (vm_classes_open(&needs->vm))
        survey_suite(needs, suite);
    if (findings_sort(&needs->findings))
        return needs;
    needs_free(needs);
    return NULL;
}

void needs_free(Needs *needs)
{
    if (needs)
        vm_classes_close(&needs->vm);
    free(needs);
}

/* ---- Makers ---- */

/* A maker's heading is a possessive, as in "Nokia's API" and "Siemens' API", and no other is. */
static bool is_of_a_maker(const char *heading)
{
    return strchr(heading, '\'') != NULL;
}

static bool device_is_from(const MidpDevice *device, const char *heading)
{
    return device->maker && strncmp(heading, device->maker, strlen(device->maker)) == 0;
}

/* The one that `midp run` would choose, or else that maker's usual one; NULL if there is none. */
static const MidpDevice *device_for(const VmJar *jar, const char *heading)
{
    const MidpDevice *device = vm_jar_handset(jar).device;
    if (device_is_from(device, heading))
        return device;
    for (size_t index = 0; (device = midp_device_at(index)); index++)
        if (device->is_usual && device_is_from(device, heading))
            break;
    return device;
}

static bool print_maker(FILE *file, const VmJar *jar, const char *heading)
{
    const MidpDevice *device = device_for(jar, heading);
    if (!device) {
        fprintf(file, "midp lacks %s.\n", heading);
        return true;
    }
    Needs *there = needs_find(jar, device->maker);
    if (!there)
        return false;
    fprintf(file, "midp has %s on %s, %s\n", heading, device->name,
            findings_have(&there->findings, heading) ? "but lacks:"
                                                     : "with all of it that the game uses.");
    findings_print_under(file, &there->findings, heading);
    needs_free(there);
    return true;
}

bool needs_print(FILE *file, const VmJar *jar, const Needs *needs)
{
    if (needs->findings.count == 0)
        fputs("It uses nothing beyond MIDP 1.0 and CLDC 1.0.\n", file);
    findings_print(file, &needs->findings);
    for (const char *heading = NULL; (heading = findings_next_heading(&needs->findings, heading));)
        if (is_of_a_maker(heading) && !print_maker(file, jar, heading))
            return false;
    VmHandset handset = vm_jar_handset(jar);
    if (handset.is_resized && handset.screen.width)
        fprintf(file, "It plays on %s, since %s.\n", handset.title, handset.reason);
    return true;
}
