/* Rapid type analysis. It starts at the MIDlet's constructor, and reads each method that it finds.
 * A virtual call reaches a method only in a class that some reachable method instantiates, so each
 * type keeps its calls and its instantiated subtypes, and every new one meets all of the others.
 *
 * Members are resolved by the rules of vm/machine/linker.c, less the checks that can only fail. */
#include "reachable.h"

#include "vm/vm.h"

#include <string.h>

/* In look-ups of a member in one class. The largest real games need under a hundredth of it. */
enum { MAX_EFFORT = 1 << 22 };

/* For reading one class file. */
enum { CLASS_FILE_MEMORY = 128 << 20 };

typedef struct Node {
    const void *item;
    struct Node *next;
} Node;

/* A set of addresses that can be walked while it grows. */
typedef struct {
    MidpTable members;
    Node *first, *last;
} Set;

/* What is known so far about a class or an interface. */
typedef struct {
    Set calls;     /* the methods that are called on a reference of this type */
    Set instances; /* the instantiated classes that are of this type */
    bool is_initialised, is_instantiated;
} Type;

typedef struct {
    VmLoader loader; /* its arena also holds the sets and the types */
    MidpTable types; /* by class */
    Set methods;     /* the reachable ones, in the order in which they are read */
    bool calls_for_name, calls_new_instance;
    int64_t effort;
    Type spare_type; /* stands in when there is no memory */
} Analysis;

static bool can_go_on(const Analysis *analysis)
{
    return analysis->effort < MAX_EFFORT && !analysis->loader.arena.is_exhausted;
}

/* Returns whether the item is new. */
static bool set_add(Analysis *analysis, Set *set, const void *item)
{
    MidpArena *arena = &analysis->loader.arena;
    set->members.keys_are_addresses = true;
    Node *node =
        midp_table_get(&set->members, item) ? NULL : midp_arena_allocate(arena, 1, sizeof *node);
    if (!node || !midp_table_put(&set->members, arena, item, node))
        return false;
    node->item = item;
    *(set->last ? &set->last->next : &set->first) = node;
    set->last = node;
    return true;
}

static Type *type_of(Analysis *analysis, const VmClass *class)
{
    Type *type = midp_table_get(&analysis->types, class);
    if (type)
        return type;
    type = midp_arena_allocate(&analysis->loader.arena, 1, sizeof *type);
    return type && midp_table_put(&analysis->types, &analysis->loader.arena, class, type)
               ? type
               : &analysis->spare_type;
}

/* ---- Methods and initialisers ---- */

/* `method` may be NULL. */
static void reach(Analysis *analysis, const VmMethod *method)
{
    if (method && method->member->code)
        set_add(analysis, &analysis->methods, method);
}

static void initialise(Analysis *analysis, const VmClass *class)
{
    for (; class && !type_of(analysis, class)->is_initialised; class = class->super) {
        type_of(analysis, class)->is_initialised = true;
        reach(analysis, vm_class_own_method(class, "<clinit>", "()V"));
    }
}

/* ---- Virtual calls ---- */

static const VmMethod *find_by_name(Analysis *analysis, const VmClass *class,
                                    const VmMember *member)
{
    analysis->effort += 1 + class->table_size / 16;
    return vm_class_virtual_method(class, member->name, member->descriptor);
}

/* An interface's method has no place in the table of virtual methods, and is found by name. */
static void dispatch(Analysis *analysis, const VmMethod *called, const VmClass *instance)
{
    analysis->effort++;
    reach(analysis, called->table_index < 0 ? find_by_name(analysis, instance, called->member)
                                            : instance->table[called->table_index]);
}

static void call_on(Analysis *analysis, const VmClass *class, const VmMethod *called)
{
    Type *type = type_of(analysis, class);
    analysis->effort++;
    if (!set_add(analysis, &type->calls, called))
        return;
    for (const Node *node = type->instances.first; node && can_go_on(analysis); node = node->next)
        dispatch(analysis, called, node->item);
}

/* ---- Calls from the library into the game ---- */

static void call_library_methods_on(Analysis *analysis, const VmClass *class,
                                    const VmClass *interface)
{
    for (int32_t index = 0; interface->is_library && index < interface->method_count; index++)
        call_on(analysis, class, &interface->methods[index]);
}

/* The verifier lets any object pass as an interface, and the library calls it by name. So once the
 * library is handed a Runnable, it may call `run` in a class that does not implement Runnable. */
