/* Finds what a game uses that a device lacks, and prints the list. */
#include "needs.h"
#include "../common/declarations.h"

#include "base/base.h"
#include "vm/library/library.h"
#include "vm/verifier/verifier.h"
#include "vm/vm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- The list of findings ---- */

struct Finding {
    const char *heading, *title;
    const char *first_user, *last_user;
    size_t other_users;
    Finding *earlier;
};

/* `heading` and `user` must last as long as the list. `user` names a class, or is NULL. All of one
 * class's uses must be added before the next class's. */
static void findings_add(Findings *findings, const char *heading, const char *title,
                         const char *user)
{
    Finding *finding = midp_table_get(&findings->by_title, title);
    if (finding) {
        finding->other_users += finding->last_user != user;
        finding->last_user = user;
        return;
    }
    finding = midp_arena_allocate(findings->arena, 1, sizeof *finding);
    const char *copy = midp_arena_copy(findings->arena, title, strlen(title));
    if (!finding || !copy || !midp_table_put(&findings->by_title, findings->arena, copy, finding))
        return;
    *finding = (Finding){heading, copy, user, user, 0, findings->latest};
    findings->latest = finding;
    findings->count++;
}

static int compare_findings(const void *first, const void *second)
{
    const Finding *a = first, *b = second;
    int order = strcmp(a->heading, b->heading);
    return order != 0 ? order : strcmp(a->title, b->title);
}

/* Must be called before the list is read. Returns false if the arena is exhausted. */
static bool findings_sort(Findings *findings)
{
    Finding *sorted = midp_arena_allocate(findings->arena, findings->count + 1, sizeof *sorted);
    if (!sorted || findings->arena->is_exhausted)
        return false;
    size_t count = 0;
    for (const Finding *finding = findings->latest; finding; finding = finding->earlier)
        sorted[count++] = *finding;
    qsort(sorted, count, sizeof *sorted, compare_findings);
    findings->sorted = sorted;
    return true;
}

/* Returns the first heading when given NULL, and NULL when given the last. */
static const char *findings_next_heading(const Findings *findings, const char *heading)
{
    for (size_t index = 0; index < findings->count; index++)
        if (!heading || strcmp(findings->sorted[index].heading, heading) > 0)
            return findings->sorted[index].heading;
    return NULL;
}

bool needs_have(const Needs *needs, const char *heading)
{
    const Findings *findings = &needs->findings;
    for (size_t index = 0; index < findings->count; index++)
        if (strcmp(findings->sorted[index].heading, heading) == 0)
            return true;
    return false;
}

/* ---- Uses of classes ---- */

#define UNKNOWN "Neither in the JAR nor in a known API"

/* Longer than any line of ancestors that the loader accepts. */
enum { MAX_ANCESTORS = 256 };

typedef struct {
    VmLoader *loader;
    VmClass *class;
    Findings *findings;
} Survey;

/* Unlike vm_loader_find, this also gives a class that is there but unusable. */
static VmClass *look_up(VmLoader *loader, const char *name)
{
    vm_loader_find(loader, name);
    return midp_table_get(&loader->classes_by_name, name);
}

static bool is_usable(const VmClass *class)
{
    return class && class->state >= VM_CLASS_LOADED;
}

/* The Java machine has a few hidden classes from later standards, such as the errors that it
 * throws. They do not count as provided. */
static bool is_provided(const VmClass *class)
{
    return class && !(class->is_library && class->access & VM_HIDDEN);
}

static void note(const Survey *survey, const char *standard, const char *title)
{
    findings_add(survey->findings, standard ? standard : UNKNOWN, title, survey->class->name);
}

static void use_class(const Survey *survey, const char *name)
{
    VmName title;
    if (is_provided(look_up(survey->loader, name)))
        return;
    vm_dotted_name(name, &title);
    note(survey, vm_later_standard(name, NULL, NULL), title.text);
}

/* ---- Uses of members ---- */

/* The nearest usable class that would have to supply the member; NULL if an unusable one below it
 * does, or if the line of superclasses breaks off. */
