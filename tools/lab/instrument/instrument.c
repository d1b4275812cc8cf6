/* instrument FILE.c "FUNCTION ..." >COPY.c
 *
 * For each function that is named, writes listing_NAME, which is its text, and traced_NAME, which
 * is the same code with each comparison wrapped so that it records its operands:
 *
 *     bool b_is_left = b_right < a_left;
 *     bool b_is_left = COMPARE(2, b_right, <, a_left);
 *
 * So the numbers that the lab shows come from the very text that it shows. See recording.h. */
#include "tokens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COMPARISONS "< <= > >= == !="
#define ASSIGNMENTS "= += -= *= /= %= &= |= ^= <<= >>="
/* What ends an operand: whatever binds no more tightly than a comparison. */
#define LOOSER ", ; ? : && || & | ^ return " COMPARISONS " " ASSIGNMENTS

enum { MAX_SITES = 64, MAX_FILE_SIZE = 1 << 16 };

/* A comparison, or with no `sign` the value that a bool is given. */
typedef struct {
    const Token *first, *sign, *last;
} Site;

typedef struct {
    const Token *first, *name, *body, *last;
    Site sites[MAX_SITES];
    int site_count;
} Function;

/* The token of an operand that is furthest from `sign`, to its left (-1) or right (1). */
static const Token *operand_end(const Token *sign, int direction)
{
    const Token *end = sign;
    while (!token_is(end + direction, LOOSER) && token_nesting(end + direction) != -direction)
        end = token_partner(end + direction);
    return end;
}

static bool holds(const Token *first, const Token *last, const char *words)
{
    for (const Token *token = first; token <= last; token++)
        if (token_is(token, words))
            return true;
    return false;
}

static Site site_at(const Token *token)
{
    if (token_is(token, COMPARISONS))
        return (Site){operand_end(token, -1), token, operand_end(token, 1)};
    if (!token_is(token, "bool") || !token_is(token + 2, "="))
        return (Site){NULL, NULL, NULL};
    const Token *first = token + 3, *last = first - 1;
    while (!token_is(last + 1, ", ;"))
        last = token_partner(last + 1);
    return (Site){holds(first, last, COMPARISONS) ? NULL : first, NULL, last};
}

/* Returns what is wrong, or NULL. */
static const char *find_sites(Function *function)
{
    for (const Token *token = function->body; token < function->last; token++) {
        Site site = site_at(token);
        if (!site.first)
            continue;
        if (site.sign && holds(site.first, site.last, "++ -- " ASSIGNMENTS))
            return "has a comparison with a side effect, which the copy would do twice";
        if (function->site_count == MAX_SITES)
            return "has too many comparisons";
        function->sites[function->site_count++] = site;
    }
    return NULL;
}

static void write_range(const char *start, const char *end)
{
    printf("%.*s", (int)(end - start), start);
}

static void write_lines(const Function *function)
{
    printf("(const char *const[]){\n    \"");
    for (const char *at = function->first->text; at <= function->last->text; at++) {
        if (*at == '\n')
            printf("\",\n    \"");
        else
            printf("%s%c", strchr("\"\\?", *at) ? "\\" : "", *at);
    }
    printf("\"}, %d,\n", function->last->line - function->first->line + 1);
}

static bool is_in_head_of_for(const Function *function, const Token *token)
{
    for (const Token *word = function->body; word < token; word++)
        if (token_is(word, "for") && token < token_partner(word + 1))
            return true;
    return false;
}

static void write_site(const Function *function, Site site)
{
    /* Of a site that spans lines, only the first line is marked. */
    const Token *last = site.last;
    while (last->line != site.first->line)
        last--;
    printf("    {%d, %d, %d, \"%.*s\", %d, %d},\n", site.first->line - function->first->line,
           site.first->column, last->column + last->length - site.first->column,
           site.sign ? site.sign->length : 0, site.sign ? site.sign->text : "",
           site.sign && holds(site.first, site.last, "&"), is_in_head_of_for(function, site.first));
}

