/* How the library's classes are written: each has a table of members, and a native for each method.
 *
 * A native is a C function that takes a VmCall. Most only pass their arguments on to the core, so
 * that a JAR and its port in C make the same calls. A macro writes such a function in one line:
 *
 *     DOES(translate, midp_graphics_translate(SELF, INT(0), INT(1)))
 *
 * is short for
 *
 *     static MidpStatus translate(VmCall *call)
 *     {
 *         midp_graphics_translate(vm_core(call->self), call->arguments[0].int32,
 *                                 call->arguments[1].int32);
 *         return MIDP_OK;
 *     }
 *
 * The table of members gives each native its name and descriptor in Java. A file ends with the
 * table of its classes, which library.c lists:
 *
 *     static const VmMember point_members[] = {
 *         VM_HIDDEN_REFERENCE(Point, name),
 *         VM_CONSTRUCTOR("(II)V", construct),
 *         VM_METHOD("translate", "(II)V", translate),
 *         VM_METHOD("read", "()I", read, .throws = VM_IO_EXCEPTION),
 *         VM_END,
 *     };
 *
 *     const VmDeclaration vm_point_classes[] = {
 *         VM_CLASS("a/Point", VM_OBJECT, .members = point_members, .size = sizeof(Point)),
 *         VM_END,
 *     };
 *
 * A class's struct begins with its superclass's. A field in it is 32 bits wide, unless it is a
 * long. Only the references, and what Java may see, need declaring. `midp stubs` writes classes and
 * members in the tables' order. */
#ifndef MIDP_VM_LIBRARY_BINDING_H
#define MIDP_VM_LIBRARY_BINDING_H

#include "cldc/cldc.h"
#include "vm/library/library.h"

/* ---- Arguments, counted from 0 and without `self`. A long counts as one. ---- */

#define INT(index) (call->arguments[index].int32)
#define LONG(index) (call->arguments[index].int64)
#define OBJECT(index) (call->arguments[index].object)

/* The core's object behind `self`, and behind an argument. The Java object is called its peer. A
 * core object begins with its superclass's, so the SELF of a Form also serves as a Screen or a
 * Displayable. */
#define SELF vm_core(call->self)
#define CORE(index) vm_core(OBJECT(index))

/* An array as the core takes it: the elements, and then the length. */
#define ARRAY(index) vm_elements(OBJECT(index)), vm_length(OBJECT(index))

/* A statement that declares `name`, and converts a String into it. Null gives NULL. */
#define UTF8(name, index)                                                                          \
    const char *name = NULL;                                                                       \
    MIDP_TRY(vm_string_to_utf8(call->thread, OBJECT(index), &(name)))

/* For a call that stores an int: the place of the native's result. */
#define RESULT (&call->result.int32)

/* ---- Whole natives. Each macro defines the function `name`. ---- */

/* For a call that returns a status, which becomes the method's exception. */
#define TRIES(name, status)                                                                        \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        return (status);                                                                           \
    }

/* For a call that cannot fail, and has no result. */
#define DOES(name, action)                                                                         \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        (action);                                                                                  \
        return MIDP_OK;                                                                            \
    }

/* For a result that cannot fail: an int or anything narrower, a long, and a Java object. */
#define GETS(name, value) DOES(name, call->result.int32 = (value))
#define GETS_LONG(name, value) DOES(name, call->result.int64 = (value))
#define GETS_OBJECT(name, value) DOES(name, call->result.object = (value))

/* TRIES for a call that reads `text`, which is the String at `index` in UTF-8. */
#define TRIES_TEXT(name, index, status)                                                            \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        UTF8(text, index);                                                                         \
        return (status);                                                                           \
    }

/* TRIES for a call that stores a bool in `answer`, which the method returns. */
#define ASKS(name, status)                                                                         \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        bool answer = false;                                                                       \
        MIDP_TRY(status);                                                                          \
        call->result.int32 = answer;                                                               \
        return MIDP_OK;                                                                            \
    }

