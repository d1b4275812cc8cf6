#include "vm/class_writer.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

void put(Part *part, int size, int64_t number)
{
    if (part->size + size > (int)sizeof part->at)
        ck_abort_msg("the class is too large for the assembler");
    while (size-- > 0)
        part->at[part->size++] = (uint8_t)((uint64_t)number >> 8 * size);
}

static void put_part(Part *whole, int count_size, int count, Part *part)
{
    put(whole, count_size, count);
    for (int index = 0; index < part->size; index++)
        put(whole, 1, part->at[index]);
    part->size = part->count = 0;
}

int add_number(ClassWriter *class, VmConstantKind kind, int size, int64_t number)
{
    int index = class->constants.count + 1;
    put(&class->constants, 1, kind);
    put(&class->constants, size, number);
    class->constants.count += size == 8 ? 2 : 1;
    return index;
}

static int add_text(ClassWriter *class, const char *text)
{
    int index = add_number(class, VM_CONSTANT_TEXT, 2, (int64_t)strlen(text));
    while (*text)
        put(&class->constants, 1, *text++);
    return index;
}

int add_named(ClassWriter *class, VmConstantKind kind, const char *text)
{
    return add_number(class, kind, 2, add_text(class, text));
}

int add_reference(ClassWriter *class, VmConstantKind kind, const char *owner, const char *name,
                  const char *descriptor)
{
    int name_index = add_text(class, name), descriptor_index = add_text(class, descriptor);
    int pair = add_number(class, VM_CONSTANT_NAME_AND_TYPE, 4, name_index << 16 | descriptor_index);
    return add_number(class, kind, 4, add_named(class, VM_CONSTANT_CLASS, owner) << 16 | pair);
}

void begin_class(ClassWriter *class, int access, const char *name)
{
    class->name = name;
    class->super_name = "java/lang/Object";
    class->access = access;
}

static void end_code(ClassWriter *class)
{
    Part *methods = &class->methods;
    if (!class->has_code)
        return;
    put(methods, 2, add_text(class, "Code"));
    put(methods, 4, 20 + class->code.size + class->catches.size + class->lines.size);
    put(methods, 2, class->max_stack);
    put(methods, 2, class->max_locals);
    put_part(methods, 4, class->code.size, &class->code);
    put_part(methods, 2, class->catches.count, &class->catches);
    put(methods, 2, 1);
    put(methods, 2, add_text(class, "LineNumberTable"));
    put(methods, 4, 2 + class->lines.size);
    put_part(methods, 2, class->lines.count, &class->lines);
    class->has_code = false;
}

void begin_member(ClassWriter *class, int access, const char *name, const char *descriptor,
                  bool is_method)
{
    Part *members = is_method ? &class->methods : &class->fields;
    end_code(class);
    class->has_code = is_method && !(access & (VM_ABSTRACT | VM_NATIVE));
    class->max_stack = class->max_locals = 8;
    members->count++;
    put(members, 2, access);
    put(members, 2, add_text(class, name));
    put(members, 2, add_text(class, descriptor));
    put(members, 2, class->has_code);
}

MidpResource end_class(ClassWriter *class)
{
    static Part file;
    end_code(class);
    int name = add_named(class, VM_CONSTANT_CLASS, class->name);
    int super_name = add_named(class, VM_CONSTANT_CLASS, class->super_name);
    int attribute = add_text(class, "SourceFile"), source_file = add_text(class, "Game.java");
    file.size = 0;
    put(&file, 4, 0xCAFEBABE);
    put(&file, 4, 3 << 16 | 45);
    put_part(&file, 2, class->constants.count + 1, &class->constants);
    put(&file, 2, class->access);
    put(&file, 2, name);
    put(&file, 2, super_name);
    put_part(&file, 2, class->interfaces.count, &class->interfaces);
    put_part(&file, 2, class->fields.count, &class->fields);
    put_part(&file, 2, class->methods.count, &class->methods);
    put(&file, 2, 1);
    put(&file, 2, attribute);
    put(&file, 4, 2);
    put(&file, 2, source_file);

    uint8_t *bytes = malloc((size_t)file.size);
    if (!bytes)
        abort();
    return (MidpResource){.name = strdup(class->name),
                          .bytes = memcpy(bytes, file.at, (size_t)file.size),
                          .size = (size_t)file.size};
}
