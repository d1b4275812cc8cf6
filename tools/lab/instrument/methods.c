#include "methods.h"

#include <stdio.h>
#include <string.h>

#define COMPARISONS "< <= > >= == !="
#define ASSIGNMENTS "= += -= *= /= %= &= |= ^= <<= >>="
/* What ends an operand: whatever binds no more tightly than a comparison. */
#define LOOSER ", ; ? : && || & | ^ return " COMPARISONS " " ASSIGNMENTS

const Method *methods_called_at(const Methods *methods, const Token *token)
{
    for (const Method *method = methods->at; method < methods->at + methods->count; method++)
        if (token->length == method->name->length && token_is(token + 1, "(") &&
            strncmp(token->text, method->name->text, (size_t)token->length) == 0)
            return method;
    return NULL;
}

/* The token of an operand that is furthest from `sign`, to its left (-1) or right (1). */
static const Token *operand_end(const Token *sign, int direction)
{
    const Token *end = sign;
    while (!token_is(end + direction, LOOSER) && token_nesting(end + direction) != -direction)
        end = token_partner(end + direction);
    return end;
}

static bool is_in_head_of_for(const Method *method, const Token *token)
{
    for (const Token *word = method->body; word < token; word++)
        if (token_is(word, "for") && token < token_partner(word + 1))
            return true;
    return false;
}

static Site comparison_at(const Method *method, const Token *sign)
{
    const Token *first = operand_end(sign, -1), *last = operand_end(sign, 1);
    return (Site){is_in_head_of_for(method, sign) ? SITE_QUIET : SITE_COMPARISON,
                  {first, last},
                  {{first, sign - 1}, {sign + 1, last}},
                  last};
}

static Site call_at(const Token *name)
{
    const Token *end_of_first = operand_end(name + 1, 1), *last = token_partner(name + 1);
    return (Site){
        SITE_CALL, {name, last}, {{name + 2, end_of_first}, {end_of_first + 2, last - 1}}, last};
}

static bool is_new_number(const Method *method, const Token *name)
{
    const Token *start = name;
    while (!token_is(start - 1, "; { }"))
        start--;
    return token_is(start, "int long int64_t") && (name == start + 1 || token_is(name - 1, ",")) &&
           token_is(name + 1, "=") && !is_in_head_of_for(method, name);
}

static Site variable_at(const Token *name)
{
    const Token *end = name;
    while (!token_is(end, ";"))
        end++;
    return (Site){SITE_VARIABLE, {name, name}, {{name, name}, {name + 1, name}}, end};
}

/* With no site at this token, the result has no `end`. */
static Site site_at(const Methods *methods, const Method *method, const Token *token)
{
    const Method *called = methods_called_at(methods, token);
    if (token_is(token, COMPARISONS))
        return comparison_at(method, token);
    if (called && token_is(called->first + 1, "boolean bool"))
        return call_at(token);
    return is_new_number(method, token) ? variable_at(token) : (Site){.end = NULL};
}

static bool may_have_side_effect(const Methods *methods, Range range)
{
    for (const Token *token = range.first; token <= range.last; token++)
        if (token_is(token, "++ -- " ASSIGNMENTS) || methods_called_at(methods, token))
            return true;
    return false;
}

static bool refuse(const Token *name, const char *fault)
{
    fprintf(stderr, "instrument: %.*s %s\n", name->length, name->text, fault);
    return false;
}

static bool find_sites(const Methods *methods, Method *method)
{
    for (const Token *token = method->body + 1; token < method->last; token++) {
        Site site = site_at(methods, method, token);
        if (!site.end)
            continue;
        if (site.kind != SITE_CALL && may_have_side_effect(methods, site.whole))
            return refuse(method->name, "has a comparison with a side effect or a call, which "
                                        "the copy would do twice");
        if (site.whole.first->line != site.whole.last->line)
            return refuse(method->name, "has a comparison or a call that is not on one line");
        if (method->site_count == MAX_SITES)
            return refuse(method->name, "has too many comparisons");
        method->sites[method->site_count++] = site;
    }
    return true;
}

bool methods_find(const Token *tokens, Methods *methods)
{
    methods->count = 0;
    for (const Token *first = tokens; first->length > 0; first++) {
        if (!token_is(first, "static"))
            continue;
        const Token *name = first + (token_is(first + 2, "*") ? 3 : 2);
        if (!token_is(name + 1, "("))
            return refuse(name, "is static, but is no method");
        if (methods->count == MAX_METHODS)
            return refuse(name, "is one method too many");
        const Token *body = token_partner(name + 1) + 1;
        methods->at[methods->count++] =
            (Method){.first = first, .name = name, .body = body, .last = token_partner(body)};
    }
    for (Method *method = methods->at; method < methods->at + methods->count; method++)
        if (!find_sites(methods, method))
            return false;
    return true;
}
