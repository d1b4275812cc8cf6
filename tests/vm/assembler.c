/* The text is read twice: first to learn where the labels are. */
#include "vm/assembler.h"

#include "support/suite.h"
#include "vm/class_writer.h"
#include "vm/classfile/classfile.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_CLASSES = 4096, MAX_LABELS = 256, NOT_PUBLIC = 1 << 16 };

typedef struct {
    char name[16];
    int method, offset;
} Label;

typedef struct {
    char *rest;
    ClassWriter class;
    MidpResource *classes;
    int class_count, method_count, label_count, access;
    bool knows_labels;
    Label labels[MAX_LABELS];
} Assembler;

/* Empty at the end. */
static const char *word(Assembler *assembler)
{
    char *start = assembler->rest + strspn(assembler->rest, " ");
    assembler->rest = start + strcspn(start, " ");
    if (*assembler->rest)
        *assembler->rest++ = '\0';
    return start;
}

static int64_t number(Assembler *assembler)
{
    return strtoll(word(assembler), NULL, 0);
}

/* ---- Labels ---- */

static void define_label(Assembler *assembler, const char *name)
{
    if (assembler->knows_labels)
        return;
    ck_assert(assembler->label_count < MAX_LABELS && strlen(name) < sizeof(Label){0}.name);
    Label *label = &assembler->labels[assembler->label_count++];
    *label = (Label){.method = assembler->method_count, .offset = assembler->class.code.size};
    memcpy(label->name, name, strlen(name) - 1);
}

static int64_t distance(Assembler *assembler, int from)
{
    const char *name = word(assembler);
    if (strchr("+-", name[0]))
        return strtoll(name, NULL, 0);
    for (const Label *label = assembler->labels; label < assembler->labels + assembler->label_count;
         label++)
        if (label->method == assembler->method_count && strcmp(label->name, name) == 0)
            return label->offset - from;
    ck_assert_msg(!assembler->knows_labels, "there is no label %s", name);
    return 0;
}

/* ---- Instructions ---- */

static int opcode_named(const char *name)
{
    static const char letters[] = "ilfda";
    const char *digit = strchr(name, '_'), *letter = strchr(letters, name[0]);
    bool is_load = strncmp(name + 1, "load_", 5) == 0;
    if (digit && letter && (is_load || strncmp(name + 1, "store_", 6) == 0))
        return (is_load ? JAVA_ILOAD_0 : JAVA_ISTORE_0) + 4 * (int)(letter - letters) + digit[1] -
               '0';
    for (int opcode = 0; opcode < JAVA_OPCODE_COUNT; opcode++)
        if (strcasecmp(vm_opcode_name((VmOpcode)opcode), name) == 0)
            return opcode;
    ck_abort_msg("there is no instruction %s", name);
    return JAVA_NOP;
}

static int add_literal(Assembler *assembler, bool is_long)
{
    const char *text = word(assembler);
    if (text[0] == '\'')
        return add_named(&assembler->class, VM_CONSTANT_STRING, text + 1);
    int kind = (is_long ? VM_CONSTANT_LONG : VM_CONSTANT_INT) + (strcmp(text, "float") == 0);
    return add_number(&assembler->class, (VmConstantKind)kind, is_long ? 8 : 4,
                      strtoll(text, NULL, 0));
}

static void put_member(Assembler *assembler, int opcode)
{
    VmConstantKind kind = opcode <= JAVA_PUTFIELD          ? VM_CONSTANT_FIELD
                          : opcode == JAVA_INVOKEINTERFACE ? VM_CONSTANT_INTERFACE_METHOD
                                                           : VM_CONSTANT_METHOD;
    const char *owner = word(assembler), *name = word(assembler), *descriptor = word(assembler);
    put(&assembler->class.code, 2, add_reference(&assembler->class, kind, owner, name, descriptor));
    put(&assembler->class.code, opcode == JAVA_INVOKEINTERFACE ? 2 : 0, 1 << 8);
}

static void put_switch(Assembler *assembler, bool is_table)
{
    Part *code = &assembler->class.code;
    int from = code->size - 1;
    put(code, -code->size & 3, 0);
    put(code, 4, distance(assembler, from));
    int64_t low = is_table ? number(assembler) : 0, count = number(assembler);
    put(code, is_table ? 4 : 0, low);
    put(code, 4, is_table ? low + count - 1 : count);
    for (; count > 0; count--) {
        if (!is_table)
            put(code, 4, number(assembler));
        put(code, 4, distance(assembler, from));
    }
}

static int count_of_numbers(int opcode)
{
    if (opcode == JAVA_IINC)
        return 2;
    return opcode == JAVA_BIPUSH || opcode == JAVA_SIPUSH || opcode == JAVA_RET ||
           opcode == JAVA_NEWARRAY || opcode == JAVA_MULTIANEWARRAY ||
           (JAVA_ILOAD <= opcode && opcode <= JAVA_ALOAD) ||
           (JAVA_ISTORE <= opcode && opcode <= JAVA_ASTORE);
}

