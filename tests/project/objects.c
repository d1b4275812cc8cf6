#include "project/objects.h"

#include "support/process.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void add_finding(Findings *findings, const char *place, const char *what)
{
    size_t used = strlen(findings->text);
    snprintf(findings->text + used, sizeof findings->text - used, "\n%s: %s", place, what);
}

FILE *start_objdump(const char *options, const char *objects)
{
    size_t size = strlen(options) + strlen(objects) + 32;
    char *command = malloc(size);
    ck_assert_ptr_nonnull(command);
    snprintf(command, size, "LC_ALL=C objdump %s %s", options, objects);
    FILE *output = popen(command, "r");
    free(command);
    ck_assert_ptr_nonnull(output);
    return output;
}

void finish_objdump(FILE *output)
{
    ck_assert_msg(pclose(output) == 0, "objdump could not read the objects");
}

bool read_object_name(const char *line, char name[256])
{
    return strstr(line, "file format ") && sscanf(line, "%255[^:]", name) == 1;
}

/* A line is an address, seven columns of flags, the section, and last of all the name. */
static bool parse_symbol(char *line, Symbol *symbol)
{
    size_t digits = strspn(line, "0123456789abcdef");
    if (digits < 8 || line[digits] != ' ' || strlen(line) < digits + 10)
        return false;
    line[strcspn(line, "\n")] = '\0';
    const char *name = strrchr(line, ' ') + 1;
#ifdef __APPLE__
    name += *name == '_';
#endif
    snprintf(symbol->name, sizeof symbol->name, "%s", name);
    symbol->is_local = line[digits + 1] == 'l';
    return *name && sscanf(line + digits + 9, "%63s", symbol->section) == 1;
}

Symbols read_symbols(const char *objects)
{
    Symbols symbols = {0};
    Symbol symbol = {0};
    int capacity = 0;
    FILE *output = start_objdump("-t", objects);
    for (char line[1024]; fgets(line, sizeof line, output);) {
        if (read_object_name(line, symbol.object) || !parse_symbol(line, &symbol))
            continue;
        if (symbols.count == capacity) {
            capacity = capacity * 2 + 64;
            Symbol *grown = realloc(symbols.items, (size_t)capacity * sizeof(Symbol));
            ck_assert_ptr_nonnull(grown);
            symbols.items = grown;
        }
        symbols.items[symbols.count++] = symbol;
    }
    finish_objdump(output);
    ck_assert_msg(symbols.count > 0, "objdump listed no symbols");
    return symbols;
}

void free_symbols(Symbols *symbols)
{
    free(symbols->items);
}

bool is_undefined(const Symbol *symbol)
{
    return strcmp(symbol->section, "*UND*") == 0;
}

bool defines(const Symbols *symbols, const char *name)
{
    for (int i = 0; i < symbols->count; i++)
        if (strcmp(symbols->items[i].name, name) == 0 && !is_undefined(&symbols->items[i]))
            return true;
    return false;
}

/* By their sources, because the build folder may still hold objects of files that are gone. What
 * only the web page compiles has no object for this machine. */
char *objects_of(const char *folders)
{
    Outcome found = run_command("cd '%s' && for folder in %s; do [ ! -e $folder ] || "
                                "find $folder -name '*.c'; done | grep -v -e /wasm/ -e /web/ | sed "
                                "'s/c$/o/' | tr '\\n' ' '",
                                SOURCE_FOLDER, folders);
    ck_assert_msg(found.output[0], "there are no sources in %s", folders);
    ck_assert_uint_lt(strlen(found.output), sizeof found.output - 1);
    ck_assert_int_eq(chdir(BUILD_FOLDER "/objects"), 0);
    return strdup(found.output);
}

void plant(const char *source)
{
    enter_scratch_folder();
    write_text("planted.c", source);
    Outcome compiled = run_command("%s %s -fno-builtin -c planted.c", BUILD_CC, BUILD_CFLAGS);
    ck_assert_msg(compiled.status == 0, "%s", compiled.errors);
}

void plant_use_of(const char *name)
{
    char source[256];
    snprintf(source, sizeof source, "extern char %s[]; void *f(void) { return %s; }", name, name);
    plant(source);
}

regex_t whole_name_pattern(const char *pattern)
{
    char anchored[2048];
    ck_assert_int_lt(snprintf(anchored, sizeof anchored, "^(%s)$", pattern), sizeof anchored);
    regex_t compiled;
    ck_assert_int_eq(regcomp(&compiled, anchored, REG_EXTENDED | REG_NOSUB), 0);
    return compiled;
}

bool matches(const regex_t *pattern, const char *name)
{
    return regexec(pattern, name, 0, NULL, 0) == 0;
}
