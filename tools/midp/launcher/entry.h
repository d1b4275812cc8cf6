/* One game in the launcher's list. Listing a game costs only its path. Its title and icon need its
 * JAR, and its verdict needs every class checked, so each is read only when it is asked for. */
#ifndef TOOLS_MIDP_LAUNCHER_ENTRY_H
#define TOOLS_MIDP_LAUNCHER_ENTRY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ICON_SIZE = 48 };

typedef enum { READ_NOTHING, READ_TITLE, READ_VERDICT } ReadDepth;

typedef enum {
    VERDICT_UNKNOWN,
    VERDICT_PLAIN,
    VERDICT_ON_A_DEVICE,
    VERDICT_LACKING,
    VERDICT_UNREADABLE
} Verdict;

typedef struct {
    const char *path, *file_name;
    ReadDepth depth;
    char title[128];      /* the file's name, until the JAR gives a better one */
    char vendor[64];      /* may be empty */
    char search_key[384]; /* the title and the file's name, by search_fold */
    /* NULL, or rows of ICON_SIZE pixels: 0xFFRRGGBB, or 0 where it is transparent. */
    uint32_t *icon;
    Verdict verdict;
    char summary[48];
    char *details;   /* the report of `midp check`, or why the game is unreadable; may be NULL */
    int32_t listing; /* for catalog.c: the latest listing that has this game */
} Entry;

/* The path has to outlast the entry. */
Entry entry_of(const char *path);
void entry_free(Entry *entry);

/* Does nothing if the entry has been read that far. */
void entry_read(Entry *entry, ReadDepth depth);

/* Writes as much of the text as fits, in lower case. */
void search_fold(const char *text, char *folded, size_t capacity);

/* Whether the key has every word of the search. Both have been folded. */
bool search_matches(const char *search, const char *key);

#endif
