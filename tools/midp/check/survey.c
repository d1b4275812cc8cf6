#include "survey.h"

#include "../declarations.h"
#include "vm/library/library.h"
#include "vm/verifier/verifier.h"

#include <stdio.h>

#define UNKNOWN "Neither in the JAR nor in a known API"

/* Longer than any line of ancestors that the loader accepts. */
enum { MAX_ANCESTORS = 256 };

typedef struct {
    Vm *vm;
    VmClass *class;
    Findings *findings;
} Survey;

/* Unlike vm_class_find, this also gives a class that is there but unusable. */
static VmClass *look_up(Vm *vm, const char *name)
{
    vm_class_find(vm, name);
    return midp_table_get(&vm->classes_by_name, name);
}

static bool is_usable(const VmClass *class)
{
    return class && class->state >= VM_CLASS_LOADED;
}

/* The machine has a few later classes for its own use, such as the errors that it throws. */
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
    if (is_provided(look_up(survey->vm, name)))
        return;
    vm_dotted_name(name, &title);
    note(survey, vm_later_standard(name, NULL, NULL), title.text);
}

/* ---- Members ---- */

/* The nearest usable class that would have to supply the member; NULL if an unusable one below it
 * does, or if the line of superclasses breaks off. */
static const VmClass *supplier_of(Vm *vm, const VmClass *class, const VmConstant *member)
{
    for (int step = 0; class && !is_usable(class); step++) {
        const VmDeclaration *declaration = class->declaration;
        if (step == MAX_ANCESTORS || !declaration || !declaration->super_name ||
            declared_member(declaration, member->name, member->descriptor))
            return NULL;
        class = look_up(vm, declaration->super_name);
    }
    return class;
}

static void use_member(const Survey *survey, const VmConstant *member)
{
    const char *name = member->name, *descriptor = member->descriptor;
    const VmClass *named = look_up(survey->vm, member->text);
    const VmClass *class = supplier_of(survey->vm, named, member);
    if (!is_provided(class) || vm_class_find_field(class, name, descriptor) ||
        vm_class_find_method(class, name, descriptor))
        return;
    VmName title;
    const char *standard = vm_name_missing_member(class, name, descriptor, &title);
    /* An unusable class may owe any other member to an interface that is missing. */
    if (standard || class == named)
        note(survey, standard, title.text);
}

/* ---- Code ---- */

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
    findings_add(survey->findings, SURVEY_REFUSED, title.text, NULL);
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

/* ---- Classes ---- */

static const char *first_unusable_parent(Vm *vm, const VmDeclaration *class)
{
    if (class->super_name && !vm_class_find(vm, class->super_name))
        return class->super_name;
    for (const char *const *name = class->interfaces; name && *name; name++)
        if (!vm_class_find(vm, *name))
            return *name;
    return NULL;
}

/* If the fault is an ancestor's, it is reported once, under that ancestor's name. In a circle of
 * classes, each is to blame. */
static bool is_to_blame(Vm *vm, const VmClass *class)
{
    for (int step = 0; step < MAX_ANCESTORS; step++) {
        const char *parent =
            class && class->declaration ? first_unusable_parent(vm, class->declaration) : NULL;
        if (!parent)
            return step == 0;
        class = look_up(vm, parent);
    }
    return true;
}

void survey_class(Vm *vm, const char *name, Findings *findings)
{
    Survey survey = {vm, look_up(vm, name), findings};
    if (!survey.class || survey.class->is_library)
        return; /* the phone's own class hides the JAR's */
    if (survey.class->problem && is_to_blame(vm, survey.class))
        findings_add(findings, SURVEY_REFUSED, survey.class->problem, NULL);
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
