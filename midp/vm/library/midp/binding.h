/* Shorthand for the classes of lcdui and rms, whose work is all done by the core.
 *
 * A binding converts the arguments and passes the status on, so a JAR and its port in C make the
 * same calls. Most are one line, which names the native and then the call:
 *
 *     DOES(translate, midp_graphics_translate(SELF, INT(0), INT(1)))
 *
 * A core object begins with its superclass's, so SELF also serves as a Screen or a Displayable. */
#ifndef MIDP_VM_LIBRARY_MIDP_BINDING_H
#define MIDP_VM_LIBRARY_MIDP_BINDING_H

#include "vm/library/library.h"

#define LCDUI "javax/microedition/lcdui/"
#define RMS "javax/microedition/rms/"

#define STRING VM_STRING_TYPE
#define COMMAND "L" LCDUI "Command;"
#define DISPLAYABLE "L" LCDUI "Displayable;"
#define FONT "L" LCDUI "Font;"
#define GRAPHICS "L" LCDUI "Graphics;"
#define IMAGE "L" LCDUI "Image;"
#define ITEM "L" LCDUI "Item;"

/* ---- Arguments, as the core takes them ---- */

#define SELF vm_core(call->self)
#define INT(index) (call->arguments[index].int32)
#define OBJECT(index) (call->arguments[index].object)
#define CORE(index) vm_core(OBJECT(index))
#define ARRAY(index) vm_elements(OBJECT(index)), vm_length(OBJECT(index))
#define RESULT (&call->result.int32)

/* Declares `name`, and converts a String into it. */
#define UTF8(name, index)                                                                          \
    const char *name = NULL;                                                                       \
    MIDP_TRY(vm_string_to_utf8(call->thread, OBJECT(index), &(name)))

/* A String where it lies, for the calls that are too frequent to allocate. */
MidpStatus vm_text_argument(const VmCall *call, int index, MidpText *text);
/* The part of the first argument that the next two name. */
MidpStatus vm_substring_argument(const VmCall *call, MidpText *text);

/* An array of peers as an array of the core's objects, which lasts until the native returns. */
MidpStatus vm_cores_argument(const VmCall *call, int index, void **cores);
/* Room for as many pointers as `array` has elements; NULL for null. */
MidpStatus vm_new_pointers(VmThread *thread, const VmObject *array, void **pointers);

/* ---- Results ---- */

MidpStatus vm_return_string(VmCall *call, const char *utf8);
/* For an object that the core lends, and for one that comes with a reference. */
MidpStatus vm_return_lent(VmCall *call, const void *core, const char *class_name);
MidpStatus vm_return_made(VmCall *call, void *core, const char *class_name);

/* ---- Whole natives, by what the core's call returns ---- */

/* A status. */
#define TRIES(name, status)                                                                        \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        return (status);                                                                           \
    }

/* Nothing. */
#define DOES(name, action) TRIES(name, ((action), MIDP_OK))

/* An int or a boolean, or an object of one of lcdui's classes. */
#define GETS(name, value) DOES(name, call->result.int32 = (value))
#define GETS_LENT(name, class_name, core) TRIES(name, vm_return_lent(call, core, LCDUI class_name))

/* A status, from a call that is given the String at `index` as `text`. */
#define TRIES_TEXT(name, index, status)                                                            \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        UTF8(text, index);                                                                         \
        return (status);                                                                           \
    }

/* A status, from a call that sets the boolean `answer`. */
#define ASKS(name, status)                                                                         \
    static MidpStatus name(VmCall *call)                                                           \
    {                                                                                              \
        bool answer = false;                                                                       \
        MIDP_TRY(status);                                                                          \
        call->result.int32 = answer;                                                               \
        return MIDP_OK;                                                                            \
    }

#endif
