/* Which of the original's methods never ran. The port's versions of those are unproven. */
#include "host/files.h"
#include "verify.h"
#include "vm/classfile/declaration.h"
#include "vm/classfile/key.h"

#include <string.h>

void coverage_note(void *context, const char *key)
{
    Verification *verification = context;
    if (midp_table_get(&verification->methods_run, key))
        return;
    char *copy = midp_arena_copy(&verification->arena, key, strlen(key));
    if (copy)
        midp_table_put(&verification->methods_run, &verification->arena, copy, copy);
}

typedef struct {
    size_t methods, unrun;
} Tally;

static void list_class(Verification *verification, const MidpResource *file, Tally *tally)
{
    VmDeclaration class;
    VmProblem problem;
    if (!vm_class_file_read(file->bytes, file->size, &verification->arena, &class, &problem))
        return;
    for (const VmMember *member = class.members; member->name; member++) {
        VmKey key;
        vm_key(class.name, member, &key);
        tally->methods += member->code != NULL;
        if (!member->code || midp_table_get(&verification->methods_run, key.text))
            continue;
        if (tally->unrun++ == 0)
            puts("\nThese methods of the original never ran, so their ports are unproven:");
        printf("    %s%s\n", names_show(&verification->names, key.text).text,
               strchr(strchr(key.text, '.'), '('));
    }
}

void coverage_print(Verification *verification, const VmSuite *suite)
{
    Tally tally = {0, 0};
    for (const MidpResource *file = suite->classes; file->name; file++)
        list_class(verification, file, &tally);
    printf("%zu of the original's %zu methods ran.\n", tally.methods - tally.unrun, tally.methods);
    fflush(stdout);
    for (const VmDamage *damage = suite->damage; damage->name; damage++)
        midp_complain(VERIFY, "%s: %s; that file is left out of the comparison",
                      verification->files[ORIGINAL], damage->message);
}
