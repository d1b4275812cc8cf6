/* A port's names.txt. Each class gets a unique name that is legal in C, and each member one within
 * its class. A method has the same name as the rest of its family (families.c). */
#include "../common/names.h"
#include "port.h"

#include <ctype.h>
#include <string.h>

/* ---- Words that C accepts ---- */

enum { LONGEST_STEM = 100 };

typedef struct {
    char text[LONGEST_STEM + 32];
} Word;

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
    if (begins_well && !is_c_keyword(plain.text))
        return plain;
    snprintf(word.text, sizeof word.text, "%.8s_%.*s", kind, LONGEST_STEM - 9, plain.text);
    return word;
}

bool is_legal_name(const char *word)
{
    return !isdigit((unsigned char)word[0]) && !is_c_keyword(word);
}

/* ---- Scopes ---- */

/* How many classes or members want one name, and the last number that was appended to it. */
typedef struct {
    int32_t count, last_number;
} Claim;

/* Real names are given out before made-up ones, which then cannot take them. Among the real ones,
 * the library's come first: its paint(Graphics) stays `paint` beside a game's own paint(int). */
typedef enum { PASS_COUNT, PASS_LIBRARY, PASS_KEEP, PASS_INVENT, PASS_END } Pass;

static char *keep(Port *port, const char *text)
{
    return midp_arena_copy(&port->project->arena, text, strlen(text));
}

static void put(Port *port, MidpTable *table, const char *key, void *value)
{
    key = keep(port, key);
    if (key && value)
        midp_table_put(table, &port->project->arena, key, value);
}

/* NULL if there is no memory. */
static Claim *claim_on(Port *port, Scope *scope, const char *word)
{
    if (!midp_table_get(&scope->claims, word))
        put(port, &scope->claims, word,
            midp_arena_allocate(&port->project->arena, 1, sizeof(Claim)));
    return midp_table_get(&scope->claims, word);
}

static bool is_taken(const Scope *scope, const char *word)
{
    return midp_table_get(&scope->taken, word);
}

static void give(Port *port, Scope *scope, const char *class_name, const VmMember *member,
                 const char *word)
{
    VmKey key;
    vm_key(class_name, member, &key);
    char *name = keep(port, word);
    put(port, &scope->taken, word, name);
    put(port, &port->names_by_key, key.text, name);
}

static Word next_numbered(Word stem, Claim *claim)
{
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s_%d", LONGEST_STEM, stem.text, ++claim->last_number);
    return word;
}

const char *port_name(const Port *port, const char *class_name, const VmMember *member)
{
    VmKey key;
    vm_key(class_name, member, &key);
    const char *name = midp_table_get(&port->names_by_key, key.text);
    return name ? name : ""; /* not yet named; or the memory ran out, and nothing will be written */
}

/* ---- Classes ---- */

static void name_class(Port *port, Scope *scope, Pass pass, const char *class_name)
{
    const char *real = midp_path_last_part(class_name);
    Word stem = legal_word(real, "Class");
    Claim *claim = claim_on(port, scope, stem.text);
    if (!claim || port_name(port, class_name, NULL)[0])
        return;
    bool is_real = strcmp(stem.text, real) == 0;
    if (pass == PASS_COUNT) {
        claim->count += is_real;
    } else if (pass == PASS_KEEP && is_real && claim->count == 1) {
        give(port, scope, class_name, NULL, real);
    } else if (pass == PASS_INVENT) {
        Word word = claim->count > 1 ? next_numbered(stem, claim) : stem;
        while (is_taken(scope, word.text))
            word = next_numbered(stem, claim);
        give(port, scope, class_name, NULL, word.text);
    }
}

/* ---- Members. A family is named at once, in the scopes of all its classes ---- */

/* A translation's functions begin with their class's name, so a field may share a method's. */
static Scope *scope_of(const Port *port, const PortMember *member)
{
    bool is_apart = port->is_translated && !vm_member_is_method(member->member);
    return is_apart ? &member->class->field_scope : &member->class->scope;
}

/* The virtual methods of related classes share a scope too, so that a made-up name never makes a
 * method look as if it overrode another. Other members have only their class's. */
static Scope *outer_scope(const Port *port, const PortMember *member)
{
    if (!is_virtual(member->member))
        return scope_of(port, member);
    return &MIDP_NODE_OWNER(group_leader(&member->class->hierarchy), PortClass, hierarchy)
                ->hierarchy_scope;
}

