/* instrument FILE.java... >listings.c
 *
 * For each static method, writes listing_NAME, which is its text in Java and in C, and
 * traced_NAME, which is that C with each comparison wrapped so that it records its operands:
 *
 *     if (b.x > a.x + a.w) return false;
 *     if (b->x > a->x + a->w) return false;
 *     if (COMPARE(3, b->x, >, a->x + a->w, mark_column(b), mark_column(a))) return false;
 *
 * So the numbers that the lab shows come from the very text that it shows. See ../recording.h. */
#include "directives.h"
#include "java_to_c.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT_SIZE = 1 << 16 };

static void write_token(const Token *token)
{
    printf("%.*s", token->length, token->text);
}

/* ---- The listing ---- */

/* Without the indentation that the method has in its class. */
static void write_lines(const Method *method)
{
    printf("(const char *const[]){\n    \"");
    for (const char *at = method->first->text; at <= method->last->text; at++) {
        if (*at == '\n') {
            printf("\",\n    \"");
            for (int column = 0; column < method->first->column && at[1] == ' '; column++)
                at++;
        } else if (*at != '\r') {
            printf("%s%c", strchr("\"\\?", *at) ? "\\" : "", *at);
        }
    }
    printf("\"}");
}

static void write_span(const Method *method, Range range)
{
    int length = range.last->column + range.last->length - range.first->column;
    printf("{%d, %d}", range.first->column - method->first->column,
           range.last < range.first ? 0 : length);
}

static void write_place(const Method *method, const Site *site)
{
    printf("{");
    write_span(method, site->whole);
    printf(", {");
    write_span(method, site->operands[0]);
    printf(", ");
    write_span(method, site->operands[1]);
    printf("}}");
}

static bool is_named_bits(const Token *name)
{
    int length = (int)strlen("Bits");
    return name->length > length && memcmp(name->text + name->length - length, "Bits", length) == 0;
}

static void write_site(const Method *java, const Method *c, int index)
{
    static const char *const kinds[] = {"COMPARISON", "QUIET", "CALL", "VARIABLE"};
    const Site *site = &java->sites[index];
    bool is_quiet = site->kind == SITE_COMPARISON && method_is(java, "quiet");
    printf("    {SITE_%s, %d, \"", kinds[is_quiet ? SITE_QUIET : site->kind],
           site->whole.first->line - java->first->line);
    if (site->kind == SITE_COMPARISON || site->kind == SITE_QUIET)
        write_token(site->operands[0].last + 1);
    printf("\", %d, {", is_named_bits(site->whole.first));
    write_place(java, site);
    printf(", ");
    write_place(c, &c->sites[index]);
    printf("}},\n");
}

static void write_listing(const Method *java, const Method *c)
{
    const Token *name = c->name;
    printf("const Listing listing_%.*s = {{", name->length, name->text);
    write_lines(java);
    printf(", ");
    write_lines(c);
    printf("}, %d,\n", java->last->line - java->first->line + 1);
    printf("%s", java->site_count > 0 ? "(const Site[]){\n" : "NULL");
    for (int index = 0; index < java->site_count; index++)
        write_site(java, c, index);
    printf("%s, %d, ", java->site_count > 0 ? "}" : "", java->site_count);
    if (method_is(java, "test"))
        printf("run_%.*s};\n\n", name->length, name->text);
    else
        printf("NULL};\n\n");
}

/* ---- The copy that records ---- */

static void open_site(const Site *site, int index)
{
    if (site->kind != SITE_VARIABLE)
        printf("%s(%d, ", site->kind == SITE_CALL ? "CALL" : "COMPARE", index);
}

static void close_site(const Method *java, const Method *c, int index)
{
    const Site *site = &c->sites[index];
    if (site->kind == SITE_VARIABLE) {
        printf(" VARIABLE(%d, ", index);
        write_token(site->whole.first);
    }
    for (int operand = 0; operand < (site->kind == SITE_VARIABLE ? 1 : 2); operand++) {
        printf(", ");
        write_mark(java, c, index, operand);
    }
    printf(site->kind == SITE_VARIABLE ? ");" : ")");
}

