/* The rule by which a Java member's name and types become C's, as midp.h states it. */
#ifndef TESTS_CONFORMANCE_NAMING_H
#define TESTS_CONFORMANCE_NAMING_H

#include "conformance/header.h"

/* A line of an API list. */
typedef struct {
    const char *class_name; /* without its package */
    const char *kind;       /* class, interface, constructor, [static-]method, [static-]field */
    const char *name, *descriptor, *value;
} Member;

typedef struct {
    char text[SIGNATURE_SIZE];
} Text;

#define APPEND(to, ...) append((to).text, SIGNATURE_SIZE, __VA_ARGS__)

Text c_type_name(const char *class_name);   /* MidpGraphics */
Text c_constant_name(const Member *field);  /* MIDP_CANVAS_KEY_NUM5 */
Text c_callback_name(const Member *method); /* key_pressed */
Text c_function_name(const Member *method); /* midp_graphics_draw_line */

/* The C parameters that stand for a method's Java ones, each after a comma. */
Text c_parameters(const Member *method);

/* The type of what a method or a constructor gives. */
Text c_result(const Member *method);

#endif