static bool is_contested(Port *port, const PortMember *leader, const char *word)
{
    for (const PortMember *member = leader; member; member = member->next_in_family) {
        const Claim *claim = claim_on(port, scope_of(port, member), word);
        if (claim && claim->count > 1)
            return true;
    }
    return false;
}

static bool is_taken_for(const Port *port, const PortMember *leader, const char *word)
{
    for (const PortMember *member = leader; member; member = member->next_in_family)
        if (is_taken(scope_of(port, member), word))
            return true;
    return false;
}

static void give_family(Port *port, const PortMember *leader, const char *word)
{
    for (const PortMember *member = leader; member; member = member->next_in_family)
        give(port, scope_of(port, member), member->class->name, member->member, word);
    put(port, &outer_scope(port, leader)->taken, word, keep(port, word));
}

static void invent(Port *port, const PortMember *leader, Word stem)
{
    Scope *outer = outer_scope(port, leader);
    Claim *claim = claim_on(port, outer, stem.text);
    if (!claim)
        return;
    Word word = is_contested(port, leader, stem.text) ? next_numbered(stem, claim) : stem;
    while (is_taken_for(port, leader, word.text) || is_taken(outer, word.text))
        word = next_numbered(stem, claim);
    give_family(port, leader, word.text);
}

static void name_member(Port *port, Pass pass, PortMember *member)
{
    const char *real = member->member->name;
    Word stem = legal_word(real, vm_member_is_method(member->member) ? "method" : "field");
    Claim *claim = claim_on(port, scope_of(port, member), stem.text);
    const PortMember *leader = family_leader(member);
    if (!claim || port_name(port, member->class->name, member->member)[0])
        return;
    bool is_real = strcmp(stem.text, real) == 0;
    if (pass == PASS_COUNT) {
        claim->count += is_real || real[0] == '<';
    } else if (pass == PASS_INVENT) {
        invent(port, leader, stem);
    } else if (is_real && member == leader && !is_taken_for(port, leader, real) &&
               (pass == PASS_LIBRARY ? leader->overrides_library
                                     : !is_contested(port, leader, real))) {
        give_family(port, leader, real);
    }
}

static void name_all(Port *port)
{
    Scope classes = {.claims.count = 0};
    find_families(port);
    for (Pass pass = PASS_COUNT; pass < PASS_END; pass++) {
        for (PortClass *class = port->classes; class->name; class ++) {
            if (!class->is_unreadable)
                name_class(port, &classes, pass, class->name);
            for (int32_t index = 0; index < class->member_count; index++)
                name_member(port, pass, &class->members[index]);
        }
    }
}

/* ---- The file ---- */

static void print_member(FILE *file, const Port *port, PortMember *member, int32_t *families)
{
    VmKey key;
    vm_key(member->class->name, member->member, &key);
    const char *name = port_name(port, member->class->name, member->member);
    PortMember *leader = family_leader(member);
    if (!leader->next_in_family) {
        fprintf(file, "%-47s %s\n", key.text, name);
        return;
    }
    if (leader->family_number == 0)
        leader->family_number = ++*families;
    fprintf(file, "%-47s %-23s # " NAMES_FAMILY_WORD " %d %s\n", key.text, name,
            leader->family_number, name);
}

void print_names(FILE *file, void *context)
{
    Port *port = context;
    fprintf(file, NAMES_FORMAT_WORD " %d\n", NAMES_FORMAT);
    fprintf(
        file,
        "# Each line is a class, field or method of the JAR, and your name for it. Change the\n"
        "# names as you learn what things are: %s.\n"
        "# Methods that override one another are a family. Rename one and leave its comment as it\n"
        "# is, and %s the new name for them all.\n",
        port->is_translated ? "`make translate` writes the C again with them"
                            : "`make verify` uses them in reports and in WATCH",
        port->is_translated ? "the C uses" : "the reports use");
    name_all(port);
    int32_t families = 0;
    for (PortClass *class = port->classes; class->name; class ++) {
        if (class->is_unreadable)
            continue;
        VmKey key;
        vm_key(class->name, NULL, &key);
        fprintf(file, "\n%-47s %s\n", key.text, port_name(port, class->name, NULL));
        for (int32_t index = 0; index < class->member_count; index++)
            print_member(file, port, &class->members[index], &families);
    }
}