static void hand_to_library(Analysis *analysis, const char *type)
{
    const VmClass *class = *type == 'L' ? vm_loader_find_type(&analysis->loader, type) : NULL;
    if (class && class->access & VM_INTERFACE)
        call_library_methods_on(analysis, analysis->loader.object_class, class);
}

/* The library may call any of its own methods that the class overrides. */
static void reach_callbacks(Analysis *analysis, const VmClass *class)
{
    const VmClass *base = class;
    while (!base->is_library && base->super)
        base = base->super;
    for (int32_t index = 0; index < base->table_size; index++) {
        const VmMethod *method = find_by_name(analysis, class, base->table[index]->member);
        reach(analysis, method);
        if (method->member->code)
            hand_to_library(analysis, vm_result_type(method->member->descriptor));
    }
    for (int32_t index = 0; index < class->interface_count; index++)
        call_library_methods_on(analysis, class->interfaces[index], class->interfaces[index]);
}

/* ---- Instances ---- */

static void add_instance(Analysis *analysis, const VmClass *supertype, const VmClass *instance)
{
    Type *type = type_of(analysis, supertype);
    analysis->effort++;
    set_add(analysis, &type->instances, instance);
    for (const Node *node = type->calls.first; node && can_go_on(analysis); node = node->next)
        dispatch(analysis, node->item, instance);
}

static void instantiate(Analysis *analysis, const VmClass *class)
{
    Type *type = type_of(analysis, class);
    if (class->is_library || class->access & (VM_ABSTRACT | VM_INTERFACE) || type->is_instantiated)
        return;
    type->is_instantiated = true;
    initialise(analysis, class);
    for (const VmClass *super = class; super; super = super->super)
        add_instance(analysis, super, class);
    for (int32_t index = 0; index < class->interface_count; index++)
        add_instance(analysis, class->interfaces[index], class);
    reach_callbacks(analysis, class);
}

/* As the phone makes a MIDlet, and as Class.newInstance makes an object. */
static void construct(Analysis *analysis, const VmClass *class)
{
    const VmMethod *constructor = vm_class_own_method(class, "<init>", "()V");
    if (!constructor || class->access & (VM_ABSTRACT | VM_INTERFACE))
        return;
    instantiate(analysis, class);
    reach(analysis, constructor);
}

/* ---- Reflection: a class's name may be computed, so it may be that of any class ---- */

static void apply_to_every_class(Analysis *analysis, bool *is_done,
                                 void (*apply)(Analysis *, const VmClass *))
{
    if (*is_done)
        return;
    *is_done = true;
    for (const MidpResource *file = analysis->loader.suite->classes;
         file->name && can_go_on(analysis); file++) {
        const VmClass *class = vm_loader_find(&analysis->loader, file->name);
        if (class)
            apply(analysis, class);
    }
}

static void call_library(Analysis *analysis, const VmMethod *method)
{
    const VmMember *member = method->member;
    for (const char *type = member->descriptor + 1; *type != ')'; type = vm_type_end(type))
        hand_to_library(analysis, type);
    if (strcmp(method->owner->name, "java/lang/Class") != 0)
        return;
    if (strcmp(member->name, "forName") == 0)
        apply_to_every_class(analysis, &analysis->calls_for_name, initialise);
    if (strcmp(member->name, "newInstance") == 0)
        apply_to_every_class(analysis, &analysis->calls_new_instance, construct);
}

/* ---- Reading a method ---- */

/* super.method() runs the nearest superclass's version, whichever class the instruction names. */
static const VmMethod *special_target(const VmClass *caller, const VmClass *named,
                                      const VmMethod *method)
{
    bool is_super_call = method->table_index >= 0 && vm_class_extends(caller->super, named);
    return is_super_call ? caller->super->table[method->table_index] : method;
}

static void follow_call(Analysis *analysis, const VmClass *caller, VmOpcode opcode,
                        const VmClass *named, const VmConstant *constant)
{
    const VmMethod *method = vm_class_find_method(named, constant->name, constant->descriptor);
    if (!method)
        return;
    if (method->owner->is_library)
        call_library(analysis, method);
    if (opcode == JAVA_INVOKESTATIC) {
        initialise(analysis, method->owner);
        reach(analysis, method);
    } else if (opcode == JAVA_INVOKESPECIAL) {
        reach(analysis, special_target(caller, named, method));
    } else if (method->table_index >= 0 || method->owner->access & VM_INTERFACE) {
        call_on(analysis, named, method);
    } else {
        reach(analysis, method);
    }
}

