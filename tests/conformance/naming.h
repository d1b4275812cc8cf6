/* The rule by which a Java member's name and types become C's, as midp.h states it. */
#ifndef TESTS_CONFORMANCE_NAMING_H
#define TESTS_CONFORMANCE_NAMING_H

#include "conformance/header.h"

/* A line of an API list. */
typedef struct {
    const char *class_name; /* without its package */
    const char *kind;       /* class, interface, constructor, [static-]method, [static-]field */
    const char *name, *descriptor, *value;
    const char *full_class_name;
} Member;

typedef struct {
    char text[SIGNATURE_SIZE];
} Text;

#define APPEND(to, ...) append((to).text, SIGNATURE_SIZE, __VA_ARGS__)

Text c_type_name(const char *class_name);           /* MidpGraphics */
Text c_status_name(const char *class_name);         /* MIDP_IO_EXCEPTION */
Text c_constant_name(const Member *field);          /* MIDP_CANVAS_KEY_NUM5 */
Text c_callback_name(const Member *method);         /* key_pressed */
Text c_function_name(const Member *method);         /* midp_graphics_draw_line */
Text c_cast_name(const char *from, const char *to); /* midp_gauge_as_item */

/* What stands for a value of a Java type: MidpGraphics* for Graphics, and int32_t for I. */
Text c_type(const char *java);

/* The C parameters that stand for a method's Java ones, each after a comma. */
Text c_parameters(const Member *method);

/* The type of what a method or a constructor gives. */
Text c_result(const Member *method);

/* The last parameters, through which a function that returns a status gives that. */
Text c_result_parameters(const Member *method);

#endif
