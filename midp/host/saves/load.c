#include "host/saves/contents.h"
#include "host/saves/format.h"
#include "host/saves/suite.h"
#include "host/saves/recorded.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Well above the longest log that a full suite of empty records can leave. */
enum { MAX_FILE_SIZE = 16 * MIDP_STORAGE_CAPACITY };

typedef struct {
    const char *name;
    char path[PATH_MAX + NAME_MAX + 2];
    uint8_t *bytes;
    size_t size;
    MidpContents contents;
} StoreFile;

/* The copy is on disk before the file is touched, so a crash in between loses nothing. */
static bool set_aside(MidpSaves *saves, const StoreFile *file, MidpLog *log)
{
    char aside[NAME_MAX + 32];
    int number = 0;
    do
        snprintf(aside, sizeof aside, "%s.damaged-%d", file->name, ++number);
    while (midp_folder_has(&saves->folder, aside));

    int error = midp_folder_put(&saves->folder, aside, file->bytes, file->size);
    if (!error)
        error = log ? midp_log_rewrite(log, &saves->folder, saves->phone, file->contents.store.name)
                    : midp_folder_remove(&saves->folder, file->name);
    if (error)
        midp_tell(&saves->messenger, "%s: is damaged, and cannot be set aside: %s", file->path,
                  strerror(error));
    else
        midp_tell(&saves->messenger, "%s: is damaged, and has been set aside as %s; %s", file->path,
                  aside,
                  log ? "the game goes on with the records that could be read"
                      : "the game goes on without that store");
    return !error;
}

static bool deal_with_damage(MidpSaves *saves, const StoreFile *file, MidpLog *log)
{
    if (saves->access == MIDP_SAVES_WRITABLE)
        return set_aside(saves, file, log);
    midp_tell(&saves->messenger, "%s: is damaged; the game goes on with what could be read",
              file->path);
    return true;
}

static bool cannot_restore(const MidpSaves *saves, const StoreFile *file, MidpStatus status)
{
    midp_tell(&saves->messenger, "%s: cannot be loaded: %s", file->path,
              status == MIDP_OUT_OF_MEMORY_ERROR ? "out of memory"
                                                 : midp_status_message(saves->phone));
    return false;
}

static bool restore(MidpSaves *saves, StoreFile *file)
{
    MidpContents *contents = &file->contents;
    if (!midp_contents_read(file->bytes, file->size, contents))
        return cannot_restore(saves, file, MIDP_OUT_OF_MEMORY_ERROR);
    if (!contents->store.name)
        return deal_with_damage(saves, file, NULL);

    MidpFileName rightful = midp_name_of_store(contents->store.name);
    if (!midp_folder_is_same_file(&saves->folder, rightful.text, file->name)) {
        midp_tell(&saves->messenger, "%s: is not used, because its store belongs in %s", file->path,
                  rightful.text);
        return true;
    }
    MidpLog *log = midp_saves_log(saves, contents->store.name);
    MidpStatus status =
        log ? midp_contents_restore(contents, saves->phone) : MIDP_OUT_OF_MEMORY_ERROR;
    if (status != MIDP_OK)
        return cannot_restore(saves, file, status);
    log->size = contents->end;
    return !contents->is_damaged || deal_with_damage(saves, file, log);
}

static bool has_known_format(const MidpSaves *saves, const StoreFile *file)
{
    uint32_t format = midp_format_read_header(file->bytes, file->size);
    if (format > MIDP_STORE_FORMAT)
        midp_tell(&saves->messenger,
                  "%s: is in format %u, and is left alone; this version of midp goes up to %d",
                  file->path, format, MIDP_STORE_FORMAT);
    return format <= MIDP_STORE_FORMAT;
}

static bool load_file(MidpSaves *saves, const char *name)
{
    StoreFile file = {.name = name};
    snprintf(file.path, sizeof file.path, "%s/%s", saves->folder.path, name);
    struct stat status;
    bool is_there = stat(file.path, &status) == 0;
    if (!is_there && errno == ENOENT && saves->access == MIDP_SAVES_SECOND_COPY)
        return true; /* the first copy has just deleted it */
    if (is_there && !S_ISREG(status.st_mode)) {
        midp_tell(&saves->messenger, "%s: is not an ordinary file", file.path);
        return false;
    }
    file.bytes =
        (uint8_t *)midp_file_read_telling(&saves->messenger, file.path, MAX_FILE_SIZE, &file.size);
    bool good = file.bytes && has_known_format(saves, &file) && restore(saves, &file);
    free(file.contents.entries);
    free(file.bytes);
    return good;
}

typedef struct {
    MidpSaves *saves;
    bool good;
} Loader;

/* An unusable file does not keep the others from being loaded. */
static int load_if_store(void *context, const char *name)
{
    Loader *loader = context;
    if (midp_name_is_of_a_store(name))
        loader->good &= load_file(loader->saves, name);
    return 0;
}

static bool load_files(MidpSaves *saves)
{
    Loader loader = {saves, true};
    int error = midp_folder_visit(saves->folder.path, load_if_store, &loader);
    if (error)
        midp_tell(&saves->messenger, "%s: %s", saves->folder.path, strerror(error));
    return !error && loader.good;
}

static bool load_journal(MidpSaves *saves)
{
    MidpRecordedSaves stores;
    MidpSavesPath path = midp_saves_path_of(saves, MIDP_JOURNAL);
    bool good = midp_recorded_read(&stores, &saves->messenger, path.text) &&
                midp_recorded_restore(&stores, saves->phone, &saves->messenger, path.text);
    midp_recorded_free(&stores);
    return good;
}

/* A commit was cut short, so the journal has the stores, and their files are old and new mixed.
 * The files are read onto a spare phone, to be kept in case the user has put them there since. */
static bool finish_commit(MidpSaves *saves)
{
    MidpPhone *phone = saves->phone, *spare = NULL;
    bool good = load_journal(saves);
    if (!good || saves->access != MIDP_SAVES_WRITABLE)
        return good;
    if (midp_phone_open(&(MidpPhoneSettings){0}, &spare) != MIDP_OK) {
        midp_tell(&saves->messenger, "out of memory");
        return false;
    }
    MidpKept kept;
    saves->phone = spare;
    good = load_files(saves) && midp_saves_succeeded(saves, midp_saves_keep_stores(saves, &kept));
    saves->phone = phone;
    midp_phone_close(spare);
    saves->has_journal = true;
    return good && midp_saves_succeeded(saves, midp_saves_write_all(saves));
}

bool midp_saves_load(MidpSaves *saves)
{
    return midp_folder_has(&saves->folder, MIDP_JOURNAL) ? finish_commit(saves) : load_files(saves);
}

static int holds_stores(void *context, const char *name)
{
    (void)context;
    return midp_name_is_of_a_store(name) || strcmp(name, MIDP_JOURNAL) == 0 ? EEXIST : 0;
}

bool midp_saves_exist(const MidpSaves *saves)
{
    return midp_folder_visit(saves->folder.path, holds_stores, NULL) != 0;
}