static void write_traced_token(const Methods *all, const Method *java, const Method *c,
                               const Token *token)
{
    bool is_sign = false;
    for (int index = 0; index < c->site_count; index++) {
        const Site *site = &c->sites[index];
        if (token == site->whole.first)
            open_site(site, index);
        is_sign |= site->kind <= SITE_QUIET && token == site->operands[0].last + 1;
    }
    printf("%s", is_sign ? ", " : methods_called_at(all, token) ? "traced_" : "");
    write_token(token);
    if (is_sign)
        printf(",");
    if (methods_called_at(all, token - 1))
        printf("%srecording, ", token < c->body ? "Recording *" : "");
    if (token == c->body)
        printf(" ENTER(listing_%.*s);", c->name->length, c->name->text);
    for (int index = 0; index < c->site_count; index++)
        if (token == c->sites[index].end)
            close_site(java, c, index);
}

static void write_traced(const Methods *all, const Method *java, const Method *c, const Token *last)
{
    for (const Token *token = c->first; token <= last; token++) {
        write_traced_token(all, java, c, token);
        const char *gap = token->text + token->length;
        if (token < last)
            printf("%.*s", (int)(token[1].text - gap), gap);
    }
}

/* Each parameter is given the argument of its name. */
static void write_run(const Method *c)
{
    const Token *name = c->name;
    bool is_void = token_is(c->first + 1, "void");
    printf("static bool run_%.*s(const Arguments *arguments, Recording *recording)\n{\n",
           name->length, name->text);
    printf("    %straced_%.*s(recording", is_void ? "" : "return ", name->length, name->text);
    for (const Token *token = name + 2; token < c->body; token++)
        if (token_is(token + 1, ", )"))
            printf(", arguments->%.*s", token->length, token->text);
    printf(");\n%s}\n\n", is_void ? "    return false;\n" : "");
}

static void write_all(const Methods *java, const Methods *c)
{
    printf("/* Generated from tools/lab/listings. */\n#include \"listings/listings.h\"\n\n"
           "#include \"listings/java_math.h\"\n\n");
    for (int index = 0; index < c->count; index++) {
        write_traced(c, &java->at[index], &c->at[index], c->at[index].body - 1);
        printf(";\n");
    }
    for (int index = 0; index < c->count; index++) {
        if (method_is(&java->at[index], "test"))
            write_run(&c->at[index]);
        write_listing(&java->at[index], &c->at[index]);
        write_traced(c, &java->at[index], &c->at[index], c->at[index].last);
        printf("\n\n");
    }
    printf("const Listing *const all_listings[] = {\n");
    for (int index = 0; index < c->count; index++)
        printf("    &listing_%.*s,\n", c->at[index].name->length, c->at[index].name->text);
    printf("    NULL};\n");
}

/* ---- The program ---- */

static bool append_file(const char *path, char text[MAX_TEXT_SIZE])
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    size_t used = strlen(text);
    text[used + fread(text + used, 1, MAX_TEXT_SIZE - 1 - used, file)] = '\0';
    bool is_whole = feof(file);
    fclose(file);
    if (!is_whole)
        fprintf(stderr, "%s: unreadable, or the files pass %d bytes\n", path, MAX_TEXT_SIZE - 2);
    return is_whole;
}

int main(int argc, char **argv)
{
    static char java[MAX_TEXT_SIZE];
    static Methods java_methods, c_methods;
    if (argc < 2) {
        fprintf(stderr, "usage: instrument FILE.java...\n");
        return 2;
    }
    for (int index = 1; index < argc; index++)
        if (!append_file(argv[index], java))
            return 1;
    Token *java_tokens = tokens_split(java);
    char *c = java_tokens ? java_to_c(java, java_tokens) : NULL;
    Token *c_tokens = c ? tokens_split(c) : NULL;
    if (!c_tokens)
        perror("instrument");
    bool is_read =
        c_tokens && methods_find(java_tokens, &java_methods) && methods_find(c_tokens, &c_methods);
    if (is_read)
        write_all(&java_methods, &c_methods);
    free(c_tokens);
    free(c);
    free(java_tokens);
    return is_read && fflush(stdout) == 0 ? 0 : 1;
}
