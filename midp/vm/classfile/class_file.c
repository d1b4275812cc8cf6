/* Reads a class file. The first fault is remembered and every later read gives zeros, so the
 * reading itself needs few checks. */
#include "vm/classfile/classfile.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { OLDEST_VERSION = 45, NEWEST_VERSION = 52, MAX_MEMBERS = 8192, MAX_CODE_LENGTH = 65535 };

typedef struct {
    const uint8_t *at, *end;
    MidpArena *arena;
    VmDeclaration *class;
    VmProblem *problem;
    bool has_failed;
} Reader;

bool vm_problem(VmProblem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return false;
}

/* Returns false if this or any earlier check has failed. */
static bool require(Reader *reader, bool condition, const char *fault)
{
    if (!condition && !reader->has_failed)
        vm_problem(reader->problem, "%s", fault);
    reader->has_failed |= !condition;
    return !reader->has_failed;
}

static const uint8_t *read_bytes(Reader *reader, size_t count)
{
    if (!require(reader, count <= (size_t)(reader->end - reader->at), "it is cut short"))
        return NULL;
    reader->at += count;
    return reader->at - count;
}

static uint64_t read_number(Reader *reader, size_t size)
{
    const uint8_t *bytes = read_bytes(reader, size);
    uint64_t number = 0;
    for (size_t index = 0; bytes && index < size; index++)
        number = number << 8 | bytes[index];
    return number;
}

static uint16_t read_short(Reader *reader)
{
    return (uint16_t)read_number(reader, 2);
}

/* An element takes at least a byte of the file, so a count beyond the bytes left is refused. */
static void *allocate(Reader *reader, size_t count, size_t size)
{
    if (!require(reader, count <= (size_t)(reader->end - reader->at) + 2, "it is cut short"))
        return NULL;
    void *memory = midp_arena_allocate(reader->arena, count + 1, size);
    return require(reader, memory, "there is no memory left for classes") ? memory : NULL;
}

/* ---- The constant pool ---- */

static const VmConstant *constant_at(Reader *reader, int64_t index, VmConstantKind kind)
{
    static const VmConstant harmless = {.text = "", .name = "", .descriptor = ""};
    const VmDeclaration *class = reader->class;
    bool is_good = index < class->constant_count && class->constants[index].kind == kind;
    return require(reader, is_good, "a constant is missing, or of the wrong kind")
               ? &class->constants[index]
               : &harmless;
}

static const char *read_text(Reader *reader, VmConstantKind kind)
{
    return constant_at(reader, read_short(reader), kind)->text;
}

static void read_constant(Reader *reader, VmConstant *constant)
{
    static const uint8_t sizes[] = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4};
    uint64_t kind = read_number(reader, 1);
    if (!require(reader, kind < sizeof sizes && sizes[kind],
                 "it has a constant of an unknown kind"))
        return;
    constant->kind = (VmConstantKind)kind;
    constant->number = (int64_t)read_number(reader, sizes[kind]);
    if (kind == VM_CONSTANT_INT)
        constant->number = (int32_t)constant->number;
    if (kind != VM_CONSTANT_TEXT)
        return;
    size_t length = (size_t)constant->number;
    char *text = allocate(reader, length, 1);
    const uint8_t *bytes = read_bytes(reader, length);
    if (text && bytes && require(reader, !memchr(bytes, 0, length), "a text has a zero byte in it"))
        constant->text = memcpy(text, bytes, length);
}

static void fill_in_texts(Reader *reader, VmConstant *constant)
{
    if (constant->kind == VM_CONSTANT_CLASS || constant->kind == VM_CONSTANT_STRING)
        constant->text = constant_at(reader, constant->number, VM_CONSTANT_TEXT)->text;
    if (constant->kind == VM_CONSTANT_CLASS)
        require(reader, vm_is_class_name(constant->text), "a class has an illegal name");
    if (constant->kind == VM_CONSTANT_NAME_AND_TYPE) {
        constant->name = constant_at(reader, constant->number >> 16, VM_CONSTANT_TEXT)->text;
        constant->descriptor =
            constant_at(reader, constant->number & 0xFFFF, VM_CONSTANT_TEXT)->text;
    }
}

