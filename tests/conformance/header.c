#include "conformance/header.h"

#include "support/process.h"

#include <check.h>
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FUNCTIONS = 2048 };

void append(char *text, int capacity, const char *format, ...)
{
    int used = (int)strlen(text);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text + used, (size_t)(capacity - used), format, arguments);
    va_end(arguments);
    if (used + length >= capacity)
        ck_abort_msg("too long: %s", text);
}

static int word_length(const char *text)
{
    int length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    return length;
}

static bool is_word(const char *text, const char *word)
{
    return strncmp(text, word, strlen(word)) == 0 && word_length(text) == (int)strlen(word);
}

/* Appends the type in "const MidpFont **font" to the signature. The name, if wanted, to `name`. */
static void read_declaration(const char *text, char *signature, char *name)
{
    bool has_type = false;
    while (*text && !strchr("(),", *text)) {
        int length = word_length(text);
        if (*text == '*') {
            append(signature, SIGNATURE_SIZE, "*");
        } else if (length > 0 && !is_word(text, "const") && !is_word(text, "typedef")) {
            if (is_word(text, "_Bool"))
                append(signature, SIGNATURE_SIZE, "bool");
            else if (!has_type)
                append(signature, SIGNATURE_SIZE, "%.*s", length, text);
            else if (name)
                snprintf(name, NAME_SIZE, "%.*s", length, text);
            has_type = true;
        }
        text += length > 0 ? length : 1;
    }
}

/* "TYPE name(PARAMETERS)" or "TYPE (*name)(PARAMETERS)". */
static bool read_function(const char *statement, Function *function)
{
    *function = (Function){0};
    const char *at = strchr(statement, '(');
    if (!at)
        return false;
    read_declaration(statement, function->signature, function->name);
    if (at[1] == '*') {
        snprintf(function->name, NAME_SIZE, "%.*s", word_length(at + 2), at + 2);
        at = strchr(at + 1, '(');
    }
    for (; at && *at != ')'; at = strpbrk(at + 1, ",)")) {
        append(function->signature, SIGNATURE_SIZE, "%c", *at);
        read_declaration(at + 1, function->signature, NULL);
    }
    append(function->signature, SIGNATURE_SIZE, ")");
    return function->name[0];
}

static void name_members(Header *header, int first, const char *after_brace)
{
    const char *type = after_brace + strspn(after_brace, " \n");
    for (int i = first; i < header->count; i++) {
        char name[NAME_SIZE] = "";
        append(name, NAME_SIZE, "%.*s.%s", word_length(type), type, header->functions[i].name);
        memcpy(header->functions[i].name, name, NAME_SIZE);
    }
}

static void read_functions(Header *header, char *code)
{
    int first_member = 0;
    for (char *end; (end = strpbrk(code, ";{}")); code = end + 1) {
        char mark = *end;
        *end = '\0';
        if (mark == '{')
            first_member = header->count;
        else if (mark == '}')
            name_members(header, first_member, end + 1);
        else if (read_function(code, &header->functions[header->count]))
            ck_assert_int_lt(++header->count, MOST_FUNCTIONS);
    }
}

static char *preprocess(const char *options)
{
    Outcome outcome = run_command("%s -E -P %s -include midp/midp.h -I'%s/midp/include' more.c "
                                  ">header.i",
                                  BUILD_CC, options, SOURCE_FOLDER);
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    return read_file("header.i", NULL);
}

Header read_header(const char *more)
{
    enter_scratch_folder();
    write_text("more.c", more);
    Header header = {.text = preprocess("-dD"),
                     .functions = calloc(MOST_FUNCTIONS, sizeof(Function))};
    ck_assert_ptr_nonnull(header.functions);
    char *code = preprocess("");
    read_functions(&header, code);
    free(code);
    return header;
}

void free_header(Header *header)
{
    free(header->text);
    free(header->functions);
}

bool has_identifier(const Header *header, const char *identifier)
{
    for (const char *at = header->text; *at; at += word_length(at) > 0 ? word_length(at) : 1)
        if (is_word(at, identifier))
            return true;
    return false;
}
