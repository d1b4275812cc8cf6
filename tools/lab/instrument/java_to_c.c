#include "java_to_c.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static char *append(char *end, const char *text, size_t length)
{
    return (char *)memcpy(end, text, length) + length;
}

static char *append_snake_case(char *end, const Token *name)
{
    for (const char *at = name->text; at < name->text + name->length; at++) {
        if (isupper((unsigned char)*at))
            *end++ = '_';
        *end++ = (char)tolower((unsigned char)*at);
    }
    return end;
}

static char *append_token(char *end, const Token *token, const Token *before)
{
    static const char *const words[][2] = {
        {"boolean", "bool"}, {"long", "int64_t"}, {".", "->"}, {"Math", ""}};
    if (before && token_is(before, "Math"))
        return end;
    if (before && isupper((unsigned char)*before->text) && token_is_name(token))
        *end++ = '*';
    for (size_t index = 0; index < sizeof words / sizeof *words; index++)
        if (token_is(token, words[index][0]))
            return append(end, words[index][1], strlen(words[index][1]));
    if (islower((unsigned char)*token->text))
        return append_snake_case(end, token);
    return append(end, token->text, (size_t)token->length);
}

char *java_to_c(const char *java, const Token *tokens)
{
    /* No token grows to more than twice its length. */
    char *c = calloc(2 * strlen(java) + 1, 1), *end = c;
    for (const Token *token = tokens; c && token->length > 0; token++) {
        end = append(end, java, (size_t)(token->text - java));
        end = append_token(end, token, token > tokens ? token - 1 : NULL);
        java = token->text + token->length;
    }
    return c;
}