/* A constructor, whose call stores a new object in `Type made`. `self` becomes its peer. */
#define CONSTRUCTS(name, Type, status)                                                             \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        Type made;                                                                                 \
        MIDP_TRY(status);                                                                          \
        return vm_peer_attach(call->thread, call->self, made);                                     \
    }

/* A factory method, whose call stores a new object in `Type made`. It returns a new peer. */
#define MAKES(name, Type, class_name, status)                                                      \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        Type made;                                                                                 \
        MIDP_TRY(status);                                                                          \
        return vm_return_made(call, made, class_name);                                             \
    }

/* ---- Tables ---- */

#define STRING "Ljava/lang/String;"
#define VM_OBJECT_TYPE "Ljava/lang/Object;"
#define VM_IO_EXCEPTION "java/io/IOException"

/* clang-format off */
#define VM_END {.name = NULL}
#define VM_IMPLEMENTS(...) .interfaces = (const char *const[]){__VA_ARGS__, NULL}

#define VM_CLASS_WITH(flags, class_name, ...) {.access = (flags), .name = (class_name), .super_name = __VA_ARGS__}
#define VM_CLASS(...) VM_CLASS_WITH(VM_PUBLIC, __VA_ARGS__)
#define VM_FINAL_CLASS(...) VM_CLASS_WITH(VM_PUBLIC | VM_FINAL, __VA_ARGS__)
#define VM_ABSTRACT_CLASS(...) VM_CLASS_WITH(VM_PUBLIC | VM_ABSTRACT, __VA_ARGS__)
#define VM_INTERFACE_CLASS(...) VM_CLASS_WITH(VM_PUBLIC | VM_INTERFACE | VM_ABSTRACT, __VA_ARGS__)
/* A hidden class is no part of the API, so it has no constructor that a game could call. */
#define VM_HIDDEN_CLASS(...) VM_CLASS_WITH(VM_HIDDEN, __VA_ARGS__)

#define VM_METHOD_WITH(flags, method_name, type, ...) {.access = (flags), .name = (method_name), .descriptor = (type), .native = __VA_ARGS__}
#define VM_METHOD(...) VM_METHOD_WITH(VM_PUBLIC, __VA_ARGS__)
#define VM_SYNCHRONIZED_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_SYNCHRONIZED, __VA_ARGS__)
#define VM_FINAL_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_FINAL, __VA_ARGS__)
#define VM_PROTECTED_METHOD(...) VM_METHOD_WITH(VM_PROTECTED, __VA_ARGS__)
#define VM_STATIC_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_STATIC, __VA_ARGS__)
#define VM_STATIC_SYNCHRONIZED_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_STATIC | VM_SYNCHRONIZED, __VA_ARGS__)
/* An abstract method is given NULL as its native. */
#define VM_ABSTRACT_METHOD(...) VM_METHOD_WITH(VM_PUBLIC | VM_ABSTRACT, __VA_ARGS__)
/* An interface and its class can share a list of methods, as a macro whose parameter is VM_DECLARED
 * for the interface and VM_DEFINED for the class. */
#define VM_DECLARED(method_name, type, function, checked) VM_ABSTRACT_METHOD(method_name, type, NULL, .throws = (checked))
#define VM_DEFINED(method_name, type, function, checked) VM_METHOD(method_name, type, function, .throws = (checked))
#define VM_CONSTRUCTOR(...) VM_METHOD("<init>", __VA_ARGS__)
#define VM_INITIALISER(function) VM_METHOD_WITH(VM_PRIVATE | VM_STATIC, "<clinit>", "()V", function)

