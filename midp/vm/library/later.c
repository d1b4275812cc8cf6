/* What came after MIDP 1.0 and CLDC 1.0, or beside them, so that a message can say so. */
#include "vm/classes/descriptor.h"
#include "vm/library/library.h"

#include <string.h>

/* The first row whose name begins the class's. */
static const struct {
    const char *start, *standard;
} classes[] = {
    {"javax/microedition/lcdui/game/", "MIDP 2.0"},
    {"com/nokia/", "Nokia's API"},
};

const char *vm_later_standard(const char *class_name, const char *name, const char *descriptor)
{
    (void)name;
    (void)descriptor;
    for (size_t index = 0; index < sizeof classes / sizeof classes[0]; index++)
        if (strncmp(class_name, classes[index].start, strlen(classes[index].start)) == 0)
            return classes[index].standard;
    return NULL;
}

static void explain(const char *class_name, const char *name, const char *standard,
                    VmProblem *problem)
{
    VmName dotted;
    vm_dotted_name(class_name, &dotted);
    vm_problem(problem, "%.100s%s%.50s %s%s%s", dotted.text, name ? "." : "", name ? name : "",
               standard ? "belongs to " : "is missing", standard ? standard : "",
               standard ? "; this phone has MIDP 1.0 and CLDC 1.0" : "");
}

void vm_explain_missing_class(const char *class_name, VmProblem *problem)
{
    explain(class_name, NULL, vm_later_standard(class_name, NULL, NULL), problem);
}

void vm_explain_missing_member(const VmClass *class, const char *name, const char *descriptor,
                               VmProblem *problem)
{
    for (const VmClass *owner = class; owner; owner = owner->super) {
        const char *standard = vm_later_standard(owner->name, name, descriptor);
        if (standard) {
            explain(owner->name, name, standard, problem);
            return;
        }
    }
    explain(class->name, name, NULL, problem);
}
