/* Class files: reading them, and loading them as classes. Nothing here runs any code, or needs a
 * phone, so tools that only study a game use this folder alone.
 *
 * Names are in the class file's form: "java/lang/String" for a class, "(I[B)V" for a descriptor. */
#ifndef MIDP_VM_CLASSFILE_CLASSFILE_H
#define MIDP_VM_CLASSFILE_CLASSFILE_H

#include "base/base.h"
#include "vm/classfile/opcodes.h"

#include <midp/device.h>
#include <midp/midlet.h>

/* ---- Declarations, from a class file or from the library's table: class_file.c ---- */

enum {
    VM_PUBLIC = 0x1,
    VM_PRIVATE = 0x2,
    VM_PROTECTED = 0x4,
    VM_STATIC = 0x8,
    VM_FINAL = 0x10,
    VM_SYNCHRONIZED = 0x20,
    VM_NATIVE = 0x100,
    VM_INTERFACE = 0x200,
    VM_ABSTRACT = 0x400,
    /* Our own flag, not Java's: a class that the machine uses, and that is no part of the API. */
    VM_HIDDEN = 0x10000,
};

typedef enum {
    VM_CONSTANT_NONE = 0,
    VM_CONSTANT_TEXT = 1,
    VM_CONSTANT_INT = 3,
    VM_CONSTANT_FLOAT = 4,
    VM_CONSTANT_LONG = 5,
    VM_CONSTANT_DOUBLE = 6,
    VM_CONSTANT_CLASS = 7,
    VM_CONSTANT_STRING = 8,
    VM_CONSTANT_FIELD = 9,
    VM_CONSTANT_METHOD = 10,
    VM_CONSTANT_INTERFACE_METHOD = 11,
    VM_CONSTANT_NAME_AND_TYPE = 12,
} VmConstantKind;

/* An entry of the constant pool, with the entries that it refers to filled in. */
typedef struct {
    VmConstantKind kind;
    const char *text; /* of a text or a string; the name of a class, or of a member's class */
    const char *name, *descriptor;
    int64_t number;
} VmConstant;

typedef struct {
    uint16_t start, end, handler;
    const char *class_name; /* NULL catches everything */
} VmCatch;

typedef struct {
    uint16_t offset, line;
} VmLine;

typedef struct {
    int32_t max_stack, max_locals;
    const uint8_t *bytes;
    const VmCatch *catches;
    const VmLine *lines;
    int32_t length, catch_count, line_count;
    /* The LocalVariableTable as the file has it, unchecked, since running needs none. */
    const uint8_t *variable_table;
    size_t variable_table_size;
} VmCode;

typedef struct VmCall VmCall;
typedef MidpStatus (*VmNative)(VmCall *call);

/* A field or a method. */
typedef struct {
    uint32_t access;
    const char *name, *descriptor;
    VmConstant constant; /* what a static field starts as */
    const VmCode *code;

    /* In the library: a method's body and checked exceptions, and a field's place in its struct. */
    VmNative native;
    const char *throws; /* names of classes, with spaces between */
    size_t offset;
} VmMember;

typedef struct {
    const char *name, *super_name;
    const char *const *interfaces; /* NULL, or ends with NULL */
    const VmMember *members;       /* NULL, or ends with a NULL name */
    size_t size;                   /* of a library class's C struct; 0 to use the superclass's */
    uint32_t access;

    int32_t constant_count;
    const VmConstant *constants;
    const char *source_file;
} VmDeclaration;

static inline bool vm_member_is_method(const VmMember *member)
{
    return member->descriptor[0] == '(';
}

/* Why a class is refused. */
typedef struct {
    char text[256];
} VmProblem;

