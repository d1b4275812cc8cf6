/* What the parts of `midp translate` share. They put the translator's text (translator.h) on the
 * disk, and keep it from replacing the porter's work.
 *
 *     command.c        the options, and a new project
 *     reopen.c         finds the game, the MIDlet and the handset of a project that exists
 *     names_check.c    points out mistakes in names.txt
 *     record.c         translated.txt, the record of what was written
 *     update.c         decides for each file whether it may be written again
 */
#ifndef TOOLS_MIDP_TRANSLATE_COMMAND_H
#define TOOLS_MIDP_TRANSLATE_COMMAND_H

#include "../common/names.h"
#include "../project/port.h"
#include "translator.h"

#include <limits.h>

#define TRANSLATE "midp translate"

/* ---- record.c ----
 *
 *     midp-translated 1
 *     5f0c9d1e8a7b3c24 app.h
 *     9e21b7c04d6f5a83 snake.c a
 *     03d4a6f1c2e9b857 snake.c.new
 *
 * A line has the hash of the text that was last written to a file, the file's name, and the key of
 * its class if it is a class's. */

#define RECORD_FILE "translated.txt"

typedef struct {
    char text[17];
} Hash;

/* Carriage returns do not count, since editors and git add them unasked. */
Hash hash_of_text(const char *text, size_t size);

typedef struct Entry {
    Hash hash;
    const char *name;
    const char *class_key; /* NULL for glue, and for a file of new text beside another */
    const char *text;      /* NULL in a record that was read */
    size_t size;
    struct Entry *next;
} Entry;

/* All zero but the arena is an empty record. The arena remembers a lack of memory. */
typedef struct {
    MidpArena *arena;
    Entry *first, *last;
} Record;

/* Copies the entry, and all that it points to. */
void record_add(Record *record, Entry entry);

/* Prints the cause of a failure. */
bool record_read(Record *record, const char *path);

/* Prints the Record in `context`. */
void print_record(FILE *file, void *context);

/* ---- reopen.c ---- */

typedef struct {
    char text[PATH_MAX];
} FilePath;

/* A path in the folder, without a leading "./". One that is too long comes back empty. */
FilePath path_in(const char *folder, const char *name);

/* Whether there is anything of that name, if only a link that leads nowhere. */
bool is_in_folder(const char *folder, const char *name);

bool is_translated_project(const char *folder);

/* Opens the project's own copy of the game, with its MIDlet and handset. Fails, and says why, if
 * the request names others. Close the port either way. */
bool reopen_port(Port *port, const char *folder, const PortRequest *request);

/* ---- names_check.c ---- */

/* Prints a notice for each line whose name will not be used as it stands. */
void check_names(const Port *port, const Names *names, const char *path);

/* ---- update.c ---- */

typedef struct {
    Record files; /* with their text */
    TranslatorFigures figures;
} Translation;

typedef struct {
    int32_t written, removed;
    int32_t set_aside; /* files whose new text is beside them */
} UpdateCounts;

/* Brings the folder's C up to date, and prints a notice for each file that it has to leave. Prints
 * the cause of a failure. `project` must be empty. */
bool update_project(Project *project, const char *folder, const Translation *translation,
                    UpdateCounts *counts);

#endif
