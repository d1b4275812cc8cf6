/* A port's worklist.txt: every class and member to port, what each uses, and what needs care. All
 * text from the JAR goes through vm_key, which makes it one printable word. */
#include "worklist.h"

#include "../common/counterparts.h"
#include "../common/declarations.h"
#include "base/base.h"
#include "vm/classfile/classfile.h"
#include "vm/library/library.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* ---- Where a member is declared ----
 *
 * Ancestors are followed by their declarations alone. Unlike the Java machine's loader, this copes
 * with a class whose superclass is missing, which a porter has to see too. */

/* Where a class or member is declared. */
typedef struct {
    const char *class_name;
    enum { ORIGIN_GAME, ORIGIN_LIBRARY, ORIGIN_MISSING } kind;
    const char *standard; /* of one that is missing, such as "MIDP 2.0"; NULL if it is not known */
} Origin;

/* A bad JAR's ancestors may form a circle. */
enum { MAX_VISITS = 256 };

typedef struct {
    const Port *port;
    const char *name, *descriptor;
    bool skips_game;
    int visits;
    Origin missing; /* the best guess so far, in case no class declares the member */
} Search;

static const VmDeclaration *library_class(const char *name)
{
    const VmDeclaration *class = vm_find_on_any_device(name);
    return class && !(class->access & VM_HIDDEN) ? class : NULL;
}

static void note_absence(Search *search, const char *class_name, bool is_class_missing)
{
    const char *standard = is_class_missing
                               ? vm_later_standard(class_name, NULL, NULL)
                               : vm_later_standard(class_name, search->name, search->descriptor);
    if (!search->missing.standard && (standard || is_class_missing))
        search->missing = (Origin){class_name, ORIGIN_MISSING, standard};
}

static const char *find_declarer(Search *search, const char *class_name)
{
    if (!class_name || ++search->visits > MAX_VISITS)
        return NULL;
    const VmDeclaration *library = library_class(class_name);
    const PortClass *own = midp_table_get(&search->port->classes_by_name, class_name);
    const VmDeclaration *class = library ? library : own ? &own->declaration : NULL;
    if (class && (library || !search->skips_game) &&
        declared_member(class, search->name, search->descriptor))
        return class_name;
    if (library || !class)
        note_absence(search, class_name, !class);
    if (!class || search->name[0] == '<') /* constructors are not inherited */
        return NULL;
    const char *found = find_declarer(search, class->super_name);
    for (const char *const *name = class->interfaces; !found && name && *name; name++)
        found = find_declarer(search, *name);
    return found;
}

static Origin find_class(const Port *port, const char *class_name)
{
    if (library_class(class_name))
        return (Origin){class_name, ORIGIN_LIBRARY, NULL};
    if (midp_table_get(&port->classes_by_name, class_name))
        return (Origin){class_name, ORIGIN_GAME, NULL};
    return (Origin){class_name, ORIGIN_MISSING, vm_later_standard(class_name, NULL, NULL)};
}

static Origin find_member(const Port *port, const VmConstant *member)
{
    Search search = {port, member->name, member->descriptor,
                     .missing = {member->text, ORIGIN_MISSING, NULL}};
    const char *found = find_declarer(&search, member->text[0] == '[' ? VM_OBJECT : member->text);
    return found ? find_class(port, found) : search.missing;
}

/* Returns the library class with the method that this one overrides or implements, or NULL. */
static const char *find_overridden(const Port *port, const VmDeclaration *class,
                                   const VmMember *method)
{
    if (method->name[0] == '<' || method->access & (VM_STATIC | VM_PRIVATE))
        return NULL;
    Search search = {port, method->name, method->descriptor, .skips_game = true};
    const char *found = find_declarer(&search, class->name);
    /* In C, a Thread and a TimerTask are given their work as a Runnable is. */
    return found && vm_member_is(method, "run", "()V") ? "java/lang/Runnable" : found;
}

/* ---- Loops with no call, found by a depth-first search of the control flow ---- */

typedef struct {
    enum { UNSEEN, ON_PATH, DONE } state;
    int32_t parent, edges_taken;
} Visit;

enum { NO_EDGE = -1, NO_MORE_EDGES = -2 };

static bool ends_search(VmOpcode opcode, bool may_count)
{
    if (opcode >= JAVA_INVOKEVIRTUAL && opcode <= JAVA_INVOKEINTERFACE)
        return true;
    return !may_count && (opcode == JAVA_IINC || opcode == JAVA_IADD || opcode == JAVA_ISUB);
}

/* Edge 0 is to the next instruction, edge 1 to the target, and the rest to a switch's cases. */
static int32_t follow_edge(const VmCode *code, int32_t offset, int32_t edge, bool may_count)
{
    VmBytecode bytecode;
    if (!vm_bytecode_read(code, offset, &bytecode) || ends_search(bytecode.opcode, may_count) ||
        edge >= 2 + bytecode.case_count)
        return NO_MORE_EDGES;
    if (edge > 0)
        return edge == 1 ? bytecode.target : vm_bytecode_case(&bytecode, edge - 2).target;
    return vm_opcode_goes_on(bytecode.opcode) && bytecode.next < code->length ? bytecode.next
                                                                              : NO_EDGE;
}