static void put_instruction(Assembler *assembler, int opcode)
{
    Part *code = &assembler->class.code;
    int size = opcode == JAVA_WIDE || opcode == JAVA_SIPUSH ? 2 : 1;
    put(code, 1, opcode);
    if (opcode == JAVA_WIDE) {
        opcode = opcode_named(word(assembler));
        put(code, 1, opcode);
    }
    if (JAVA_LDC <= opcode && opcode <= JAVA_LDC2_W)
        put(code, opcode == JAVA_LDC ? 1 : 2, add_literal(assembler, opcode == JAVA_LDC2_W));
    else if ((JAVA_IFEQ <= opcode && opcode <= JAVA_JSR) || opcode >= JAVA_IFNULL)
        put(code, opcode >= JAVA_GOTO_W ? 4 : 2, distance(assembler, code->size - 1));
    else if (opcode == JAVA_TABLESWITCH || opcode == JAVA_LOOKUPSWITCH)
        put_switch(assembler, opcode == JAVA_TABLESWITCH);
    else if (JAVA_GETSTATIC <= opcode && opcode <= JAVA_INVOKEINTERFACE)
        put_member(assembler, opcode);
    else if (opcode == JAVA_NEW || opcode == JAVA_ANEWARRAY || opcode == JAVA_CHECKCAST ||
             opcode == JAVA_INSTANCEOF || opcode == JAVA_MULTIANEWARRAY)
        put(code, 2, add_named(&assembler->class, VM_CONSTANT_CLASS, word(assembler)));
    for (int count = count_of_numbers(opcode); count > 0; count--)
        put(code, size, number(assembler));
}

/* ---- Declarations ---- */

static int access_named(const char *name)
{
    static const struct {
        const char *name;
        int access;
    } flags[] = {{"private", VM_PRIVATE},
                 {"package", NOT_PUBLIC},
                 {"static", VM_STATIC},
                 {"final", VM_FINAL},
                 {"native", VM_NATIVE},
                 {"abstract", VM_ABSTRACT},
                 {"synchronized", VM_SYNCHRONIZED},
                 {"interface", VM_INTERFACE | VM_ABSTRACT}};
    for (int index = 0; index < COUNT(flags); index++)
        if (strcmp(flags[index].name, name) == 0)
            return flags[index].access;
    return 0;
}

static void finish_class(Assembler *assembler)
{
    if (assembler->class.name && assembler->class_count < MAX_CLASSES)
        assembler->classes[assembler->class_count++] = end_class(&assembler->class);
    assembler->class.name = NULL;
}

static void declare(Assembler *assembler, const char *kind)
{
    int access =
        assembler->access | (assembler->access & (VM_PRIVATE | NOT_PUBLIC) ? 0 : VM_PUBLIC);
    const char *name = word(assembler);
    assembler->access = 0;
    assembler->method_count++;
    if (strcmp(kind, "class") == 0) {
        finish_class(assembler);
        begin_class(&assembler->class, access, name);
    } else {
        begin_member(&assembler->class, access, name, word(assembler), strcmp(kind, "method") == 0);
    }
}

static void put_catch(Assembler *assembler)
{
    ClassWriter *class = &assembler->class;
    for (int index = 0; index < 3; index++)
        put(&class->catches, 2, distance(assembler, 0));
    const char *name = word(assembler);
    put(&class->catches, 2,
        strcmp(name, "any") == 0 ? 0 : add_named(class, VM_CONSTANT_CLASS, name));
    class->catches.count++;
}

static void take(Assembler *assembler, const char *first)
{
    ClassWriter *class = &assembler->class;
    if (first[strlen(first) - 1] == ':') {
        define_label(assembler, first);
    } else if (access_named(first)) {
        assembler->access |= access_named(first);
    } else if (strcmp(first, "class") == 0 || strcmp(first, "field") == 0 ||
               strcmp(first, "method") == 0) {
        declare(assembler, first);
    } else if (strcmp(first, "extends") == 0) {
        class->super_name = word(assembler);
    } else if (strcmp(first, "implements") == 0) {
        put(&class->interfaces, 2, add_named(class, VM_CONSTANT_CLASS, word(assembler)));
        class->interfaces.count++;
    } else if (strcmp(first, "stack") == 0) {
        class->max_stack = (int)number(assembler);
    } else if (strcmp(first, "locals") == 0) {
        class->max_locals = (int)number(assembler);
    } else if (strcmp(first, "catch") == 0) {
        put_catch(assembler);
    } else if (strcmp(first, "line") == 0) {
        put(&class->lines, 2, class->code.size);
        put(&class->lines, 2, number(assembler));
        class->lines.count++;
    } else if (strcmp(first, "byte") == 0) {
        put(&class->code, 1, number(assembler));
    } else {
        put_instruction(assembler, opcode_named(first));
    }
}

static MidpResource *read_source(Assembler *assembler, const char *source)
{
    char *copy = assembler->rest = strdup(source);
    assembler->classes = calloc(MAX_CLASSES + 1, sizeof(MidpResource));
    if (!copy || !assembler->classes)
        abort();
    assembler->class_count = assembler->method_count = 0;
    for (const char *first = word(assembler); *first; first = word(assembler))
        take(assembler, first);
    finish_class(assembler);
    free(copy);
    return assembler->classes;
}

MidpResource *assemble(const char *source)
{
    static Assembler assembler;
    assembler.label_count = 0;
    assembler.knows_labels = false;
    free_classes(read_source(&assembler, source));
    assembler.knows_labels = true;
    return read_source(&assembler, source);
}

void free_classes(MidpResource *classes)
{
    for (MidpResource *class = classes; class->name; class ++) {
        free((void *)class->name);
        free((void *)class->bytes);
    }
    free(classes);
}
