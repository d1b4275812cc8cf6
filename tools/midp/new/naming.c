/* Gives each class a name that is legal in C and its own, and each member one within its class. */
#include "port.h"

#include "../names/names.h"
#include "base/path.h"
#include "vm/classfile/key.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_STEM = 100 };

/* Obfuscators like keywords, because they stop a decompiler's output from compiling. */
static const char reserved_words[] =
    " alignas alignof asm auto bool break case char const constexpr continue default do double "
    "else enum errno extern false float for goto if inline int long NULL nullptr register restrict "
    "return short signed sizeof static static_assert struct switch thread_local true typedef "
    "typeof union unsigned void volatile while ";

typedef struct {
    char text[LONGEST_STEM + 32];
} Word;

/* Those who would like one name. */
typedef struct {
    int32_t count, last_number;
} Claim;

/* The classes, or the members of one. */
typedef struct {
    Port *port;
    MidpArena *arena;
    MidpTable claims, taken;
} Scope;

/* Real names are given out before made-up ones, which then cannot take them. */
typedef enum { PASS_COUNT, PASS_KEEP, PASS_INVENT, PASS_END } Pass;

static bool is_reserved(const char *word)
{
    Word spaced;
    snprintf(spaced.text, sizeof spaced.text, " %.*s ", LONGEST_STEM, word);
    return strstr(reserved_words, spaced.text) != NULL;
}

static Word legal_word(const char *real, const char *kind)
{
    if (strcmp(real, "<init>") == 0)
        return (Word){"construct"};
    if (strcmp(real, "<clinit>") == 0)
        return (Word){"initialise_class"};
    Word plain = {""}, word;
    for (size_t index = 0; real[index] && index < LONGEST_STEM; index++) {
        unsigned char byte = (unsigned char)real[index];
        plain.text[index] = (char)(byte <= '~' && isalnum(byte) ? byte : '_');
    }
    unsigned char first = (unsigned char)plain.text[0], second = (unsigned char)plain.text[1];
    bool begins_well = isalpha(first) || (first == '_' && (islower(second) || isdigit(second)));
    if (begins_well && !is_reserved(plain.text))
        return plain;
    snprintf(word.text, sizeof word.text, "%.8s_%.*s", kind, LONGEST_STEM - 9, plain.text);
    return word;
}

static char *keep(const Scope *scope, const char *text)
{
    return midp_arena_copy(scope->arena, text, strlen(text));
}

static void put(const Scope *scope, MidpTable *table, const char *key, void *value)
{
    key = keep(scope, key);
    if (key && value)
        midp_table_put(table, scope->arena, key, value);
}

static Claim *claim_on(Scope *scope, const char *word)
{
    if (!midp_table_get(&scope->claims, word))
        put(scope, &scope->claims, word, midp_arena_allocate(scope->arena, 1, sizeof(Claim)));
    return midp_table_get(&scope->claims, word);
}

static void give(Scope *scope, const char *key, const char *word)
{
    char *name = keep(scope, word);
    put(scope, &scope->taken, word, name);
    put(scope, &scope->port->names_by_key, key, name);
}

static void invent(Scope *scope, const char *key, Word stem, Claim *claim)
{
    Word word = stem;
    for (bool is_shared = claim->count > 1; is_shared || midp_table_get(&scope->taken, word.text);
         is_shared = false)
        snprintf(word.text, sizeof word.text, "%.*s_%d", LONGEST_STEM, stem.text,
                 ++claim->last_number);
    give(scope, key, word.text);
}

static void name_one(Scope *scope, Pass pass, const char *class_name, const VmMember *member)
{
    const char *real = member ? member->name : midp_path_last_part(class_name);
    Word word = legal_word(real, !member                       ? "Class"
                                 : vm_member_is_method(member) ? "method"
                                                               : "field");
    Claim *claim = claim_on(scope, word.text);
    VmKey key;
    vm_key(class_name, member, &key);
    if (!claim || midp_table_get(&scope->port->names_by_key, key.text))
        return;
    bool is_real = strcmp(word.text, real) == 0;
    if (pass == PASS_COUNT)
        claim->count += is_real || real[0] == '<';
    else if (pass == PASS_INVENT)
        invent(scope, key.text, word, claim);
    else if (is_real && claim->count == 1)
        give(scope, key.text, real);
}

static void name_members(Port *port, const VmDeclaration *class)
{
    Scope scope = {.port = port, .arena = &port->project->arena};
    for (Pass pass = PASS_COUNT; pass < PASS_END; pass++)
        for (const VmMember *member = class->members; member && member->name; member++)
            name_one(&scope, pass, class->name, member);
}

static void name_classes(Port *port)
{
    Scope scope = {.port = port, .arena = &port->project->arena};
    for (Pass pass = PASS_COUNT; pass < PASS_END; pass++)
        for (const PortClass *entry = port->classes; entry->name; entry++)
            if (!entry->is_unreadable)
                name_one(&scope, pass, entry->name, NULL);
}

const char *port_name(const Port *port, const char *class_name, const VmMember *member)
{
    VmKey key;
    vm_key(class_name, member, &key);
    const char *name = midp_table_get(&port->names_by_key, key.text);
    return name ? name : ""; /* the memory ran out, so nothing will be written */
}

static void print_name(FILE *file, const Port *port, const char *class_name, const VmMember *member)
{
    VmKey key;
    vm_key(class_name, member, &key);
    fprintf(file, "%-47s %s\n", key.text, port_name(port, class_name, member));
}

static void print_names(FILE *file, void *context)
{
    Port *port = context;
    fprintf(file, NAMES_FORMAT_WORD " %d\n", NAMES_FORMAT);
    fputs(
        "# Each line is a class, field or method of the JAR, and your name for it. Change the\n"
        "# names as you learn what things are: `make verify` uses them in reports and in WATCH.\n",
        file);
    name_classes(port);
    for (const PortClass *entry = port->classes; entry->name; entry++) {
        if (entry->is_unreadable)
            continue;
        name_members(port, &entry->declaration);
        fputc('\n', file);
        print_name(file, port, entry->name, NULL);
        for (const VmMember *member = entry->declaration.members; member && member->name; member++)
            print_name(file, port, entry->name, member);
    }
}

void port_add_names(Port *port)
{
    project_print(port->project, "names.txt", print_names, port);
}
