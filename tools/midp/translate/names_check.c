/* Points out the lines of names.txt that will not do what the porter meant. None stops the
 * translation, since the translator makes any name legal and unique. */
#include "command.h"

#include "host/util/messages.h"

#include <stdlib.h>
#include <string.h>

/* The file of another game would otherwise fill the screen. */
enum { MOST_NOTICES = 20 };

typedef struct {
    const Names *names;
    const char *path;
    MidpArena *arena;
    MidpTable known_keys;
    int32_t notices;
} Checker;

static void notice(Checker *checker, const char *key, const char *subject, const char *message)
{
    if (++checker->notices <= MOST_NOTICES)
        midp_complain(TRANSLATE, "%s:%ld: %s %s", checker->path, names_line(checker->names, key),
                      subject, message);
}

/* `scope` has the keys of the names that this one must differ from. A method may have any name,
 * since its function's name begins with its class's. */
static void check_name(Checker *checker, MidpTable *scope, const char *class_name,
                       const VmMember *member)
{
    VmKey written;
    vm_key(class_name, member, &written);
    const char *name = names_find(checker->names, written.text);
    char *key = name ? midp_arena_copy(checker->arena, written.text, strlen(written.text)) : NULL;
    if (!key)
        return;
    midp_table_put(&checker->known_keys, checker->arena, key, key);
    if (!is_legal_name(name) && !(member && vm_member_is_method(member)))
        notice(checker, key, name, "cannot be a name in C, so the C has one like it");
    const char *other = midp_table_get(scope, name);
    if (other) {
        char message[100];
        snprintf(message, sizeof message, "is the name in line %ld too, so the C has one like it",
                 names_line(checker->names, other));
        notice(checker, key, name, message);
    } else {
        midp_table_put(scope, checker->arena, name, key);
    }
}

static void check_members(Checker *checker, const PortClass *class)
{
    MidpTable fields = {0}, methods = {0};
    for (const VmMember *member = class->declaration.members; member && member->name; member++)
        check_name(checker, vm_member_is_method(member) ? &methods : &fields, class->name, member);
}

typedef struct {
    long line;
    const char *key;
} UnknownKey;

static int compare_lines(const void *one, const void *other)
{
    long a = ((const UnknownKey *)one)->line, b = ((const UnknownKey *)other)->line;
    return (a > b) - (a < b);
}

static void check_keys(Checker *checker)
{
    const MidpTable *all = &checker->names->names_by_key;
    UnknownKey *unknown = midp_arena_allocate(checker->arena, all->count, sizeof *unknown);
    if (!unknown)
        return;
    size_t count = 0;
    const char *key;
    for (size_t position = 0; midp_table_next(all, &position, &key);)
        if (!midp_table_get(&checker->known_keys, key))
            unknown[count++] = (UnknownKey){names_line(checker->names, key), key};
    qsort(unknown, count, sizeof *unknown, compare_lines);
    for (size_t index = 0; index < count; index++)
        notice(checker, unknown[index].key, unknown[index].key,
               "is not in the JAR, so the line is ignored; change only a line's second word");
}

void check_names(const Port *port, const Names *names, const char *path)
{
    Checker checker = {.names = names, .path = path, .arena = &port->project->arena};
    MidpTable classes = {0};
    for (const PortClass *class = port->classes; class->name; class ++) {
        if (class->is_unreadable)
            continue;
        check_name(&checker, &classes, class->name, NULL);
        check_members(&checker, class);
    }
    check_keys(&checker);
    if (names->names_by_key.count == 0)
        midp_complain(TRANSLATE, "%s has no names, so the C gets those of the JAR", path);
    if (checker.notices > MOST_NOTICES)
        midp_complain(TRANSLATE, "%s: and %d more such lines", path,
                      (int)(checker.notices - MOST_NOTICES));
}
