/* C or Java source as a list of tokens. Comments and preprocessor lines stay in the gaps between
 * them. */
#ifndef LAB_INSTRUMENT_TOKENS_H
#define LAB_INSTRUMENT_TOKENS_H

#include <stdbool.h>

typedef struct {
    const char *text;
    int length;
    int line, column; /* from 0 */
} Token;

/* The last token is empty, and lies at the end of the text. NULL if memory ran out. */
Token *tokens_split(const char *text);

/* `words` are separated by spaces. */
bool token_is(const Token *token, const char *words);

/* Whether it is an identifier or a keyword. */
bool token_is_name(const Token *token);

/* 1 for an opening bracket of any kind, -1 for a closing one, or else 0. */
int token_nesting(const Token *token);

/* The bracket that pairs with this one, in either direction. */
const Token *token_partner(const Token *bracket);

#endif
