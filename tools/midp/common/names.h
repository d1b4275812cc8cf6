/* The names that a porter has given to an obfuscated game's classes and members.
 *
 * The first line may give the format. Each other line is a key, as vm_key writes it, and a name:
 *
 *     midp-names 1
 *     a            Snake
 *     a.a:I        length
 *     a.a(I)V      turn        # family 1 a_2
 *     b.a(I)V      a_2         # family 1 a_2
 *
 * Such a comment marks methods that override one another, and has the name that `midp new` gave
 * them. One that still has that name takes the name of the first that the porter has changed. */
#ifndef TOOLS_MIDP_COMMON_NAMES_H
#define TOOLS_MIDP_COMMON_NAMES_H

#include "base/base.h"

#define NAMES_FORMAT_WORD "midp-names"
#define NAMES_FAMILY_WORD "family"
enum { NAMES_FORMAT = 1 };

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

/* All zero is a set with no names. */
typedef struct {
    MidpArena arena;
    MidpTable names_by_key;
    MidpTable lines_by_key;    /* each a long */
    MidpTable keys_by_name;    /* of fields, as "Class.field" */
    MidpTable families_by_key; /* of the methods that still have their family's first name */
    MidpTable names_by_family; /* of the families of which a method has been renamed */
} Names;

/* Prints the cause of a failure. Free it either way. */
bool names_read(const char *program, const char *path, Names *names);
void names_free(Names *names);

/* The name of a class or member, or NULL if the file lacks the key. */
const char *names_find(const Names *names, const char *key);

/* The number of the line that has the key, or 0. */
long names_line(const Names *names, const char *key);

typedef struct {
    char text[512];
} Name;

/* Takes the next name off a list with commas between, such as that of --watch. Returns false if the
 * list is empty or NULL. */
bool names_take_next(const char **list, Name *name);

/* Obfuscators like these, because they stop a decompiler's output from compiling. */
bool is_c_keyword(const char *word);

/* Whether the word is in a list that has a space before and after each. */
bool is_in_word_list(const char *list, const char *word);

/* "Class.member": the porter's names where there are any, and otherwise Java's. */
Name names_show(const Names *names, const char *key);

#endif
