/* The game as the translator holds it: classes, fields and methods. code.h has their code.
 *
 * Everything lives in the program's arena. No function returns an error: `fail` ends the whole
 * translation with a long jump, and so does a lack of memory. */
#ifndef TOOLS_MIDP_TRANSLATE_PROGRAM_H
#define TOOLS_MIDP_TRANSLATE_PROGRAM_H

#include "../common/groups.h"
#include "translator.h"

#include "base/base.h"

#include <setjmp.h>

typedef struct Program Program;
typedef struct Class Class;
typedef struct Field Field;
typedef struct Method Method;
typedef struct Variable Variable;
typedef struct Expression Expression;
typedef struct Block Block;
typedef struct Statement Statement;

/* ---- Lists and sets ---- */

/* A growing array. All zero is an empty one. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *at; /* NOLINT(bugprone-macro-parentheses) */                                         \
        int32_t count, capacity;                                                                   \
    }

/* NOLINTBEGIN(bugprone-sizeof-expression): the elements are often pointers */
#define APPEND(program, list, item)                                                                \
    do {                                                                                           \
        __typeof__(*(list).at) appended = (item);                                                  \
        (list).at =                                                                                \
            make_room(program, (list).at, (list).count, &(list).capacity, sizeof appended);        \
        (list).at[(list).count++] = appended;                                                      \
    } while (0)
/* NOLINTEND(bugprone-sizeof-expression) */

