/* Printing the C.
 *
 *     text.c          lines, how long ones are broken, and a JAR's text in literals and comments
 *     types.c         types, and conversions between them
 *     constants.c     numbers and characters
 *     expressions.c   operators and places
 *     conditions.c    comparisons, && and ||
 *     calls.c         calls of the game's functions, the C API and the wrappers
 *     statements.c    a function's body
 *     classes.c       each class's own two files
 *     glue.c          app.h, classes.c and main.c, which join the classes to <midp/java.h>
 *     wrappers.c      library.h and library.c */
#ifndef TOOLS_MIDP_TRANSLATE_PRINT_PRINT_H
#define TOOLS_MIDP_TRANSLATE_PRINT_PRINT_H

#include "../code.h"

/* ---- text.c ---- */

/* Marks in a line, which say where it may be broken. What follows a break lines up with the start
 * of its group. A break takes the place of a space. */
#define OPEN "\001"
#define CLOSE "\002"
#define BREAK "\003"
/* A break that is taken only if it gains much, or the rest then fits. */
#define LAST_RESORT "\004"

typedef LIST(char) Text;

typedef struct {
    Program *program;
    Text text;
    int32_t indent; /* in levels */
    const Method *method;
    bool uses_app; /* what has been printed of the method needs the variable `app` */
} Printer;

void add_text(Program *program, Text *text, const char *more);
/* Adds an item to a list, after a comma and a break unless it is the first. */
void add_item(Program *program, Text *list, const char *item);
const char *text_of(const Text *text);

__attribute__((format(printf, 2, 3))) void print_line(Printer *printer, const char *format, ...);
/* One, however often it is asked for. */
void print_blank_line(Printer *printer);
/* Fills as many lines as it takes. The text may come from a JAR only through comment_text. */
void print_comment(Printer *printer, const char *text);

const char *string_literal(Program *program, const char *text);
const char *comment_text(Program *program, const char *text);

/* Adds what has been printed to the program's files, and begins afresh. `class` may be NULL. */
void finish_file(Printer *printer, const char *name, const Class *class);

/* ---- Pieces of an expression ---- */

/* C's levels of precedence, from the loosest. */
typedef enum {
    COMMA_LEVEL,
    ASSIGN_LEVEL,
    CHOICE_LEVEL,
    OR_LEVEL,
    AND_LEVEL,
    BIT_OR_LEVEL,
    BIT_XOR_LEVEL,
    BIT_AND_LEVEL,
    RELATION_LEVEL,
    SHIFT_LEVEL,
    SUM_LEVEL,
    PRODUCT_LEVEL,
    UNARY_LEVEL,
    POSTFIX_LEVEL,
} Level;

typedef struct {
    const char *text;
    Level level;
    bool is_void_pointer; /* so it needs a cast before it is indexed or followed */
} Code;

__attribute__((format(printf, 3, 4))) Code code(Printer *printer, Level level, const char *format,
                                                ...);
/* The same for a macro or a function that takes `app`. */
__attribute__((format(printf, 2, 3))) Code code_with_app(Printer *printer, const char *format, ...);

/* The text, in parentheses if it binds less tightly than that. */
const char *at_level(Printer *printer, Code code, Level level);

/* ---- types.c ---- */

/* "int32_t", "World *"; and the same with a name after it. */
const char *c_type(Printer *printer, const Type *type);
const char *declaration(Printer *printer, const Type *type, const char *name);

/* The innermost type of an array, or else the type itself, as the macros take it: "World". */
const char *type_word(Printer *printer, const Type *type);
int32_t dimensions_of(const Type *type);

/* Java's cast, which checks. */
Code checked_cast(Printer *printer, Code value, const Type *to);
Code convert(Printer *printer, Code value, const Type *from, const Type *to, bool is_never_null);

/* The way from a pointer to that class to the part of the struct that an ancestor's fields are in,
 * such as "actor." */
const char *path_to(Printer *printer, const Class *class, const Class *ancestor);

/* ---- constants.c ---- */

/* `is_exact` asks for an int64_t even where an int would be converted to one. */
Code print_constant(Printer *printer, const Expression *constant, bool is_exact);
/* As the operand of &, | or ^. */
Code print_mask(Printer *printer, const Expression *constant);

/* ---- expressions.c ---- */

Code print_expression(Printer *printer, const Expression *expression);
/* For an assignment, an argument or a result of that type. */
const char *print_as(Printer *printer, const Expression *expression, const Type *type);
/* The first operand as a pointer of that type, inside REF if it has to be checked. */
Code print_object(Printer *printer, const Expression *user, const Type *type);
const char *print_at(Printer *printer, const Expression *expression, Level level);
/* For where C converts an int to a long by itself. */
Code print_loosely(Printer *printer, const Expression *expression);
const char *sign_of(Operator operation);
/* An expression whose value is not used. */
const char *print_effect(Printer *printer, const Expression *expression);

/* ---- conditions.c ---- */

Code print_condition(Printer *printer, const Expression *condition);

/* ---- calls.c ---- */

Code print_call(Printer *printer, const Expression *call, bool is_used);

/* ---- statements.c ---- */

/* Its type and its name. */
const char *declare_variable(Printer *printer, const Variable *variable);
void print_body(Printer *printer, const Method *method);

/* ---- classes.c ---- */

/* A method with no code has no variables, so its parameters are numbered. */
const char *parameter_name_of(Printer *printer, const Method *method, int32_t index);
const char *function_head(Printer *printer, const Method *method, const char *name);

bool has_statics(const Class *class);
bool has_header(const Class *class);

/* ---- glue.c and wrappers.c ---- */

void print_glue(Printer *printer);
/* This comes last, since it prints only what the other files have used. */
void print_wrappers(Printer *printer);

/* The type of a wrapper's parameter. It takes any pointer as an Object. */
const Type *wrapper_type(const Method *method, int32_t index);

/* The member of a JavaValue that holds that type. */
static inline const char *value_member(const Type *type)
{
    return is_reference(type) ? "object" : type->letter == 'J' ? "int64" : "int32";
}

#endif
