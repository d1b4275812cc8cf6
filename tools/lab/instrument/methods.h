/* The static methods of a text, and the sites in them at which the lab can show a value. The Java
 * and its C have the same methods and sites, in the same order. */
#ifndef LAB_INSTRUMENT_METHODS_H
#define LAB_INSTRUMENT_METHODS_H

#include "tokens.h"

enum { MAX_METHODS = 64, MAX_SITES = 32 };

/* It is empty if `last` comes before `first`. */
typedef struct {
    const Token *first, *last;
} Range;

/* As in ../recording.h. */
typedef enum { SITE_COMPARISON, SITE_QUIET, SITE_CALL, SITE_VARIABLE } SiteKind;

/* The operands of a call are its first argument and the others. A variable has one: its name. */
typedef struct {
    SiteKind kind;
    Range whole, operands[2];
    const Token *end; /* the last token of what the recording copy wraps, or adds to */
} Site;

typedef struct {
    const Token *first, *name, *body, *last;
    Site sites[MAX_SITES];
    int site_count;
} Method;

typedef struct {
    Method at[MAX_METHODS];
    int count;
} Methods;

/* If the text has something that the lab could not show, says what and returns false. */
bool methods_find(const Token *tokens, Methods *methods);

/* The method that is called at this token, or NULL. */
const Method *methods_called_at(const Methods *methods, const Token *token);

#endif
