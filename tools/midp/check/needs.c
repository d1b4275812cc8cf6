#include "needs.h"

#include "survey.h"

#include "vm/jar/handset.h"
#include "vm/library/library.h"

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

Needs *needs_find(const VmJar *jar, const MidpDevice *device)
{
    Needs *needs = calloc(1, sizeof *needs);
    if (!needs)
        return NULL;
    const VmSuite *suite = vm_jar_suite(jar);
    needs->vm.settings.suite = suite;
    needs->vm.device = device;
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

/* ---- The makers' APIs, and the media API ---- */

/* A maker's heading is a possessive, as in "Nokia's API" and "Siemens' API", and no other is. */
static bool is_of_a_maker(const char *heading)
{
    return strchr(heading, '\'') != NULL;
}

/* The one that `midp run` would choose, or else another that has that API, preferring a maker's
 * usual one; NULL if there is none. */
static const MidpDevice *device_for(const VmJar *jar, const char *heading)
{
    const MidpDevice *device = vm_jar_handset(jar).device, *first = NULL;
    if (vm_standard_is_on_device(heading, device))
        return device;
    for (size_t index = 0; (device = midp_device_at(index)); index++)
        if (vm_standard_is_on_device(heading, device) &&
            (!first || (device->is_usual && !first->is_usual)))
            first = device;
    return first;
}

static bool print_availability(FILE *file, const VmJar *jar, const char *heading)
{
    const MidpDevice *device = device_for(jar, heading);
    if (!device) {
        if (is_of_a_maker(heading))
            fprintf(file, "midp lacks %s.\n", heading);
        return true;
    }
    Needs *there = needs_find(jar, device);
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
        if (!print_availability(file, jar, heading))
            return false;
    VmHandset handset = vm_jar_handset(jar);
    if (handset.is_resized && handset.screen.width)
        fprintf(file, "It plays on %s, since %s.\n", handset.title, handset.reason);
    return true;
}