/* A loop over a list of pointers, none of which is NULL. The body may append to the list. */
#define FOR_EACH(Type, item, list)                                                                 \
    for (struct { int32_t at; } item##_place = {0}; item##_place.at >= 0; item##_place.at = -1)    \
        for (Type * item; /* NOLINT(bugprone-macro-parentheses) */                                 \
             item##_place.at < (list).count && ((item) = (list).at[item##_place.at]);              \
             item##_place.at++)

typedef LIST(Class *) Classes;
typedef LIST(Method *) Methods;
typedef LIST(Variable *) Variables;
typedef LIST(Expression *) Expressions;
typedef LIST(Block *) Blocks;
typedef LIST(Statement *) Statements;

/* Places that code may read or write. Several may share one bit, which only ever errs towards
 * caution. The first words are for fields and arrays, and the last for the method's variables. */
enum { HEAP_WORDS = 16, VARIABLE_WORDS = 4, PLACE_WORDS = HEAP_WORDS + VARIABLE_WORDS };

typedef struct {
    uint64_t words[PLACE_WORDS];
} Places;

/* Kinds of exception. */
enum {
    THROWS_NULL = 1,
    THROWS_INDEX = 2,
    THROWS_OTHER_RUNTIME = 4,
    THROWS_ANYTHING = 8,
};

typedef struct {
    Places reads, writes;
    unsigned throws;
} Effects;

/* ---- Types and classes ---- */

/* There is one Type for each type, so they compare as pointers. */
typedef struct Type {
    char letter; /* as in a descriptor: Z B C S I J V L or [; N for the type of null */
    Class *class;
    struct Type *element, *array;
    bool is_made; /* it is among the program's `object_arrays` */
} Type;

/* A set of variables and fields whose numbers mean the same thing: see meanings.c. */
typedef struct {
    Group group;
    const struct Constants *constants;
    bool is_mixed;
} Meaning;

struct Class {
    VmClass *loaded;
    Class *super;
    Type type;
    bool is_library;
    const struct CoreType *core; /* the C API's type for it, or for its nearest library ancestor */
    LIST(Field *) fields;
    Methods methods;

    Method *initialiser; /* NULL if it has none */
    /* The class, itself or an ancestor, that its first use must initialise; NULL if none needs it.
     */
    Class *lazy;
    bool starts_thread;  /* its initialiser may, and that thread may then have to wait for it */
    int32_t lazy_number; /* its bit in a set of lazy classes, if this is below 64 */
    uint64_t ready_with_instances; /* the lazy classes that are ready once it has an instance */

    const char *name; /* of its C type */
    const char *statics_name;
    const char *word;        /* for a variable of its type */
    const char *prefix;      /* of its functions, and its files' name */
    const char *base_member; /* that holds its superclass's part of the struct; may be NULL */
    const char *root;        /* of the library's: the type that its C type is another name for */
    bool is_printed;         /* the C names this class of the library's */
};

struct Field {
    const VmMember *member;
    Class *owner;
    Type *type;
    bool is_static, is_used, is_stored;
    bool is_stored_later;   /* than by a constructor or a static initialiser */
    bool has_subtype_array; /* perhaps: it is given some array that is not made on the spot */
    int32_t place;          /* its bit in Places */

    /* What checks.c has proved. */
    bool is_never_cleared; /* null is never stored in it */
    bool is_always_set;    /* nor is it ever read before its first store */
    int32_t least_length;  /* of the arrays that are stored in it */

    Meaning meaning;
    const char *name;
};

/* What a method of the library's does, as far as the order of evaluation is concerned. */
typedef enum {
    WRITES_STATE, /* The state is the library's own, and the trace. */
    PURE,
    MAY_THROW, /* It is pure otherwise. */
    READS_STATE,
    MAY_BLOCK, /* Other threads then run, so anything may change. */
    ALWAYS_BLOCKS,
} Behaviour;

typedef enum { ORDINARY_METHOD, FIELD_GETTER, FIELD_SETTER } MethodKind;

/* How library.c's wrapper for a member of the library is called. */
typedef enum { WRAPPER_VIRTUAL, WRAPPER_EXACT, WRAPPER_NEW, WRAPPER_KINDS } WrapperKind;

/* A method of the game's or the library's. A field of the library's has a getter and a setter. */
struct Method {
    Program *program;
    VmMethod *loaded; /* NULL for a getter or a setter */
    const VmMember *member;
    MethodKind kind;
    Class *owner;
    bool is_static, is_constructor;
    LIST(Type *) parameter_types; /* with `self` first, unless it is static */
    Type *result;

    /* Of the game's methods that have code. The first variables are the parameters. */
    Variables variables;
    Blocks blocks; /* in reverse postorder, so the entry is first */
    Statements body;
    bool has_try, has_goto, is_irreducible;
    bool has_other_goto; /* than one that leaves nested loops */

    Methods callees;
    const Method *reached_from; /* a mark for searches of the call graph */
    Effects effects;
    int32_t steps; /* that a call surely takes, as the interpreter counts them */
    bool starts_thread, always_blocks, is_recursive, tells_exceptions_apart;
    bool is_callback, is_called, is_used_with_new;
    bool is_called_early, is_called_by_other_class; /* by a method before it; by another class */
    bool initialises_class, self_never_escapes, returns_no_null;
    uint64_t ready_on_entry; /* lazy classes */
    Meaning result_meaning;

    /* Of the library's: see library.h. */
    const struct DirectCall *direct; /* NULL if it always needs a wrapper */
    const char *direct_name;
    Behaviour behaviour;
    const char *wrapper_names[WRAPPER_KINDS];
    const char *name, *new_name, *dispatcher_name, *callback_name;
    bool takes_app, needs_dispatcher;
};

struct Program {
    const TranslatorJob *job;
    TranslatorFigures figures;
    VmProblem *problem;
    jmp_buf failure;
    MidpArena arena;
    int64_t effort;

    VmLoader loader;
    MidpTable reachable;  /* by key, the methods that something can call */
    MidpTable by_address; /* each Class, Field and Method, by what the loader has for it */
    Classes classes;      /* the game's, each after its superclass */
    Classes library_classes;
    Methods methods; /* the game's that have code */
    Methods library_methods;
    Methods found; /* room for a search of the call graph */
    Class *midlet;
    Type primitives[8];
    Type *object_type, *string_type;
    LIST(Type *) object_arrays; /* the types of which the game makes or is given an array */
    int32_t field_count;

    bool probes_classes, makes_instances_by_name, makes_interruptions;
    bool compares_labels; /* it may compare with == a String that it gets back from a screen */
    bool overrides_next;  /* of Random, which the other methods of that class call */
    Effects
        callback_effects; /* of the overrides that a library method may call before it returns */
    MidpTable c_names;
    LIST(TranslatedFile) files;
};

/* ---- memory.c ---- */

__attribute__((noreturn, format(printf, 2, 3))) void fail(Program *program, const char *format,
                                                          ...);
/* The same, naming the method. */
__attribute__((noreturn)) void fail_in(const Method *method, const char *reason);

/* Counts work, and fails once there has been far more than any real game takes. */
void spend(Program *program, int64_t effort);

void *allocate(Program *program, size_t count, size_t size);
void *make_room(Program *program, void *array, int32_t count, int32_t *capacity, size_t size);
__attribute__((format(printf, 2, 3))) char *format_text(Program *program, const char *format, ...);
/* Moves text from malloc, which may be NULL for lack of memory, into the arena. */
char *keep_text(Program *program, char *text);
void table_put(Program *program, MidpTable *table, const void *key, void *value);

/* ---- program.c ---- */

void load_program(Program *program);

Class *class_of(Program *program, VmClass *loaded);
/* NULL if the class is missing. */
Class *class_named(Program *program, const char *name);
Field *field_of(Program *program, const VmField *loaded);
Method *method_of(Program *program, VmMethod *loaded);
Method *accessor_of(Program *program, const VmField *loaded, MethodKind kind);

/* A missing class counts as Object, since its only value is null. A float counts as an int, and a
 * double as a long: no code that computes with them is translated. */
Type *type_of(Program *program, const char *descriptor);
Type *type_of_class(Program *program, const VmClass *loaded);
Type *primitive(Program *program, char letter);
Type *array_of(Program *program, Type *element);

static inline bool is_reference(const Type *type)
{
    return type->letter == 'L' || type->letter == '[' || type->letter == 'N';
}

static inline bool is_interface(const Class *class)
{
    return class->loaded->access & VM_INTERFACE;
}

static inline bool is_game_class(const Type *type)
{
    return type->class && !type->class->is_library && !is_interface(type->class);
}

/* Whether C holds it as the C API's own type, such as MidpImage. */
static inline bool is_core_type(const Type *type)
{
    return type->class && type->class->is_library && type->class->core;
}

/* Object or an interface, which C holds as a pointer to void. */
static inline bool is_untyped(const Type *type)
{
    return type->class && (!type->class->super || is_interface(type->class));
}

static inline bool is_named(const Method *method, const char *class_name, const char *name)
{
    return strcmp(method->member->name, name) == 0 &&
           strcmp(method->owner->loaded->name, class_name) == 0;
}

/* A static field whose value the compiler has already copied to wherever it is used. */
static inline bool is_constant(const Field *field)
{
    return field->is_static && !field->is_used && field->member->constant.kind != VM_CONSTANT_NONE;
}

bool is_subclass(const Class *class, const Class *ancestor);
bool is_subtype(const Type *type, const Type *supertype);
bool is_concrete(const Class *class);

/* What a virtual call of `method` runs on an instance of the class; NULL if it has no such code. */
Method *implementation_in(const Class *class, const Method *method);

/* Whether one of the game's classes has its own version of that method of the library's. */
bool game_overrides(Program *program, const char *class_name, const char *name);

#endif