static const VmClass *supplier_of(VmLoader *loader, const VmClass *class, const VmConstant *member)
{
    for (int step = 0; class && !is_usable(class); step++) {
        const VmDeclaration *declaration = class->declaration;
        if (step == MAX_ANCESTORS || !declaration || !declaration->super_name ||
            declared_member(declaration, member->name, member->descriptor))
            return NULL;
        class = look_up(loader, declaration->super_name);
    }
    return class;
}

static void use_member(const Survey *survey, const VmConstant *member)
{
    const char *name = member->name, *descriptor = member->descriptor;
    const VmClass *named = look_up(survey->loader, member->text);
    const VmClass *class = supplier_of(survey->loader, named, member);
    if (!is_provided(class) || vm_class_find_field(class, name, descriptor) ||
        vm_class_find_method(class, name, descriptor))
        return;
    VmName title;
    const char *standard = vm_name_missing_member(class, name, descriptor, &title);
    /* An unusable class might inherit the member from a missing interface, so for such a class only
     * members of a known later standard are listed. */
    if (standard || class == named)
        note(survey, standard, title.text);
}

/* ---- Surveying code ---- */

static void survey_instruction(const Survey *survey, const VmBytecode *bytecode)
{
    Use use;
    find_use(survey->class->declaration, bytecode, &use);
    if (use.has_floats)
        note(survey, vm_later_standard("java/lang/Float", NULL, NULL), "float and double");
    if (use.class_name.text[0])
        use_class(survey, use.class_name.text);
    if (use.member)
        use_member(survey, use.member);
}

/* Without the verifier's `points`, every instruction counts as reached. */
static void survey_code(const Survey *survey, const VmCode *code, const VmPoint *points)
{
    VmBytecode bytecode;
    for (int32_t offset = 0; offset < code->length && vm_bytecode_read(code, offset, &bytecode);
         offset = bytecode.next)
        if (!points || points[offset].is_reached)
            survey_instruction(survey, &bytecode);
    for (int32_t index = 0; index < code->catch_count; index++)
        if (code->catches[index].class_name)
            use_class(survey, code->catches[index].class_name);
}

static void verify(const Survey *survey, VmMethod *method)
{
    VmProblem problem;
    if (vm_verify(method, &problem))
        return;
    VmName owner, title;
    vm_dotted_name(survey->class->name, &owner);
    snprintf(title.text, sizeof title.text, "%.200s.%s", owner.text, problem.text);
    findings_add(survey->findings, HEADING_REFUSED, title.text, NULL);
}

static void survey_methods(const Survey *survey)
{
    for (int32_t index = 0; index < survey->class->method_count; index++) {
        VmMethod *method = &survey->class->methods[index];
        if (!method->member->code)
            continue;
        verify(survey, method);
        survey_code(survey, method->member->code, method->points);
    }
}

/* An unusable class cannot be verified, but what else it needs is still worth knowing. */
static void survey_unverified_methods(const Survey *survey)
{
    for (const VmMember *member = survey->class->declaration->members; member && member->name;
         member++)
        if (member->code)
            survey_code(survey, member->code, NULL);
}

/* ---- Surveying classes ---- */

static const char *first_unusable_parent(VmLoader *loader, const VmDeclaration *class)
{
    if (class->super_name && !vm_loader_find(loader, class->super_name))
        return class->super_name;
    for (const char *const *name = class->interfaces; name && *name; name++)
        if (!vm_loader_find(loader, *name))
            return *name;
    return NULL;
}

/* If the fault is an ancestor's, it is reported once, under that ancestor's name. In a circle of
 * classes, each is to blame. */
static bool is_to_blame(VmLoader *loader, const VmClass *class)
{
    for (int step = 0; step < MAX_ANCESTORS; step++) {
        const char *parent =
            class && class->declaration ? first_unusable_parent(loader, class->declaration) : NULL;
        if (!parent)
            return step == 0;
        class = look_up(loader, parent);
    }
    return true;
}