static void check_member(Reader *reader, const char *name, const char *descriptor, bool is_method)
{
    require(reader, name[0] && strnlen(name, VM_MAX_NAME_LENGTH) < VM_MAX_NAME_LENGTH,
            "a member has an illegal name");
    bool is_good =
        is_method ? vm_is_method_descriptor(descriptor) : vm_is_field_descriptor(descriptor);
    if (require(reader, is_good, "a member has an illegal descriptor") && is_method &&
        name[0] == '<')
        require(reader,
                (strcmp(name, "<init>") == 0 && *vm_result_type(descriptor) == 'V') ||
                    (strcmp(name, "<clinit>") == 0 && strcmp(descriptor, "()V") == 0),
                "a method has an illegal name");
}

static void fill_in_member(Reader *reader, VmConstant *constant)
{
    if (constant->kind < VM_CONSTANT_FIELD || constant->kind > VM_CONSTANT_INTERFACE_METHOD)
        return;
    const VmConstant *pair =
        constant_at(reader, constant->number & 0xFFFF, VM_CONSTANT_NAME_AND_TYPE);
    constant->text = constant_at(reader, constant->number >> 16, VM_CONSTANT_CLASS)->text;
    constant->name = pair->name;
    constant->descriptor = pair->descriptor;
    check_member(reader, pair->name, pair->descriptor, constant->kind != VM_CONSTANT_FIELD);
}

static void read_constants(Reader *reader)
{
    int32_t count = read_short(reader);
    VmConstant *constants = allocate(reader, (size_t)count, sizeof *constants);
    if (!constants)
        return;
    reader->class->constants = constants;
    reader->class->constant_count = count;
    for (int32_t index = 1; index < count && !reader->has_failed; index++) {
        read_constant(reader, &constants[index]);
        index += constants[index].kind == VM_CONSTANT_LONG ||
                 constants[index].kind == VM_CONSTANT_DOUBLE;
    }
    for (int32_t index = 1; index < count && !reader->has_failed; index++)
        fill_in_texts(reader, &constants[index]);
    for (int32_t index = 1; index < count && !reader->has_failed; index++)
        fill_in_member(reader, &constants[index]);
}

/* ---- Attributes ---- */

/* Calls `read` for the first attribute of that name, with only its bytes to read. */
static void read_attributes(Reader *reader, const char *wanted, void (*read)(Reader *, void *),
                            void *owner)
{
    for (int32_t left = read_short(reader); left > 0 && !reader->has_failed; left--) {
        const char *name = read_text(reader, VM_CONSTANT_TEXT);
        const uint8_t *start = read_bytes(reader, read_number(reader, 4));
        if (!start || !wanted || strcmp(name, wanted) != 0)
            continue;
        Reader inside = *reader;
        inside.at = start;
        inside.end = reader->at;
        read(&inside, owner);
        reader->has_failed |= inside.has_failed;
        wanted = NULL;
    }
}

static void read_lines(Reader *reader, void *owner)
{
    VmCode *code = owner;
    int32_t count = read_short(reader);
    VmLine *lines = allocate(reader, (size_t)count, sizeof *lines);
    code->lines = lines;
    for (; lines && code->line_count < count; code->line_count++) {
        lines[code->line_count].offset = read_short(reader);
        lines[code->line_count].line = read_short(reader);
    }
}

static void note_variable_table(Reader *reader, void *owner)
{
    VmCode *code = owner;
    code->variable_table = reader->at;
    code->variable_table_size = (size_t)(reader->end - reader->at);
}

static void read_catch(Reader *reader, VmCatch *catch)
{
    catch->start = read_short(reader);
    catch->end = read_short(reader);
    catch->handler = read_short(reader);
    int32_t index = read_short(reader);
    catch->class_name = index ? constant_at(reader, index, VM_CONSTANT_CLASS)->text : NULL;
}

static void read_code(Reader *reader, void *owner)
{
    VmCode *code = allocate(reader, 0, sizeof *code);
    if (!code)
        return;
    ((VmMember *)owner)->code = code;
    code->max_stack = read_short(reader);
    code->max_locals = read_short(reader);
    uint64_t length = read_number(reader, 4);
    require(reader, length > 0 && length <= MAX_CODE_LENGTH,
            "a method's code is empty or too long");
    code->bytes = read_bytes(reader, length);
    code->length = (int32_t)(length & MAX_CODE_LENGTH);

    code->catch_count = read_short(reader);
    VmCatch *catches = allocate(reader, (size_t)code->catch_count, sizeof *catches);
    for (int32_t index = 0; catches && index < code->catch_count; index++)
        read_catch(reader, &catches[index]);
    code->catches = catches;
    Reader again = *reader;
    read_attributes(reader, "LineNumberTable", read_lines, code);
    if (!reader->has_failed)
        read_attributes(&again, "LocalVariableTable", note_variable_table, code);
}