static int32_t search_from(const VmCode *code, Visit *visits, int32_t offset, bool may_count)
{
    visits[offset] = (Visit){ON_PATH, -1, 0};
    while (offset >= 0) {
        int32_t next = follow_edge(code, offset, visits[offset].edges_taken++, may_count);
        if (next == NO_MORE_EDGES) {
            visits[offset].state = DONE;
            offset = visits[offset].parent;
        } else if (next != NO_EDGE && visits[next].state == ON_PATH) {
            return next;
        } else if (next != NO_EDGE && visits[next].state == UNSEEN) {
            visits[next] = (Visit){ON_PATH, offset, 0};
            offset = next;
        }
    }
    return -1;
}

/* Returns the offset of a loop that can go round without a call, or -1. Unless `may_count`, the
 * loop must also go round without adding or subtracting, which most loops that end by themselves
 * do. */
static int32_t find_loop_with_no_call(Port *port, const VmCode *code, bool may_count)
{
    Visit *visits = calloc((size_t)code->length + 1, sizeof *visits);
    if (!visits) {
        port->project->is_incomplete = true;
        return -1;
    }
    int32_t found = -1;
    VmBytecode bytecode;
    for (int32_t offset = 0;
         found < 0 && offset < code->length && vm_bytecode_read(code, offset, &bytecode);
         offset = bytecode.next)
        if (visits[offset].state == UNSEEN)
            found = search_from(code, visits, offset, may_count);
    free(visits);
    return found;
}

/* ---- The list ---- */

static const char introduction[] =
    "The game's classes, fields and methods: each under its first name in names.txt, and then as\n"
    "the JAR has it. Below a method are the API members that it uses, with what to write in C.\n"
    "A line with ! needs care:\n\n"
    "  static initialiser  runs when the class is first used, and not when the game starts\n"
    "  synchronized        matters if another thread can run while the monitor is held\n"
    "  catches             a failed call skips the rest of the try block, so check its status\n"
    "  moves the clock     keep the call, or all that follows happens at another time\n"
    "  possible spin       can go round with no call and no counting; if it waits for another\n"
    "                      thread, call midp_thread_spin in it\n"
    "  loop with no call   the same, but it counts, so it probably ends by itself\n"
    "  beyond MIDP 1.0     this phone lacks it, in Java and in C\n";

enum { LINE_SIZE = 1024, LINES_MEMORY_LIMIT = 64 << 20 };

typedef struct {
    Port *port;
    FILE *file;
    const VmDeclaration *class;
    MidpArena arena;
    MidpTable lines; /* that stand under the present heading */
} Lister;

static VmKey word(const char *text)
{
    VmKey key;
    vm_key_text(text, &key);
    return key;
}

static VmKey key_of(const char *class_name, const VmMember *member)
{
    VmKey key;
    vm_key(class_name, member, &key);
    return key;
}

static void forget_lines(Lister *lister)
{
    midp_arena_free(&lister->arena);
    lister->arena = (MidpArena){.limit = LINES_MEMORY_LIMIT};
    lister->lines = (MidpTable){0};
}

/* Prints a line, unless the same line already stands under the present heading. */
__attribute__((format(printf, 2, 3))) static void note(Lister *lister, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (midp_table_get(&lister->lines, line))
        return;
    fprintf(lister->file, "        %s\n", line);
    char *copy = midp_arena_copy(&lister->arena, line, strlen(line));
    if (copy)
        midp_table_put(&lister->lines, &lister->arena, copy, copy);
}

static void note_missing(Lister *lister, Origin origin, const VmMember *member)
{
    if (origin.kind == ORIGIN_MISSING)
        note(lister, "! beyond MIDP 1.0 (%s): %s", origin.standard ? origin.standard : "unknown",
             key_of(origin.class_name, member).text);
}

static void note_class(Lister *lister, const char *name)
{
    note_missing(lister, find_class(lister->port, name), NULL);
}

static void note_counterpart(Lister *lister, const char *verb, const char *class_name,
                             const VmMember *member)
{
    char text[COUNTERPART_SIZE];
    bool is_known = counterpart_of(class_name, member->name, member->descriptor, text, sizeof text);
    note(lister, "%s %s.%s: %s", verb, midp_path_last_part(class_name), member->name,
         is_known ? text : "(nothing in C)");
}

static bool moves_clock(const char *class_name, const char *name)
{
    static const char *const calls[][2] = {
        {"java/lang/System", "gc"},    {"java/lang/Runtime", "gc"},  {"java/lang/Thread", "yield"},
        {"java/lang/Thread", "sleep"}, {"java/lang/Thread", "join"}, {"java/lang/Object", "wait"},
    };
    for (size_t index = 0; index < sizeof calls / sizeof calls[0]; index++)
        if (strcmp(class_name, calls[index][0]) == 0 && strcmp(name, calls[index][1]) == 0)
            return true;
    return false;
}