static void write_listing(const Function *function, const char *path)
{
    const Token *name = function->name;
    printf("\nconst Listing listing_%.*s = {\"%.*s\", \"%s\", ", name->length, name->text,
           name->length, name->text, path);
    write_lines(function);
    printf("%s", function->site_count > 0 ? "(const Site[]){\n" : "NULL");
    for (int index = 0; index < function->site_count; index++)
        write_site(function, function->sites[index]);
    printf("%s, %d};\n\n", function->site_count > 0 ? "}" : "", function->site_count);
}

static void write_traced_token(const Function *function, const Token *token, const char *names)
{
    bool is_sign = false;
    for (int index = 0; index < function->site_count; index++) {
        if (token == function->sites[index].first)
            printf("%s(%d, ", function->sites[index].sign ? "COMPARE" : "VALUE", index);
        is_sign |= token == function->sites[index].sign;
    }
    bool is_call = token_is(token, names) && token_is(token + 1, "(");
    printf("%s%.*s%s",
           is_call   ? "traced_"
           : is_sign ? ", "
                     : "",
           token->length, token->text, is_sign ? "," : "");
    if (token > function->name && token_is(token, "(") && token_is(token - 1, names))
        printf("%srecording, ", token < function->body ? "Recording *" : "");
    if (token == function->body)
        printf(" ENTER(listing_%.*s);", function->name->length, function->name->text);
    for (int index = 0; index < function->site_count; index++)
        if (token == function->sites[index].last)
            printf(")");
}

static void write_traced(const Function *function, const Token *last, const char *names)
{
    for (const Token *token = function->first; token <= last; token++) {
        write_traced_token(function, token, names);
        if (token < last)
            write_range(token->text + token->length, token[1].text);
    }
}

/* A private function is kept for those that call it. A public one is in the library already. */
static bool write_function(Function *function, const char *path, const char *names)
{
    if (token_is(function->first, "static")) {
        printf("__attribute__((unused)) ");
        write_range(function->first->text, function->last->text + 1);
    }
    if (!token_is(function->name, names))
        return true;
    const char *fault = find_sites(function);
    if (fault) {
        fprintf(stderr, "%s: %.*s %s\n", path, function->name->length, function->name->text, fault);
        return false;
    }
    write_listing(function, path);
    write_traced(function, function->body - 1, names);
    printf(";\n");
    write_traced(function, function->last, names);
    return true;
}

static bool write_copy(const char *text, const Token *tokens, const char *path, const char *names)
{
    printf("/* Generated from %s. */\n#include \"traced.h\"\n\n", path);
    const Token *first = tokens;
    for (const Token *token = tokens; token->length > 0; token++) {
        bool opens_body = token > first && token_is(token, "{") && token_is(token - 1, ")");
        const Token *last = token_nesting(token) > 0 ? token_partner(token) : token;
        if (opens_body) {
            Function function = {
                .first = first, .name = token_partner(token - 1) - 1, .body = token, .last = last};
            write_range(text, first->text);
            if (!write_function(&function, path, names))
                return false;
            text = last->text + last->length;
        }
        if (opens_body || token_is(token, ";"))
            first = last + 1;
        token = last;
    }
    printf("%s", text);
    return true;
}

static bool read_source(const char *path, char text[MAX_FILE_SIZE])
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    text[fread(text, 1, MAX_FILE_SIZE - 1, file)] = '\0';
    bool is_whole = feof(file);
    fclose(file);
    if (!is_whole)
        fprintf(stderr, "%s: unreadable, or longer than %d bytes\n", path, MAX_FILE_SIZE - 2);
    return is_whole;
}

int main(int argc, char **argv)
{
    char text[MAX_FILE_SIZE];
    if (argc != 3) {
        fprintf(stderr, "usage: instrument FILE.c \"FUNCTION ...\"\n");
        return 2;
    }
    Token *tokens = read_source(argv[1], text) ? tokens_split(text) : NULL;
    bool is_done = tokens && write_copy(text, tokens, argv[1], argv[2]);
    free(tokens);
    return is_done && fflush(stdout) == 0 ? 0 : 1;
}
