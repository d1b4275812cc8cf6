#include "host/window/dead_keys.h"

#include <stdbool.h>
#include <stdlib.h>

/* The accented letters of Latin-1. X names each by its letter and accent, as in "eacute". */
static const struct {
    const char *dead_key, *accent, *letters;
    const char *alone; /* what the key gives before a space */
} accents[] = {
    {"grave", "grave", "aeiouAEIOU", "grave"},
    {"acute", "acute", "aeiouyAEIOUY", "apostrophe"},
    {"circumflex", "circumflex", "aeiouAEIOU", "asciicircum"},
    {"tilde", "tilde", "anoANO", "asciitilde"},
    {"diaeresis", "diaeresis", "aeiouyAEIOU", "quotedbl"},
    {"abovering", "ring", "aA", "degree"},
    {"cedilla", "cedilla", "cC", "cedilla"},
};

static bool write_table(FILE *table)
{
    for (size_t index = 0; index < sizeof accents / sizeof accents[0]; index++) {
        const char *dead_key = accents[index].dead_key;
        fprintf(table, "<dead_%s> <space> : %s\n", dead_key, accents[index].alone);
        for (const char *letter = accents[index].letters; *letter; letter++)
            fprintf(table, "<dead_%s> <%c> : %c%s\n", dead_key, *letter, *letter,
                    accents[index].accent);
    }
    return fseek(table, 0, SEEK_SET) == 0;
}

FILE *midp_dead_keys_offer(void)
{
    FILE *table = getenv("XCOMPOSEFILE") ? NULL : tmpfile();
    if (table && write_table(table)) {
        char path[32];
        snprintf(path, sizeof path, "/dev/fd/%d", fileno(table));
        setenv("XCOMPOSEFILE", path, 0);
    }
    return table;
}

void midp_dead_keys_withdraw(FILE *table)
{
    if (!table)
        return;
    unsetenv("XCOMPOSEFILE");
    fclose(table);
}
