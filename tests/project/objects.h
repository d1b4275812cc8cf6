/* Reading built objects through objdump, so that a rule is checked on what the compiler made. */
#ifndef TESTS_PROJECT_OBJECTS_H
#define TESTS_PROJECT_OBJECTS_H

#include <regex.h>
#include <stdbool.h>
#include <stdio.h>

/* What compilers, hardening and sanitizers add to any object. */
#define FROM_THE_COMPILER                                                                          \
    "_GLOBAL_OFFSET_TABLE_|__stack_chk_.*|__(asan|ubsan|lsan|sanitizer|gcov|llvm)_.*|"             \
    "__(start|stop)_(asan_globals|__sancov_.*)|__u?(div|mod|divmod|mul|mulo)[dt]i[34]|"            \
    "__popcountdi2|__chkstk_darwin|__cpu_model"

/* The parts of the C library that depend on their arguments alone. */
#define PURE_C                                                                                     \
    FROM_THE_COMPILER                                                                              \
    "|(__)?(mem(cpy|move|set|cmp|chr)|v?snprintf|st[rp]n?(cpy|cat))(_chk)?|"                       \
    "memset_pattern[0-9]+|bcmp|(__)?bzero|l{0,2}abs|qsort|bsearch|"                                \
    "str(n?len|n?cmp|n?casecmp|r?chr|str|c?spn|n?dup)|malloc|calloc|realloc|free"

/* Lines of text, joined. Each rule returns its breaches as one, so a failure shows them all. */
typedef struct {
    char text[3072];
} Findings;

void add_finding(Findings *findings, const char *place, const char *what);

typedef struct {
    char object[256], section[64], name[128];
    bool is_local;
} Symbol;

typedef struct {
    Symbol *items;
    int count;
} Symbols;

/* `objects` is a list of paths, as the shell reads it. */
FILE *start_objdump(const char *options, const char *objects);
void finish_objdump(FILE *output);

/* Whether this line of objdump's output begins an object; if so, copies its name. */
bool read_object_name(const char *line, char name[256]);

Symbols read_symbols(const char *objects);
void free_symbols(Symbols *symbols);
bool is_undefined(const Symbol *symbol);
bool defines(const Symbols *symbols, const char *name);

/* The objects of all the C files under some folders of the project, for the caller to free.
 * Their paths start from the build's folder of objects, which becomes the working directory. */
char *objects_of(const char *folders);

/* Compiles `source` as the project was compiled, to planted.o in a new scratch folder. */
void plant(const char *source);

/* Plants an object that uses a symbol of that name. */
void plant_use_of(const char *name);

/* An extended regular expression that has to match a whole name. Free it with regfree. */
regex_t whole_name_pattern(const char *pattern);
bool matches(const regex_t *pattern, const char *name);

#endif
