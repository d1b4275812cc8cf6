#include "class_writer.h"

#include "vm/classfile/classfile.h"
#include "vm/classfile/opcodes.h"
#include "vm/library/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Version 45.3 is Java 1.1's, which every compiler reads. */
enum { MAJOR_VERSION = 45, MINOR_VERSION = 3 };

/* The constant pool comes first in the file, but is known only once the rest has been written. A
 * constant that is used twice is simply written twice. */
typedef struct {
    FILE *pool, *body;
    uint32_t next_constant;
} Writer;

static void put(FILE *file, int size, uint64_t value)
{
    while (size-- > 0)
        fputc((int)(value >> 8 * size & 0xFF), file);
}

/* Each of these adds a constant to the pool, and returns its index. */

static uint32_t add_number(Writer *writer, VmConstantKind kind, int size, uint64_t value)
{
    uint32_t index = writer->next_constant;
    put(writer->pool, 1, kind);
    put(writer->pool, size, value);
    writer->next_constant += kind == VM_CONSTANT_LONG ? 2 : 1;
    return index;
}

static uint32_t add_part_of_text(Writer *writer, const char *text, size_t length)
{
    uint32_t index = add_number(writer, VM_CONSTANT_TEXT, 2, length);
    fwrite(text, 1, length, writer->pool);
    return index;
}

static uint32_t add_text(Writer *writer, const char *text)
{
    return add_part_of_text(writer, text, strlen(text));
}

/* The name ends at a space, as in a list of exceptions. */
static uint32_t add_class(Writer *writer, const char *name)
{
    uint32_t text = add_part_of_text(writer, name, strcspn(name, " "));
    return add_number(writer, VM_CONSTANT_CLASS, 2, text);
}

static uint32_t add_value(Writer *writer, const VmConstant *value)
{
    if (value->kind == VM_CONSTANT_STRING)
        return add_number(writer, value->kind, 2, add_text(writer, value->text));
    return add_number(writer, value->kind, value->kind == VM_CONSTANT_LONG ? 8 : 4,
                      (uint64_t)value->number);
}

static void begin_attribute(Writer *writer, const char *name, size_t size)
{
    put(writer->body, 2, add_text(writer, name));
    put(writer->body, 4, size);
}

/* Every body is `throw null`. */
static void write_code(Writer *writer, const VmMember *method)
{
    static const uint8_t code[] = {JAVA_ACONST_NULL, JAVA_ATHROW};
    begin_attribute(writer, "Code", 12 + sizeof code);
    put(writer->body, 2, 1); /* the stack's depth */
    put(writer->body, 2, (uint64_t)vm_argument_slots(method->descriptor) + 1);
    put(writer->body, 4, sizeof code);
    fwrite(code, 1, sizeof code, writer->body);
    put(writer->body, 4, 0); /* no catches, and no attributes */
}

static void write_exceptions(Writer *writer, const char *names)
{
    size_t count = 1;
    for (const char *letter = names; *letter; letter++)
        count += *letter == ' ';
    begin_attribute(writer, "Exceptions", 2 + 2 * count);
    put(writer->body, 2, count);
    for (; count > 0; count--, names += strcspn(names, " ") + 1)
        put(writer->body, 2, add_class(writer, names));
}

static void write_member(Writer *writer, const VmMember *member)
{
    bool has_value = member->constant.kind != VM_CONSTANT_NONE;
    bool has_code = vm_member_is_method(member) && !(member->access & VM_ABSTRACT);
    put(writer->body, 2, member->access & ~(uint32_t)VM_NATIVE);
    put(writer->body, 2, add_text(writer, member->name));
    put(writer->body, 2, add_text(writer, member->descriptor));
    put(writer->body, 2, (uint64_t)has_value + has_code + (member->throws != NULL));
    if (has_value) {
        begin_attribute(writer, "ConstantValue", 2);
        put(writer->body, 2, add_value(writer, &member->constant));
    }
    if (has_code)
        write_code(writer, member);
    if (member->throws)
        write_exceptions(writer, member->throws);
}

static bool is_listed(const VmMember *member, bool among_methods)
{
    return member->access & (VM_PUBLIC | VM_PROTECTED) &&
           vm_member_is_method(member) == among_methods;
}

static void write_members(Writer *writer, const VmMember *members, bool methods)
{
    size_t count = 0;
    for (const VmMember *member = members; member && member->name; member++)
        count += is_listed(member, methods);
    put(writer->body, 2, count);
    for (const VmMember *member = members; member && member->name; member++)
        if (is_listed(member, methods))
            write_member(writer, member);
}

static void write_parents(Writer *writer, const VmDeclaration *class)
{
    const VmDeclaration *super = class;
    do
        super = super->super_name ? vm_find_on_any_device(super->super_name) : NULL;
    while (super && super->access & VM_HIDDEN);
    put(writer->body, 2, super ? add_class(writer, super->name) : 0);

    size_t count = 0;
    while (class->interfaces && class->interfaces[count])
        count++;
    put(writer->body, 2, count);
    for (size_t index = 0; index < count; index++)
        put(writer->body, 2, add_class(writer, class->interfaces[index]));
}

static void write_class(Writer *writer, const VmDeclaration *class)
{
    put(writer->pool, 4, 0xCAFEBABE);
    put(writer->pool, 2, MINOR_VERSION);
    put(writer->pool, 2, MAJOR_VERSION);
    put(writer->pool, 2, 0); /* the count of constants, for now */

    put(writer->body, 2, class->access);
    put(writer->body, 2, add_class(writer, class->name));
    write_parents(writer, class);
    write_members(writer, class->members, false);
    write_members(writer, class->members, true);
    put(writer->body, 2, 0); /* no attributes */
}

/* Whether the stream was opened, and took all that was written to it. */
static bool close_stream(FILE *stream)
{
    bool is_whole = stream && !ferror(stream);
    return stream && fclose(stream) == 0 && is_whole;
}

char *class_file_of(const VmDeclaration *class, size_t *size)
{
    enum { COUNT_OFFSET = 8 };
    char *file = NULL, *body = NULL;
    size_t body_size = 0;
    Writer writer = {open_memstream(&file, size), open_memstream(&body, &body_size), 1};
    if (writer.pool && writer.body)
        write_class(&writer, class);
    bool has_body = close_stream(writer.body);
    if (has_body && writer.pool)
        fwrite(body, 1, body_size, writer.pool);
    free(body);
    if (!close_stream(writer.pool) || !has_body) {
        free(file);
        return NULL;
    }
    file[COUNT_OFFSET] = (char)(writer.next_constant >> 8);
    file[COUNT_OFFSET + 1] = (char)writer.next_constant;
    return file;
}
