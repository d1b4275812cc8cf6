#include "floating.h"

#include "system.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Tokens ---- */

typedef struct {
    const char *text;
    size_t length; /* 0 at the end of the file */
} Token;

typedef struct {
    const char *next;
    int line;
    bool is_in_system_header;
} Reader;

static bool is_in_a_name(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_' || letter == '$' || letter & 0x80;
}

static bool is_number(const char *text)
{
    return isdigit((unsigned char)text[text[0] == '.']);
}

static size_t length_of_token(const char *text)
{
    const char *end = text + 1;
    if (*text == '"' || *text == '\'') {
        while (*end && *end != *text)
            end += *end == '\\' && end[1] ? 2 : 1;
        end += *end != '\0';
    } else if (is_in_a_name(*text) || is_number(text)) {
        while (is_in_a_name(*end) || (is_number(text) && *end == '.'))
            end++;
    }
    return *text ? (size_t)(end - text) : 0;
}

/* A line marker is `# LINE "FILE" FLAGS`. Flag 1 enters a file and flag 2 returns to one. Flag 3
 * says that it is the system's, but gcc also puts a 3 alone round a macro of the system's. */
static void read_directive(Reader *reader)
{
    char *after_number;
    long line = strtol(reader->next + 1, &after_number, 10);
    const char *end = reader->next + strcspn(reader->next, "\n");
    if (after_number != reader->next + 1) {
        const char *flags = after_number + 1 + length_of_token(after_number + 1);
        if (flags < end && (flags[1] == '1' || flags[1] == '2'))
            reader->is_in_system_header = memchr(flags, '3', (size_t)(end - flags)) != NULL;
        reader->line = (int)line - 1;
    }
    reader->next = end;
}

static Token read_token(Reader *reader)
{
    while (*reader->next == '#' || isspace((unsigned char)*reader->next)) {
        if (*reader->next == '#')
            read_directive(reader);
        else
            reader->line += *reader->next++ == '\n';
    }
    Token token = {reader->next, length_of_token(reader->next)};
    reader->next += token.length;
    return token;
}

static bool token_is(Token token, const char *word)
{
    return strlen(word) == token.length && strncmp(token.text, word, token.length) == 0;
}

static bool starts_with_any(const char *text, const char *const *starts, int count)
{
    for (int index = 0; index < count; index++)
        if (strncmp(text, starts[index], strlen(starts[index])) == 0)
            return true;
    return false;
}

/* ---- Floating point that the compiler knows by itself ---- */

static bool is_floating_literal(Token token)
{
    if (!is_number(token.text))
        return false;
    bool is_hexadecimal = tolower((unsigned char)token.text[1]) == 'x';
    return strcspn(token.text, is_hexadecimal ? ".pP" : ".eE") < token.length;
}

static bool is_floating_keyword(Token token)
{
    static const char *const types[] = {"_Float",  "_Complex", "_Decimal", "__complex",
                                        "__float", "__fp16",   "__bf16"};
    return token_is(token, "float") || token_is(token, "double") ||
           starts_with_any(token.text, types, COUNT_OF(types));
}

static bool is_floating_builtin(Token token)
{
    static const char prefix[] = "__builtin_";
    static const char *const names[] = {
        "acos", "asin", "atan", "cbrt",  "ceil",  "copysign", "cos",   "exp2",   "fabs", "floor",
        "fma",  "fmin", "fmod", "huge_", "hypot", "inf",      "ldexp", "llr",    "log",  "lr",
        "nan",  "pow",  "rint", "round", "sin",   "sqrt",     "tan",   "tgmath", "trunc"};
    return strncmp(token.text, prefix, strlen(prefix)) == 0 &&
           starts_with_any(token.text + strlen(prefix), names, COUNT_OF(names));
}

/* ---- Floating point that the system's headers declare, such as sqrt and double_t ---- */

typedef struct {
    Token name;
    bool is_function;
} Declared;

typedef struct {
    Declared *known; /* the names whose declarations mention floating point */
    int count;
    Declared current; /* the declaration that is being read */
    bool is_floating;
    int braces;
} Declarations;

/* A function counts only where it is called, because y1 is a function of math.h as well as a good
 * name for a variable. */
static bool is_declared_floating(const Declarations *all, Token token, bool has_arguments)
{
    for (int index = 0; index < all->count; index++) {
        Declared known = all->known[index];
        if ((has_arguments || !known.is_function) && known.name.length == token.length &&
            strncmp(known.name.text, token.text, token.length) == 0)
            return true;
    }
    return false;
}

/* A declaration's name is the word before its parameters, or else its last word. */
static void read_declaration(Declarations *all, Token token, bool has_parameters)
{
    all->braces += token_is(token, "{") - token_is(token, "}");
    if (all->braces > 0)
        return;
    if (token_is(token, ";") || token_is(token, "}")) {
        if (all->is_floating) {
            all->known = reallocate(all->known, all->count + 1, sizeof *all->known);
            all->known[all->count++] = all->current;
        }
        all->current = (Declared){.is_function = false};
        all->is_floating = false;
    } else if (is_floating_keyword(token)) {
        all->is_floating = true;
        /* The word before a type, such as long, is no name. */
        if (!all->current.is_function)
            all->current.name.length = 0;
    } else if (is_in_a_name(*token.text) && !is_number(token.text) && !all->current.is_function &&
               !token_is(token, "__attribute__")) {
        all->current = (Declared){token, has_parameters};
    }
}

/* Tells `f(` and `(f)(`. The reader is a copy, which stands just after the name. */
static bool is_called(Token before, Reader reader)
{
    Token after = read_token(&reader);
    if (token_is(before, "(") && token_is(after, ")"))
        after = read_token(&reader);
    return token_is(after, "(");
}

bool find_floating_point(const char *preprocessed, FloatingPoint *found)
{
    Declarations all = {.known = NULL};
    Reader reader = {.next = preprocessed};
    Token before = {"", 0}, token = read_token(&reader);
    for (; token.length; before = token, token = read_token(&reader)) {
        if (reader.is_in_system_header)
            read_declaration(&all, token, is_called(before, reader));
        else if (is_floating_keyword(token) || is_floating_literal(token) ||
                 is_floating_builtin(token) ||
                 is_declared_floating(&all, token, is_called(before, reader)))
            break;
    }
    free(all.known);
    snprintf(found->word, sizeof found->word, "%.*s", (int)token.length, token.text);
    found->line = reader.line;
    return token.length > 0;
}