static VmConstantKind constant_kind_of(const char *type)
{
    if (vm_type_is_reference(type))
        return VM_CONSTANT_STRING;
    if (*type == 'F' || *type == 'D')
        return *type == 'F' ? VM_CONSTANT_FLOAT : VM_CONSTANT_DOUBLE;
    return *type == 'J' ? VM_CONSTANT_LONG : VM_CONSTANT_INT;
}

static void read_constant_value(Reader *reader, void *owner)
{
    VmMember *field = owner;
    if (!(field->access & VM_STATIC))
        return;
    require(reader,
            !vm_type_is_reference(field->descriptor) ||
                strcmp(field->descriptor, "Ljava/lang/String;") == 0,
            "a field cannot have a constant of that type");
    field->constant = *constant_at(reader, read_short(reader), constant_kind_of(field->descriptor));
}

static void read_source_file(Reader *reader, void *owner)
{
    ((VmDeclaration *)owner)->source_file = read_text(reader, VM_CONSTANT_TEXT);
}

/* ---- The class ---- */

static void check_method(Reader *reader, VmMember *method)
{
    if (strcmp(method->name, "<clinit>") == 0)
        method->access = VM_PRIVATE | VM_STATIC;
    require(reader, !method->code == ((method->access & (VM_ABSTRACT | VM_NATIVE)) != 0),
            "a method lacks its code, or has code that it should not");
    require(reader,
            strcmp(method->name, "<init>") != 0 || (method->code && !(method->access & VM_STATIC)),
            "a constructor is static or abstract");
}

static void read_member(Reader *reader, VmMember *member, bool is_method)
{
    member->access = read_short(reader);
    member->name = read_text(reader, VM_CONSTANT_TEXT);
    member->descriptor = read_text(reader, VM_CONSTANT_TEXT);
    check_member(reader, member->name, member->descriptor, is_method);
    read_attributes(reader, is_method ? "Code" : "ConstantValue",
                    is_method ? read_code : read_constant_value, member);
    if (is_method)
        check_method(reader, member);
    require(reader,
            !(reader->class->access & VM_INTERFACE) || member->access & VM_STATIC ||
                (is_method && !member->code),
            "an interface has an instance field, or a method with code");
}

/* The fields come first, and the file says how many methods follow only after them. */
static void read_members(Reader *reader)
{
    VmMember *members = NULL;
    size_t total = 0;
    for (int pass = 0; pass < 2; pass++) {
        size_t count = read_short(reader);
        require(reader, total + count <= MAX_MEMBERS, "it has more than 8192 members");
        VmMember *grown = midp_arena_allocate(reader->arena, total + count + 1, sizeof *grown);
        if (!require(reader, grown, "there is no memory left for classes") || !grown)
            return;
        members = members ? memcpy(grown, members, total * sizeof *grown) : grown;
        for (; count > 0 && !reader->has_failed; count--)
            read_member(reader, &members[total++], pass == 1);
    }
    reader->class->members = members;
}

static const char *read_class_name(Reader *reader)
{
    const char *name = read_text(reader, VM_CONSTANT_CLASS);
    require(reader, name[0] != '[', "an array stands where a class should");
    return name;
}

bool vm_class_file_read(const uint8_t *bytes, size_t size, MidpArena *arena,
                        VmDeclaration *declaration, VmProblem *problem)
{
    Reader *reader = &(Reader){bytes, bytes + size, arena, declaration, problem, false};
    *declaration = (VmDeclaration){.name = NULL};
    require(reader, read_number(reader, 4) == 0xCAFEBABE, "it is not a class file");
    int32_t version = (uint16_t)read_number(reader, 4);
    if (!reader->has_failed && (version < OLDEST_VERSION || version > NEWEST_VERSION))
        return vm_problem(problem, "its format is version %d; compile it for CLDC or Java 1.3",
                          version);

    read_constants(reader);
    declaration->access = read_short(reader);
    declaration->name = read_class_name(reader);
    declaration->super_name = read_class_name(reader);
    size_t count = read_short(reader);
    const char **interfaces = allocate(reader, count, sizeof *interfaces);
    for (size_t index = 0; interfaces && index < count; index++)
        interfaces[index] = read_class_name(reader);
    declaration->interfaces = interfaces;
    read_members(reader);
    read_attributes(reader, "SourceFile", read_source_file, declaration);
    return require(reader, reader->at == reader->end, "it has bytes after its end");
}
