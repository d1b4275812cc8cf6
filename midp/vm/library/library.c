#include "vm/library/library.h"

#include <string.h>

/* The parts of the table: X(object) is vm_object_classes. */
#define PARTS(X)                                                                                   \
    X(object)                                                                                      \
    X(throwable)                                                                                   \
    X(system)                                                                                      \
    X(thread)                                                                                      \
    X(string)                                                                                      \
    X(string_buffer)                                                                               \
    X(wrappers)                                                                                    \
    X(math)                                                                                        \
    X(enumeration)                                                                                 \
    X(vector)                                                                                      \
    X(vector_enumerator)                                                                           \
    X(stack)                                                                                       \
    X(hashtable)                                                                                   \
    X(random)                                                                                      \
    X(date)                                                                                        \
    X(time_zone)                                                                                   \
    X(calendar)                                                                                    \
    X(timer)                                                                                       \
    X(stream)                                                                                      \
    X(byte_array_input)                                                                            \
    X(byte_array_output)                                                                           \
    X(data_input)                                                                                  \
    X(data_output)                                                                                 \
    X(reader)                                                                                      \
    X(writer)                                                                                      \
    X(print_stream)                                                                                \
    X(connector)                                                                                   \
    X(graphics)                                                                                    \
    X(image)                                                                                       \
    X(font)                                                                                        \
    X(canvas)                                                                                      \
    X(display)                                                                                     \
    X(displayable)                                                                                 \
    X(screen)                                                                                      \
    X(alert)                                                                                       \
    X(item)                                                                                        \
    X(form)                                                                                        \
    X(choice)                                                                                      \
    X(text_field)                                                                                  \
    X(record_store)                                                                                \
    X(record_enumeration)                                                                          \
    X(midlet)

#define DECLARE(part) extern const VmDeclaration vm_##part##_classes[];
#define LIST(part) vm_##part##_classes,
PARTS(DECLARE)
static const VmDeclaration *const parts[] = {PARTS(LIST) NULL};

MidpStatus vm_do_nothing(VmCall *call)
{
    (void)call;
    return MIDP_OK;
}

const VmDeclaration *vm_library_find(const char *name)
{
    for (const VmDeclaration *const *part = parts; *part; part++)
        for (const VmDeclaration *class = *part; class->name; class ++)
            if (strcmp(class->name, name) == 0)
                return class;
    return NULL;
}

const VmDeclaration *vm_library_at(size_t index)
{
    for (const VmDeclaration *const *part = parts; *part; part++)
        for (const VmDeclaration *class = *part; class->name; class ++)
            if (index-- == 0)
                return class;
    return NULL;
}
