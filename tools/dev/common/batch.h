/* What the tools that work through a folder of JARs share. A function that fails prints the cause,
 * as a message of `program`. */
#ifndef TOOLS_DEV_COMMON_BATCH_H
#define TOOLS_DEV_COMMON_BATCH_H

#include "midp/common/game.h"

#include <stdio.h>

/* ---- Files ---- */

typedef struct {
    char text[4096];
} Path;

Path path_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Never a path that would be taken for an option. */
Path path_in(const char *folder, const char *name);

/* The folder in which `midp explore` keeps that JAR's scripts. */
Path path_of_scripts(const char *output, const char *jar_name);

/* Succeeds if it is there already. */
bool folder_make(const char *program, const char *path);

/* Names of files, sorted. All zero is an empty list. */
typedef struct {
    char **names;
    size_t count, capacity;
} FileList;

/* The files whose names end so, in any letter case. A folder that does not exist has none. Free the
 * list even if this fails. */
bool file_list_read(const char *program, const char *folder, const char *ending, FileList *list);
void file_list_free(FileList *list);

/* The same for the JARs in a folder, which must have some. */
bool file_list_read_jars(const char *program, const char *folder, FileList *list);

/* ---- Scripts ---- */

/* Plays a script to its end in this process, which adds to the game's coverage. The playback's
 * phone and script are gone afterwards, and its results remain. */
bool play_script(Game *game, const char *path, Playback *playback);

/* ---- Tables ---- */

/* A cell holds no tab or line break, and nothing that a spreadsheet would take for a formula. */
void write_cell(FILE *file, const char *text, char after);

#endif