static void follow_static_field(Analysis *analysis, const VmClass *named,
                                const VmConstant *constant)
{
    const VmField *field = vm_class_find_field(named, constant->name, constant->descriptor);
    if (field)
        initialise(analysis, field->owner);
}

/* The code has not been verified, so an instruction may name any kind of constant, or none. */
static void follow_instruction(Analysis *analysis, const VmClass *caller,
                               const VmBytecode *bytecode)
{
    VmOpcode opcode = bytecode->opcode;
    bool is_field = opcode == JAVA_GETSTATIC || opcode == JAVA_PUTSTATIC;
    bool is_call = vm_opcode_is_call(opcode);
    if (!(is_field || is_call || opcode == JAVA_NEW) ||
        bytecode->index >= caller->declaration->constant_count)
        return;
    const VmConstant *constant = &caller->declaration->constants[bytecode->index];
    bool fits =
        opcode == JAVA_NEW ? constant->kind == VM_CONSTANT_CLASS : constant->text && constant->name;
    const VmClass *named = fits ? vm_loader_find(&analysis->loader, constant->text) : NULL;
    analysis->effort += named ? 1 + named->depth + named->interface_count : 1;
    if (named && is_field)
        follow_static_field(analysis, named, constant);
    else if (named && is_call)
        follow_call(analysis, caller, opcode, named, constant);
    else if (named)
        instantiate(analysis, named);
}

/* The verifier refuses code that cannot be decoded from start to end, so none of that runs. */
static void read_method(Analysis *analysis, const VmMethod *method)
{
    const VmCode *code = method->member->code;
    VmBytecode bytecode;
    for (int32_t offset = 0;
         offset < code->length && can_go_on(analysis) && vm_bytecode_read(code, offset, &bytecode);
         offset = bytecode.next)
        follow_instruction(analysis, method->owner, &bytecode);
}

/* Returns false if it had to give up. */
static bool analyse(Analysis *analysis, int32_t midlet)
{
    const VmSuite *suite = analysis->loader.suite;
    for (int32_t index = 0; index < suite->midlet_count; index++) {
        const VmClass *class =
            midlet == 0 || midlet == index + 1
                ? vm_loader_find(&analysis->loader, suite->midlets[index].class_name)
                : NULL;
        if (class)
            construct(analysis, class);
    }
    for (const Node *node = analysis->methods.first; node && can_go_on(analysis); node = node->next)
        read_method(analysis, node->item);
    return can_go_on(analysis);
}

/* ---- The keys ---- */

static bool put_key(const char *class_name, const VmMember *member, MidpArena *arena,
                    MidpTable *keys)
{
    VmKey key;
    vm_key(class_name, member, &key);
    char *copy = midp_arena_copy(arena, key.text, strlen(key.text));
    return copy && midp_table_put(keys, arena, copy, copy);
}

static bool put_reached_methods(const Analysis *analysis, MidpArena *arena, MidpTable *keys)
{
    for (const Node *node = analysis->methods.first; node; node = node->next) {
        const VmMethod *method = node->item;
        if (!put_key(method->owner->name, method->member, arena, keys))
            return false;
    }
    return true;
}

static bool put_every_method(const VmSuite *suite, MidpArena *arena, MidpTable *keys)
{
    bool good = true;
    for (const MidpResource *file = suite->classes; good && file->name; file++) {
        MidpArena scratch = {.limit = CLASS_FILE_MEMORY};
        VmDeclaration class;
        VmProblem problem;
        if (vm_class_file_read(file->bytes, file->size, &scratch, &class, &problem))
            for (const VmMember *member = class.members; good && member->name; member++)
                good = !member->code || put_key(class.name, member, arena, keys);
        good &= !scratch.is_exhausted;
        midp_arena_free(&scratch);
    }
    return good;
}

bool reachable_find(const VmSuite *suite, const MidpDevice *device, int32_t midlet,
                    MidpArena *arena, MidpTable *keys)
{
    Analysis analysis = {.types.keys_are_addresses = true};
    bool good = vm_open_classes(&analysis.loader, suite, device) &&
                (analyse(&analysis, midlet) ? put_reached_methods(&analysis, arena, keys)
                                            : put_every_method(suite, arena, keys));
    vm_loader_close(&analysis.loader);
    return good;
}
