/* Numbered copies of whatever is about to be replaced: kept-N.saves for record stores, and
 * run-N.state for runs. */
#include "host/saves/state.h"

#include "host/saves/recorded.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_NUMBER = 1000000000 };

typedef struct {
    const char *prefix, *suffix;
} Series;

static const Series of_stores = {"kept-", ".saves"}, of_runs = {"run-", ".state"};

/* ---- A series of files ---- */

static MidpFileName name_in(const Series *series, int32_t number)
{
    MidpFileName name;
    snprintf(name.text, sizeof name.text, "%s%d%s", series->prefix, number, series->suffix);
    return name;
}

static MidpBackup backup_of(const MidpSaves *saves, const Series *series, int32_t number)
{
    if (number == 0)
        return (MidpBackup){0};
    return (MidpBackup){number, midp_saves_path_of(saves, name_in(series, number).text)};
}

typedef struct {
    const MidpSaves *saves;
    const Series *series;
    int32_t limit;
    const void *bytes; /* that the file must hold; NULL for any */
    size_t size;
    int32_t found;
} Search;

static bool holds(const MidpSaves *saves, const char *file, const void *bytes, size_t size)
{
    if (midp_folder_size_of(&saves->folder, file) != (int64_t)size)
        return false;
    size_t found_size;
    char *found = midp_file_read(saves->messenger.program, midp_saves_path_of(saves, file).text,
                                 size, &found_size);
    bool is_same = found && found_size == size && memcmp(found, bytes, size) == 0;
    free(found);
    return is_same;
}

static int consider(void *context, const char *file)
{
    Search *search = context;
    long number = strtol(file + strcspn(file, "0123456789"), NULL, 10);
    if (number > search->found && number < search->limit && number < LARGEST_NUMBER &&
        strcmp(file, name_in(search->series, (int32_t)number).text) == 0 &&
        (!search->bytes || holds(search->saves, file, search->bytes, search->size)))
        search->found = (int32_t)number;
    return 0;
}

/* The highest number that fits, or 0. */
static int32_t find(Search search)
{
    midp_folder_visit(search.saves->folder.path, consider, &search);
    return search.found;
}

static int32_t newest(const MidpSaves *saves, const Series *series, int32_t limit)
{
    return find((Search){.saves = saves, .series = series, .limit = limit});
}

/* The name is reserved first, since another copy of the game may be looking for one too. */
static int add(const MidpSaves *saves, const Series *series, const void *bytes, size_t size,
               MidpBackup *backup)
{
    int32_t number = newest(saves, series, INT32_MAX);
    int error = EEXIST;
    while (error == EEXIST)
        error = midp_folder_reserve(&saves->folder, name_in(series, ++number).text);
    if (error)
        return error;
    error = midp_folder_put(&saves->folder, name_in(series, number).text, bytes, size);
    if (error)
        unlinkat(saves->folder.descriptor, name_in(series, number).text, 0);
    else
        *backup = backup_of(saves, series, number);
    return error;
}

static int add_if_new(const MidpSaves *saves, const Series *series, const void *bytes, size_t size,
                      MidpBackup *backup)
{
    *backup = backup_of(saves, series, find((Search){saves, series, INT32_MAX, bytes, size, 0}));
    return backup->number ? 0 : add(saves, series, bytes, size, backup);
}

/* ---- Record stores ---- */

/* As a key script that has nothing but the stores. NULL if there is no memory. */
static char *text_of_stores(const MidpSaves *saves, const MidpPhone *phone, const char *remark)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    if (!file)
        return NULL;
    MidpRecordedSaves stores = {0};
    bool is_whole = midp_recorded_copy(&stores, phone);
    fprintf(file, "# Record stores. %sBring them back with --restore-saves.\nformat %d\nsuite %s\n",
            remark, MIDP_SCRIPT_FORMAT, midp_name_of_build(saves->suite, saves->build.jar).text);
    midp_recorded_write(file, &stores);
    midp_recorded_free(&stores);
    is_whole = is_whole && !ferror(file);
    if (fclose(file) == 0 && is_whole)
        return text;
    free(text);
    return NULL;
}

int midp_saves_put_stores(const MidpSaves *saves, const char *file)
{
    char *text = text_of_stores(saves, saves->phone, "");
    int error = text ? midp_folder_put(&saves->folder, file, text, strlen(text)) : ENOMEM;
    free(text);
    return error;
}

static int back_up_stores_of(MidpSaves *saves, const MidpPhone *phone, MidpBackup *backup)
{
    *backup = (MidpBackup){0};
    int error = midp_saves_claim(saves);
    if (error)
        return error;
    char *text = phone ? text_of_stores(saves, phone, "") : NULL;
    if (!text)
        return ENOMEM;
    if (strstr(text, "\nstore "))
        error = add_if_new(saves, &of_stores, text, strlen(text), backup);
    free(text);
    return error;
}

int midp_saves_back_up_stores(MidpSaves *saves, MidpBackup *backup)
{
    return back_up_stores_of(saves, saves->phone, backup);
}

int midp_saves_back_up_deferred(MidpSaves *saves, MidpBackup *backup)
{
    return back_up_stores_of(saves, saves->deferred, backup);
}

/* Unlike other backups, this one changes while its game runs. Its remark makes it differ from
 * them, so that add_if_new never takes it for a backup that exists. */
int midp_saves_update_copy(MidpSaves *saves, const MidpPhone *phone)
{
    char *text = text_of_stores(saves, phone, "A second copy of the game saved them. ");
    if (!text)
        return ENOMEM;
    int32_t number = saves->copy.number;
    int error = number ? midp_folder_put(&saves->folder, name_in(&of_stores, number).text, text,
                                         strlen(text))
                       : add(saves, &of_stores, text, strlen(text), &saves->copy);
    free(text);
    if (error)
        return error;
    saves->is_behind = false;
    if (!number)
        midp_saves_mention_copy(saves);
    return 0;
}

void midp_saves_mention_copy(const MidpSaves *saves)
{
    if (saves->copy.number)
        midp_tell(&saves->messenger,
                  "a second copy of the game has saved apart. To play on from there, quit both "
                  "and run it once with --restore-saves %s",
                  saves->copy.path.text);
}

/* ---- Runs ---- */

/* Backs up the alias's old contents first, since they may be in no run-N.state. */
static int put_alias(const MidpSaves *saves, const char *alias, const void *bytes, size_t size)
{
    int error = 0;
    if (midp_folder_has(&saves->folder, alias)) {
        size_t old_size;
        MidpBackup backup;
        char *old = midp_file_read_telling(&saves->messenger, midp_saves_path_of(saves, alias).text,
                                           MIDP_SCRIPT_MAX_BYTES, &old_size);
        error = old ? add_if_new(saves, &of_runs, old, old_size, &backup) : EIO;
        free(old);
    }
    return error ? error : midp_folder_put(&saves->folder, alias, bytes, size);
}

int midp_saves_back_up_run(MidpSaves *saves, const void *bytes, size_t size, const char *alias,
                           MidpBackup *backup)
{
    *backup = (MidpBackup){0};
    int error = midp_saves_claim(saves);
    if (!error && alias)
        error = put_alias(saves, alias, bytes, size);
    return error ? error : add(saves, &of_runs, bytes, size, backup);
}

MidpBackup midp_saves_find_run(const MidpSaves *saves, int32_t limit)
{
    return backup_of(saves, &of_runs, newest(saves, &of_runs, limit));
}
