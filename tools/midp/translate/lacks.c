/* Refuses a game that needs what the phone lacks.
 *
 * A game may also mention what it does not need: in code that nothing calls, in a handler, under a
 * catch of the error, or after asking whether the phone has it. The port then throws where the JAR
 * would. */
#include "code.h"

#include <stdio.h>

static bool catches_errors(const Block *block)
{
    for (int32_t index = 0; index < block->catches.count; index++) {
        const Catch *catch = &block->catches.at[index];
        const char *name = catch->class->loaded->name;
        if (!catch->is_finally &&
            (strcmp(name, "java/lang/Throwable") == 0 || strstr(name, "Error")))
            return true;
    }
    return false;
}

/* Whether the game could be using that string to ask about what is lacking: it is a property that
 * lists standards, or a name for Class.forName, of a class in the missing package or of the very
 * class that needs it. */
static bool asks(const Method *method, const char *string, Lack lack)
{
    if (strcmp(string, "microedition.profiles") == 0 ||
        strcmp(string, "microedition.configuration") == 0)
        return true;
    VmName own, package;
    const char *last_dot = strrchr(string, '.');
    vm_dotted_name(method->owner->loaded->name, &own);
    snprintf(package.text, sizeof package.text, "%.*s", last_dot ? (int)(last_dot - string) + 1 : 0,
             string);
    return method->program->probes_classes &&
           (strcmp(string, own.text) == 0 ||
            (strchr(string, '.') != last_dot && strstr(lack.message, package.text)));
}

static bool may_have_asked(const Method *method, Lack lack)
{
    FOR_EACH (Class, class, method->program->classes) {
        const VmDeclaration *declaration = class->loaded->declaration;
        spend(method->program, 16 * (int64_t)declaration->constant_count);
        for (int32_t index = 0; index < declaration->constant_count; index++) {
            const VmConstant *constant = &declaration->constants[index];
            if (constant->kind == VM_CONSTANT_STRING && asks(method, constant->text, lack))
                return true;
        }
    }
    return false;
}

static bool is_reachable(const Method *method)
{
    VmKey key;
    vm_key(method->owner->loaded->name, method->member, &key);
    return midp_table_get(&method->program->reachable, key.text) != NULL;
}

void check_lacks(Method *method)
{
    Program *program = method->program;
    bool *runs_normally = allocate(program, (size_t)method->blocks.count, sizeof(bool));
    runs_normally[0] = true;
    FOR_EACH (Block, block, method->blocks) {
        FOR_EACH (Block, next, block->successors)
            runs_normally[next->number] |= runs_normally[block->number];
        if (block->exit != EXIT_MISSING || !runs_normally[block->number] || !is_reachable(method))
            continue;
        if (!catches_errors(block) && !may_have_asked(method, block->lack))
            fail_in(method, block->lack.message);
        if (!program->figures.optional.text[0])
            vm_problem(&program->figures.optional, "%s", block->lack.message);
    }
}
