#include "tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool token_is(const Token *token, const char *words)
{
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == (size_t)token->length && strncmp(words, token->text, length) == 0)
            return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

bool token_is_name(const Token *token)
{
    return isalpha((unsigned char)*token->text);
}

int token_nesting(const Token *token)
{
    return token_is(token, "( [ {") - token_is(token, ") ] }");
}

const Token *token_partner(const Token *bracket)
{
    int direction = token_nesting(bracket);
    for (int depth = direction; depth != 0 && bracket->length > 0; depth += token_nesting(bracket))
        bracket += direction;
    return bracket;
}

static const char *past_gap(const char *at)
{
    for (;;) {
        if (isspace((unsigned char)*at)) {
            at++;
        } else if (strncmp(at, "/*", 2) == 0) {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else if (*at == '#' || strncmp(at, "//", 2) == 0) {
            while (*at && (*at != '\n' || at[-1] == '\\'))
                at++;
        } else {
            return at;
        }
    }
}

static int length_at(const char *at)
{
    int length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_')
        length++;
    if (length > 0 || !*at)
        return length;
    if (*at == '"' || *at == '\'') {
        for (length = 1; at[length] && at[length] != *at; length++)
            length += at[length] == '\\' && at[length + 1];
        return length + (at[length] != '\0');
    }
    for (length = 3; length > 1; length--)
        if (token_is(&(Token){.text = at, .length = length},
                     "<<= >>= << >> <= >= == != && || -> ++ -- += -= *= /= %= &= |= ^="))
            break;
    return length;
}

Token *tokens_split(const char *text)
{
    Token *tokens = calloc(strlen(text) + 1, sizeof *tokens);
    Token place = {.text = text};
    for (Token *token = tokens; token; token++) {
        for (const char *next = past_gap(place.text + place.length); place.text < next;
             place.text++) {
            place.line += *place.text == '\n';
            place.column = *place.text == '\n' ? 0 : place.column + 1;
        }
        place.length = length_at(place.text);
        *token = place;
        if (place.length == 0)
            break;
    }
    return tokens;
}