static void note_member(Lister *lister, const VmConstant *constant)
{
    VmMember member = {.name = constant->name, .descriptor = constant->descriptor};
    Origin origin = find_member(lister->port, constant);
    note_missing(lister, origin, &member);
    if (origin.kind == ORIGIN_LIBRARY)
        note_counterpart(
            lister, moves_clock(origin.class_name, member.name) ? "! moves the clock:" : "uses",
            origin.class_name, &member);
}

static void note_instruction(Lister *lister, const VmBytecode *bytecode)
{
    Use use;
    find_use(lister->class, bytecode, &use);
    if (bytecode->opcode == JAVA_MONITORENTER)
        note(lister, "! synchronized block: midp_monitor_enter, midp_monitor_exit");
    else if (use.has_floats)
        note(lister, "! beyond MIDP 1.0 (CLDC 1.1): float and double");
    else if (use.member)
        note_member(lister, use.member);
    else if (use.class_name.text[0])
        note_class(lister, use.class_name.text);
}

static void note_loops(Lister *lister, const VmCode *code)
{
    int32_t spin = find_loop_with_no_call(lister->port, code, false);
    int32_t loop = find_loop_with_no_call(lister->port, code, true);
    if (spin >= 0)
        note(lister, "! possible spin, at offset %d", spin);
    else if (loop >= 0)
        note(lister, "! loop with no call, at offset %d", loop);
}

static void note_code(Lister *lister, const VmCode *code)
{
    for (int32_t index = 0; index < code->catch_count; index++) {
        const char *name = code->catches[index].class_name;
        note(lister, "! catches %s",
             name ? word(midp_path_last_part(name)).text : "everything (finally or synchronized)");
        if (name)
            note_class(lister, name);
    }
    note_loops(lister, code);
    VmBytecode bytecode;
    for (int32_t offset = 0; offset < code->length && vm_bytecode_read(code, offset, &bytecode);
         offset = bytecode.next)
        note_instruction(lister, &bytecode);
}

static void list_method(Lister *lister, const VmMember *method)
{
    if (method->code)
        fprintf(lister->file, ", %d bytes of code\n", method->code->length);
    else
        fputs(", no code\n", lister->file);
    forget_lines(lister);
    const char *overridden = find_overridden(lister->port, lister->class, method);
    if (overridden)
        note_counterpart(lister, "overrides", overridden, method);
    if (strcmp(method->name, "<clinit>") == 0)
        note(lister, "! static initialiser");
    if (method->access & VM_SYNCHRONIZED)
        note(lister, "! synchronized method");
    if (method->code)
        note_code(lister, method->code);
}

static void list_member(Lister *lister, const VmMember *member)
{
    const char *class_name = lister->class->name;
    bool is_method = vm_member_is_method(member);
    fprintf(lister->file, "    [ ] %s%s %s = %s", member->access & VM_STATIC ? "static " : "",
            is_method ? "method" : "field", port_name(lister->port, class_name, member),
            key_of(class_name, member).text);
    if (is_method)
        list_method(lister, member);
    else if (member->constant.kind == VM_CONSTANT_INT || member->constant.kind == VM_CONSTANT_LONG)
        fprintf(lister->file, ", always %lld\n", (long long)member->constant.number);
    else
        fputc('\n', lister->file);
}

static void note_parent(Lister *lister, const char *verb, const char *name)
{
    note(lister, "%s %s", verb, key_of(name, NULL).text);
    note_class(lister, name);
}

static void list_class(Lister *lister, const VmDeclaration *declaration)
{
    const Port *port = lister->port;
    const char *name = declaration->name;
    long long size = 0;
    for (const VmMember *member = declaration->members; member && member->name; member++)
        size += member->code ? member->code->length : 0;
    bool is_midlet = strcmp(name, port->suite->midlets[port->midlet - 1].class_name) == 0;
    fprintf(lister->file, "\n%s %s = %s, %lld bytes of code%s\n",
            declaration->access & VM_INTERFACE ? "interface" : "class", port_name(port, name, NULL),
            key_of(name, NULL).text, size, is_midlet ? " (the MIDlet: start here)" : "");
    lister->class = declaration;
    forget_lines(lister);
    if (declaration->super_name)
        note_parent(lister, "extends", declaration->super_name);
    for (const char *const *parent = declaration->interfaces; parent && *parent; parent++)
        note_parent(lister, "implements", *parent);
    for (const VmMember *member = declaration->members; member && member->name; member++)
        list_member(lister, member);
}

void print_worklist(FILE *file, void *context)
{
    Lister lister = {.port = context, .file = file};
    fputs(introduction, file);
    for (const PortClass *entry = lister.port->classes; entry->name; entry++) {
        if (entry->is_unreadable)
            fprintf(file, "\nclass %s\n        ! cannot be read; `midp check` says why\n",
                    key_of(entry->name, NULL).text);
        else
            list_class(&lister, &entry->declaration);
    }
    forget_lines(&lister);
}