void survey_class(VmLoader *loader, const char *name, Findings *findings)
{
    Survey survey = {loader, look_up(loader, name), findings};
    if (!survey.class || survey.class->is_library)
        return; /* the phone's own class hides the JAR's */
    if (survey.class->problem && is_to_blame(loader, survey.class))
        findings_add(findings, HEADING_REFUSED, survey.class->problem, NULL);
    const VmDeclaration *declaration = survey.class->declaration;
    if (!declaration)
        return;
    if (declaration->super_name)
        use_class(&survey, declaration->super_name);
    for (const char *const *parent = declaration->interfaces; parent && *parent; parent++)
        use_class(&survey, *parent);
    if (is_usable(survey.class))
        survey_methods(&survey);
    else
        survey_unverified_methods(&survey);
}

/* ---- The whole game ---- */

static void survey_suite(Needs *needs, const VmSuite *suite)
{
    for (const VmDamage *damage = suite->damage; damage->name; damage++)
        findings_add(&needs->findings, HEADING_DAMAGED, damage->message, NULL);
    for (const MidpResource *file = suite->classes; file->name; file++)
        if (!vm_suite_damage(suite, file))
            survey_class(&needs->loader, file->name, &needs->findings);
}

Needs *needs_find(const VmJar *jar, const MidpDevice *device)
{
    Needs *needs = calloc(1, sizeof *needs);
    if (!needs)
        return NULL;
    const VmSuite *suite = vm_jar_suite(jar);
    needs->findings.arena = &needs->loader.arena;
    if (vm_open_classes(&needs->loader, suite, device))
        survey_suite(needs, suite);
    if (findings_sort(&needs->findings))
        return needs;
    needs_free(needs);
    return NULL;
}

void needs_free(Needs *needs)
{
    if (needs)
        vm_loader_close(&needs->loader);
    free(needs);
}

/* ---- Printing ---- */

void print_escaped_name(FILE *file, const char *name)
{
    for (MidpText text = midp_text_from_string(name); text.length > 0;) {
        uint16_t unit = midp_text_next(&text);
        fprintf(file, unit >= ' ' && unit <= '~' ? "%c" : "\\u%04x", unit);
    }
}

static void print_finding(FILE *file, const Finding *finding)
{
    fputs("  ", file);
    print_escaped_name(file, finding->title);
    if (finding->first_user) {
        VmName user;
        vm_dotted_name(finding->first_user, &user);
        fputs(", in ", file);
        print_escaped_name(file, user.text);
    }
    if (finding->other_users > 0)
        fprintf(file, " and %zu more", finding->other_users);
    fputs("\n", file);
}

static void findings_print_under(FILE *file, const Findings *findings, const char *heading)
{
    for (size_t index = 0; index < findings->count; index++)
        if (strcmp(findings->sorted[index].heading, heading) == 0)
            print_finding(file, &findings->sorted[index]);
}

/* A maker's heading is a possessive, as in "Nokia's API" and "Siemens' API", and no other is. */
static bool is_of_a_maker(const char *heading)
{
    return strchr(heading, '\'') != NULL;
}

/* A device that has the API: the one that `midp run` would choose if it does, or else preferably a
 * maker's usual one. NULL if there is none. */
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
            needs_have(there, heading) ? "but lacks:" : "with all of it that the game uses.");
    findings_print_under(file, &there->findings, heading);
    needs_free(there);
    return true;
}

bool needs_print(FILE *file, const VmJar *jar, const Needs *needs)
{
    if (needs->findings.count == 0)
        fputs("It uses nothing beyond MIDP 1.0 and CLDC 1.0.\n", file);
    for (const char *heading = NULL;
         (heading = findings_next_heading(&needs->findings, heading));) {
        fprintf(file, "%s:\n", heading);
        findings_print_under(file, &needs->findings, heading);
    }
    for (const char *heading = NULL; (heading = findings_next_heading(&needs->findings, heading));)
        if (!print_availability(file, jar, heading))
            return false;
    VmHandset handset = vm_jar_handset(jar);
    if (handset.is_resized && handset.screen.width)
        fprintf(file, "It plays on %s, since %s.\n", handset.title, handset.reason);
    return true;
}