/* Writes the text. Returns false, so that a failing caller can return the result. */
bool vm_problem(VmProblem *problem, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Reads a class file, and checks all of it but the instructions. The result points into the arena
 * and into `bytes`. */
bool vm_class_file_read(const uint8_t *bytes, size_t size, MidpArena *arena,
                        VmDeclaration *declaration, VmProblem *problem);

/* ---- Descriptors and names: names.c ---- */

enum { VM_MAX_NAME_LENGTH = 1024, VM_MAX_DIMENSIONS = 255, VM_MAX_ARGUMENT_SLOTS = 255 };

/* A type is written as "I", "[B" or "Ljava/lang/String;". Returns the text that follows the type at
 * `type`, or NULL if that type is invalid. */
const char *vm_type_end(const char *type);

bool vm_is_field_descriptor(const char *descriptor);
bool vm_is_method_descriptor(const char *descriptor);
/* An array's descriptor, such as "[B", also counts as a class name. */
bool vm_is_class_name(const char *name);

/* These take descriptors that are known to be good. A long or a double has two slots. */
static inline bool vm_type_is_reference(const char *type)
{
    return *type == 'L' || *type == '[';
}

static inline int32_t vm_type_slots(const char *type)
{
    return *type == 'V' ? 0 : *type == 'J' || *type == 'D' ? 2 : 1;
}

int32_t vm_argument_slots(const char *descriptor);
const char *vm_result_type(const char *descriptor);

typedef struct {
    char text[VM_MAX_NAME_LENGTH + 1];
} VmName;

/* The name of a reference type's class. */
void vm_type_class_name(const char *type, VmName *name);
/* As Java's source writes it: "java.lang.String". */
void vm_dotted_name(const char *class_name, VmName *name);
void vm_slashed_name(const char *dotted_name, VmName *name);

/* A key is one word that stands for a class or a member, in traces and in a porter's file of names:
 *
 *     game/Main        game/Main.score:I        game/Main.move(II)V
 *
 * Obfuscators reuse names, so a member's key has its type. A byte that could split the word, or is
 * not printable ASCII, is written as \xNN. A part that is too long ends in a hash of the whole. */
typedef struct {
    char text[480];
} VmKey;

/* `member` is NULL for the key of the class itself. */
void vm_key(const char *class_name, const VmMember *member, VmKey *key);

/* Any other text from a class file, as one word in the same way. */
void vm_key_text(const char *text, VmKey *key);

/* ---- Bytecode: bytecode.c ---- */

/* One of Java's instructions, decoded. */
typedef struct {
    /* Never a short or a wide form. Every small int is a SIPUSH, and LDC_W is LDC. */
    VmOpcode opcode;
    int32_t offset, next;
    int32_t index;  /* of a local or a constant */
    int32_t value;  /* a number to push or to add, a type of array, or a count of dimensions */
    int32_t target; /* of a branch, or a switch's default; else -1 */
    int32_t case_count;
    const uint8_t *cases;
} VmBytecode;

typedef struct {
    int32_t value, target;
} VmCase;

/* Returns false unless a whole, known instruction lies there, with its targets inside the code. */
bool vm_bytecode_read(const VmCode *code, int32_t offset, VmBytecode *bytecode);

/* The source line of that offset; 0 if the class file does not say. */
int32_t vm_code_line(const VmCode *code, int32_t offset);

/* The names of locals, which few class files keep. `find` gives the row of the variable that is in
 * the slot at that offset, or -1. A text that the table lacks is NULL, and none is checked. */
typedef struct {
    const char *name, *descriptor;
} VmVariable;

int32_t vm_variable_count(const VmCode *code);
int32_t vm_variable_find(const VmCode *code, int32_t slot, int32_t offset);
VmVariable vm_variable(const VmDeclaration *class, const VmCode *code, int32_t row);

/* A switch's cases, in rising order of value. */
VmCase vm_bytecode_case(const VmBytecode *bytecode, int32_t index);

/* Whether execution can fall through to the next instruction. It cannot from a jsr. */
bool vm_opcode_goes_on(VmOpcode opcode);
bool vm_opcode_uses_floats(VmOpcode opcode);
const char *vm_opcode_effect(VmOpcode opcode);
const char *vm_opcode_name(VmOpcode opcode);

static inline bool vm_opcode_is_call(VmOpcode opcode)
{
    return JAVA_INVOKEVIRTUAL <= opcode && opcode <= JAVA_INVOKEINTERFACE;
}

/* For an `if`: from 0 to 5, as it jumps on ==, !=, <, >=, > or <=. */
static inline int32_t vm_opcode_relation(VmOpcode opcode)
{
    return opcode >= JAVA_IFNULL ? (int32_t)opcode - JAVA_IFNULL
                                 : (int32_t)(opcode - JAVA_IFEQ) % 6;
}

/* A dup copies the top `count` slots to below the top `reach`. */
typedef struct {
    int32_t count, reach;
} VmDuplication;

static inline VmDuplication vm_duplication(VmOpcode opcode)
{
    int32_t number = (int32_t)opcode - JAVA_DUP, count = 1 + number / 3;
    return (VmDuplication){count, count + number % 3};
}

/* The class of array that a newarray with that operand makes; NULL if it names no type. */
const char *vm_primitive_array_name(int32_t value);

/* ---- Loaded classes: loader.c ---- */

typedef struct VmLoader VmLoader;
typedef struct VmClass VmClass;

/* Defined in vm/machine. Classes and methods point to them, but this folder never reads them. */
typedef struct VmInstruction VmInstruction;
typedef struct VmObject VmObject;

/* A local, an entry of the operand stack, or a field. A long or a double takes two. */
typedef uint32_t VmSlot;

/* The bytes of an object that come before its first field. */
enum { VM_OBJECT_HEADER_SIZE = 16 };

typedef struct {
    const VmMember *member;
    VmClass *owner;
    uint32_t offset; /* in the object */
    VmSlot value[2]; /* if it is static */
    bool is_static_reference;
} VmField;

/* What the verifier has found out about one offset in a method's code. */
typedef struct {
    uint16_t depth; /* of the stack */
    bool is_instruction, is_reached, starts_block;
    bool needs_missing_class; /* it passes an object as a type whose class is missing */
} VmPoint;

typedef struct {
    VmInstruction *instructions; /* NULL until its first call compiles it */
    int32_t frame_size;          /* in slots */
    int32_t table_index;         /* -1 unless it is virtual */
    const VmMember *member;
    VmClass *owner;
    const VmPoint *points;   /* by offset; NULL until it is verified */
    const uint16_t *offsets; /* for each instruction, the bytecode that it came from */
    const int32_t *handlers; /* for each catch, its first instruction */
    int32_t instruction_count;
    char letters[16]; /* the first letter of each type in its descriptor: see calls.c */
} VmMethod;

typedef struct {
    const VmMember *member;
    void *field_or_method;
} VmIndexEntry;

typedef enum {
    VM_CLASS_LOADING,
    VM_CLASS_UNUSABLE,
    VM_CLASS_LOADED,
    VM_CLASS_INITIALISING, /* only the thread that holds its `lock` may use it */
    VM_CLASS_READY,
    VM_CLASS_FAILED,
} VmClassState;

struct VmClass {
    VmMethod **table; /* of virtual methods; a subclass's begins like its superclass's */
    uint32_t size;    /* of an instance */
    int32_t table_size;
    VmClass *super;

    /* For an array: the first letter of its elements' type, and their class if they have one. */
    char element_type;
    uint32_t element_size;
    VmClass *element;

    VmLoader *loader;
    const char *name;
    const VmDeclaration *declaration;
    const VmClass *prepared; /* the same class in the loader's `prepared`, or NULL */
    uint32_t access, number;
    int32_t depth;
    bool is_library;
    VmClassState state;
    MidpMonitor *lock;                /* while it is being initialised; no game can reach it */
    const char *error_name, *problem; /* why it is unusable or has failed */

    VmClass **interfaces; /* its own and the inherited ones */
    VmField *fields;
    VmMethod *methods;
    VmIndexEntry *index;  /* the fields and methods, sorted by name and descriptor */
    uint32_t *references; /* the offsets in an instance that the collector follows */
    int32_t interface_count, field_count, method_count, index_size, reference_count;
    MidpStatus status; /* of an exception: the core's status for it, set when first thrown */
    VmObject *mirror;  /* its java.lang.Class */
};

/* Whether an object of class `from` is an instance of `to`. */
bool vm_class_is_assignable(const VmClass *to, const VmClass *from);
bool vm_class_extends(const VmClass *class, const VmClass *super);

/* The class itself, or its nearest superclass that is the library's. */
static inline const VmClass *vm_class_in_library(const VmClass *class)
{
    while (!class->is_library)
        class = class->super;
    return class;
}

/* The class's own, or else one that it inherits. NULL if there is none. */
VmField *vm_class_find_field(const VmClass *class, const char *name, const char *descriptor);
VmMethod *vm_class_find_method(const VmClass *class, const char *name, const char *descriptor);
VmMethod *vm_class_own_method(const VmClass *class, const char *name, const char *descriptor);
/* What a call by that name runs on an instance of the class. */
VmMethod *vm_class_virtual_method(const VmClass *class, const char *name, const char *descriptor);

bool vm_member_is(const VmMember *member, const char *name, const char *descriptor);
bool vm_classes_share_package(const VmClass *a, const VmClass *b);

/* Records why the class cannot be used, and the error to throw when it is. Returns false. */
bool vm_class_refuse(VmClass *class, const char *error_name, const char *reason);

/* ---- A MIDlet suite's files: loader.c ---- */

typedef struct {
    const char *name;
    const char *icon;       /* a resource's name; NULL if there is none */
    const char *class_name; /* such as "game/Main" */
} VmMidletEntry;

/* An entry of the JAR that could not be unpacked. It is still among the classes or the resources,
 * as an empty file, so that it fails only if it is read. */
typedef struct {
    const char *name;    /* as that class or resource is named */
    const char *message; /* such as "cannot unpack art/hero.png: CRC error" */
} VmDamage;

/* A JAR and its JAD, unpacked. The arrays of files, damage and properties end with a NULL name. All
 * text is UTF-8. */
typedef struct {
    const char *name;
    const MidpResource *classes;   /* named as "game/Main" */
    const MidpResource *resources; /* every other file, named as "/art/hero.png" */
    const VmDamage *damage;        /* may be NULL if there is none */
    const MidpProperty *properties;
    const VmMidletEntry *midlets;
    int32_t midlet_count;
} VmSuite;

/* The message for a damaged class or resource, or NULL if it is sound or is NULL itself. Call this
 * before reading a file of the suite, since a damaged file looks like an empty one. */
const char *vm_suite_damage(const VmSuite *suite, const MidpResource *file);

/* ---- The loader: loader.c ---- */

/* The class library, as the loader and the linker need it. vm/vm.c hands in the real one. */
typedef struct {
    /* NULL if the library has no such class on that device. */
    const VmDeclaration *(*find)(const MidpDevice *device, const char *name);
    /* These word the error for something that a game uses and the library lacks. */
    void (*explain_missing_class)(const MidpDevice *device, const char *name, VmProblem *problem);
    void (*explain_missing_member)(const VmClass *class, const char *name, const char *descriptor,
                                   VmProblem *problem);
    VmNative do_nothing; /* a call of a constructor with this body can be left out */
} VmLibrary;

/* Loading runs no code and changes nothing that a game can see, so it may happen at any time. The
 * answer for a name never changes, which the verifier relies on. */
struct VmLoader {
    /* The owner sets these, and zeroes the rest, before vm_loader_open. */
    const MidpDevice *device; /* whose classes beyond MIDP the game finds; NULL for none */
    const VmLibrary *library;
    const VmSuite *suite;
    void (*warn)(void *context, const char *message); /* of a damaged class file; may be NULL */
    void *context;
    /* NULL, or a loader of the same suite and device, whose work need not be done again. */
    const VmLoader *prepared;

    MidpArena arena; /* holds the classes, and whatever else lasts as long as they do */
    MidpTable classes_by_name, class_files;
    MidpTable translated; /* by name, the declarations of a game whose code is C */
    VmClass **classes;    /* by number */
    size_t class_count, class_capacity;
    int32_t loading_depth;
    int64_t verifier_effort; /* on all methods so far */
    VmClass *object_class, *string_class, *throwable_class, *char_array_class, *byte_array_class;
};

/* Returns false if there is no memory. Close the loader even then. */
bool vm_loader_open(VmLoader *loader);
void vm_loader_close(VmLoader *loader);

/* Looks in the library, and then in the suite. NULL if the class is missing or unusable. */
VmClass *vm_loader_find(VmLoader *loader, const char *name);
VmClass *vm_loader_find_type(VmLoader *loader, const char *type);
VmClass *vm_class_array_of(VmClass *element);

#define VM_CLASS_NOT_FOUND "java/lang/NoClassDefFoundError"

/* Says why vm_loader_find gives NULL. Returns the name of the error to throw. */
const char *vm_loader_explain(VmLoader *loader, const char *name, VmProblem *problem);

#endif
