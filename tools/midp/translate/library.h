/* How the class library looks from C.
 *
 * A call goes straight to the C API wherever that does just what the Java machine's binding does.
 * The rest go through a wrapper, which the translator writes into the port's library.c: Vector and
 * the streams, which call a game's overrides; listeners; and whatever returns a String. */
#ifndef TOOLS_MIDP_TRANSLATE_LIBRARY_H
#define TOOLS_MIDP_TRANSLATE_LIBRARY_H

#include "code.h"

/* A class that the C API has a type for. */
typedef struct CoreType {
    const char *class_name;
    const char *name; /* "MidpTextBox" */
    const char *word; /* "text_box" */
} CoreType;

/* NULL if the C API has none for that very class. */
const CoreType *core_type_of(const char *class_name);

/* How the C function gives its result. The last three take a pointer to store it through. */
typedef enum {
    RETURNS_VALUE,  /* or nothing */
    RETURNS_STATUS, /* CHECK */
    STORES_RESULT,  /* GET */
    STORES_OPTIONAL_RESULT,
    MAKES_OBJECT, /* MAKE */
} CallForm;

enum {
    TAKES_NO_PHONE = 1, /* though it is static */
    TAKES_NO_NULL = 2,  /* so a String argument that may be null needs the wrapper */
    /* The binding keeps the String, so that a getter gives back the very same one. That matters
     * only to a game which compares such strings with ==. */
    KEEPS_STRING = 4,
};

typedef struct DirectCall {
    const char *classes, *members;
    CallForm form;
    unsigned flags;
} DirectCall;

/* Sets the method's `direct`, `direct_name`, `behaviour` and `returns_no_null`. */
void look_up_library_method(Method *method);

/* How this CALL or NEW goes to the C API; NULL if it needs its wrapper. */
const DirectCall *direct_call(const Expression *call);

/* ---- meanings.c ---- */

/* The names that numbers of one meaning have. */
typedef struct Constants {
    const char *class_name; /* that declares them; NULL for colours */
    const char *names;      /* with spaces between */
    bool are_flags;
} Constants;

/* Such as "MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT"; NULL if the number has no name there. */
const char *constant_name(Program *program, const Constants *constants, int64_t number);

#endif