#define VM_FIELD(flags, field_name, type, c_type, c_member) {.access = (flags), .name = (field_name), .descriptor = (type), .offset = offsetof(c_type, c_member)}
#define VM_HIDDEN_REFERENCE(c_type, c_member) VM_FIELD(VM_PRIVATE, #c_member, VM_OBJECT_TYPE, c_type, c_member)
/* The class's initialiser sets a static field, through vm_static_field. */
#define VM_STATIC_FIELD(flags, field_name, type) {.access = (flags) | VM_STATIC | VM_FINAL, .name = (field_name), .descriptor = (type)}
#define VM_NUMBER(field_name, type, of_kind, value) {.access = VM_PUBLIC | VM_STATIC | VM_FINAL, .name = (field_name), .descriptor = (type), .constant = {.kind = (of_kind), .number = (value)}}
#define VM_INT(field_name, value) VM_NUMBER(field_name, "I", VM_CONSTANT_INT, value)
#define VM_TEXT(field_name, value) {.access = VM_PUBLIC | VM_STATIC | VM_FINAL, .name = (field_name), .descriptor = STRING, .constant = {.kind = VM_CONSTANT_STRING, .text = (value)}}
/* clang-format on */

/* ---- Text in the arguments ---- */

/* A String argument's text with no copy, for frequent calls such as drawString. Null fails with the
 * core's own message. */
MidpStatus vm_text_argument(const VmCall *call, int index, MidpText *text);

/* Narrows the text to the offset and the length in arguments 1 and 2.
 * StringIndexOutOfBoundsException. */
MidpStatus vm_narrow_text(const VmCall *call, MidpText *text);

/* The encoding that a String names. UnsupportedEncodingException. */
MidpStatus vm_encoding_argument(const VmCall *call, int index, MidpEncoding *encoding);

/* A part of an array, which is known to lie inside it. */
typedef struct {
    VmObject *array;
    int32_t offset, length;
} VmSpan;

/* From the arguments (array, offset, length). A bad range fails with `status`. */
MidpStatus vm_span_of_arguments(const VmCall *call, MidpStatus status, VmSpan *span);

/* For an overload that takes only the array: adds the offset and length that cover it. */
VmCall *vm_with_whole_array(VmCall *call);

static inline uint8_t *vm_span_bytes(VmSpan span)
{
    return (uint8_t *)vm_elements(span.array) + span.offset;
}

static inline uint16_t *vm_span_chars(VmSpan span)
{
    return (uint16_t *)vm_elements(span.array) + span.offset;
}

/* The types that String.valueOf, StringBuffer.append and PrintStream.print are overloaded for. */
typedef enum {
    VM_KIND_BOOLEAN,
    VM_KIND_CHAR,
    VM_KIND_INT,
    VM_KIND_LONG,
    VM_KIND_CHARS,
    VM_KIND_STRING,
    VM_KIND_OBJECT, /* calls its toString */
} VmValueKind;

/* A value as String.valueOf writes it. `text->units` may point into the buffer `digits`. */
MidpStatus vm_text_of_value(VmThread *thread, VmValueKind kind, VmValue value, MidpDigits *digits,
                            MidpText *text);

/* ---- Results ---- */

/* A new String from UTF-16, from UTF-8 (NULL gives null), and a new String[]. */
MidpStatus vm_return_text(VmCall *call, MidpText text);
MidpStatus vm_return_string(VmCall *call, const char *utf8);
MidpStatus vm_return_strings(VmCall *call, const char *const *strings, int32_t count);

/* These return a core object's peer. vm_return_made also releases the caller's reference. */
MidpStatus vm_return_lent(VmCall *call, const void *core, const char *class_name);
MidpStatus vm_return_made(VmCall *call, void *core, const char *class_name);

/* ---- Resources and sounds ---- */

/* Throws IOException if the resource is damaged. It also tells the user, because games swallow that
 * exception. NULL is no error. */
MidpStatus vm_check_resource(VmThread *thread, const MidpResource *resource);

/* The same for a name as Image.createImage takes it. NULL or an unknown name is no error. */
MidpStatus vm_check_resource_named(VmThread *thread, const char *name);

/* Counts a sound's memory towards the heap's limit. A short file can decode into many notes, so
 * every object that `core` holds is counted. References must form no cycle. */
MidpStatus vm_charge_for_sound(VmThread *thread, const void *core);

#endif
