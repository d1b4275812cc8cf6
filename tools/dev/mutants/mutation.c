/* Chooses comparisons, and writes a JAR with one of them changed. */
#include "midp/common/jar_writer.h"
#include "midp/common/random_keys.h"
#include "mutants.h"

#include "host/util/files.h"

#include <stdlib.h>
#include <string.h>

/* ---- Choosing ---- */

/* Returns JAVA_NOP for an instruction that cannot be changed in that way. The opcodes are in the
 * order ==, !=, <, >=, >, <=. */
static VmOpcode changed(VmOpcode opcode, Change change)
{
    if (opcode < (change == NEGATE ? JAVA_IF_ICMPEQ : JAVA_IF_ICMPLT) || opcode > JAVA_IF_ICMPLE)
        return JAVA_NOP;
    return change == NEGATE ? JAVA_IF_ICMPEQ + ((opcode - JAVA_IF_ICMPEQ) ^ 1)
                            : JAVA_IF_ICMPLT + JAVA_IF_ICMPLE - opcode;
}

static size_t list_mutations(const VmCoverage *coverage, Change change, Mutation *mutations)
{
    size_t count = 0;
    for (size_t number = 0; number < coverage->method_count; number++) {
        const VmCoveredMethod *method = &coverage->methods[number];
        for (int32_t index = 0; index < method->branch_count; index++) {
            const VmBranch *branch = &method->branches[index];
            VmOpcode opcode = method->member->code->bytes[branch->offset];
            if (changed(opcode, change) != JAVA_NOP)
                mutations[count++] = (Mutation){method, branch, opcode, changed(opcode, change)};
        }
    }
    return count;
}

/* The start of a Fisher-Yates shuffle, so a larger count begins with the same mutations. */
Mutation *mutations_choose(const VmCoverage *coverage, Change change, uint64_t seed, size_t *count)
{
    Mutation *all = calloc(coverage->counter_count + 1, sizeof *all);
    size_t total = all ? list_mutations(coverage, change, all) : 0;
    if (*count > total)
        *count = total;
    for (size_t index = 0; index < *count; index++) {
        Mutation *other = &all[index + (size_t)random_below(&seed, (int64_t)(total - index))];
        Mutation chosen = *other;
        *other = all[index];
        all[index] = chosen;
    }
    return all;
}

/* ---- Writing ---- */

typedef struct {
    const VmSuite *suite;
    const Mutation *mutation;
} Mutant;

/* A method's bytecode lies inside the bytes of its class file. */
static bool add_file(Archive *archive, const char *name, const MidpResource *file,
                     const Mutation *mutation)
{
    char *bytes = malloc(file->size + 1);
    if (bytes && file->size > 0)
        memcpy(bytes, file->bytes, file->size);
    if (bytes && mutation) {
        uintptr_t place = (uintptr_t)mutation->method->member->code->bytes +
                          (uintptr_t)mutation->branch->offset - (uintptr_t)file->bytes;
        if (place < file->size)
            bytes[place] = (char)mutation->wrong;
    }
    return archive_add(archive, name, bytes, file->size);
}

static bool add_files(Archive *archive, void *context)
{
    const Mutant *mutant = context;
    for (const MidpResource *file = mutant->suite->resources; file->name; file++)
        if (!add_file(archive, file->name + strlen("/"), file, NULL))
            return false;
    for (const MidpResource *file = mutant->suite->classes; file->name; file++)
        if (!add_file(archive, path_of("%s.class", file->name).text, file, mutant->mutation))
            return false;
    return true;
}

bool mutant_write(const VmSuite *suite, const Mutation *mutation, const char *path)
{
    size_t size;
    char *bytes = archive_make(PROGRAM, path, add_files, &(Mutant){suite, mutation}, &size);
    bool is_written = bytes && midp_whole_file_write(PROGRAM, path, bytes, size);
    free(bytes);
    return is_written;
}
