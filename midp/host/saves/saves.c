/* Loads a game's record stores from its folder, and writes each change back. */
#include "host/saves/state.h"

#include "base/base.h"
#include "host/saves/recorded.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Holds all of the stores while a commit rewrites their files. */
#define JOURNAL "journal.saves"

static MidpLog *find_log(const MidpSaves *saves, const MidpFileName *file)
{
    for (size_t index = 0; index < saves->count; index++)
        if (strcmp(saves->logs[index].file.text, file->text) == 0)
            return &saves->logs[index];
    return NULL;
}

/* The log of that store, which is added if need be. NULL if there is no memory. */
static MidpLog *log_of(MidpSaves *saves, const char *store)
{
    MidpLog log = {.file = midp_name_of_store(store)}, *found = find_log(saves, &log.file);
    if (found)
        return found;
    MidpLog *logs = midp_array_make_room(saves->logs, saves->count, &saves->capacity, sizeof log);
    if (!logs)
        return NULL;
    saves->logs = logs;
    logs[saves->count] = log;
    return &logs[saves->count++];
}

/* Tells of an error, and returns whether there was none. */
static bool succeeded(MidpSaves *saves, int error)
{
    if (error && error != saves->reported_error)
        midp_tell(&saves->messenger, "%s: cannot save: %s", saves->folder.path, strerror(error));
    if (error)
        saves->reported_error = error;
    return !error;
}

/* ---- Writing many changes as one ---- */

typedef struct {
    MidpSaves *saves;
    int error;
} Writer;

static int visit_stores(MidpSaves *saves, MidpStoreChangeTaker visit)
{
    Writer writer = {saves, 0};
    midp_storage_describe(saves->phone, NULL, visit, &writer);
    return writer.error;
}

static MidpStatus write_if_stale(void *context, const MidpStoreChange *change)
{
    Writer *writer = context;
    MidpSaves *saves = writer->saves;
    if (change->kind != MIDP_STORE_CREATE || writer->error)
        return MIDP_OK;
    MidpLog *log = log_of(saves, change->name);
    if (!log)
        writer->error = ENOMEM;
    else if (log->is_stale)
        writer->error = midp_log_rewrite(log, &saves->folder, saves->phone, change->name);
    return MIDP_OK;
}

/* Rewriting a log clears is_stale, so a log that is still stale is of a deleted store. */
static int write_files(MidpSaves *saves)
{
    int error = visit_stores(saves, write_if_stale);
    for (size_t index = saves->count; index-- > 0 && !error;) {
        if (!saves->logs[index].is_stale)
            continue;
        error = midp_folder_remove(&saves->folder, saves->logs[index].file.text);
        if (!error)
            saves->logs[index] = saves->logs[--saves->count];
    }
    return error;
}

static bool needs_journal(const MidpSaves *saves)
{
    size_t stale = 0;
    for (size_t index = 0; index < saves->count; index++)
        stale += saves->logs[index].is_stale;
    return saves->is_behind && (stale > 1 || saves->has_journal);
}

/* Writes the stores whose logs are stale. One file is simply replaced. For several, the journal
 * first gets all of the stores. From then on the commit counts, and if it is cut short,
 * finish_commit completes it at the next start. */
static int write_stale(MidpSaves *saves)
{
    if (needs_journal(saves)) {
        saves->has_journal = true;
        int error = midp_saves_put_stores(saves, JOURNAL);
        if (error)
            return error;
        saves->is_behind = false;
    }
    int error = write_files(saves);
    if (!error && saves->has_journal)
        error = midp_folder_remove(&saves->folder, JOURNAL);
    if (!error)
        saves->is_behind = saves->has_journal = false;
    return error;
}

static MidpStatus add_log(void *context, const MidpStoreChange *change)
{
    Writer *writer = context;
    if (change->kind == MIDP_STORE_CREATE && !log_of(writer->saves, change->name))
        writer->error = ENOMEM;
    return MIDP_OK;
}

/* Makes the folder hold the phone's stores, and no others. */
static int write_all(MidpSaves *saves)
{
    int error = visit_stores(saves, add_log);
    for (size_t index = 0; index < saves->count; index++)
        saves->logs[index].is_stale = true;
    return error ? error : write_stale(saves);
}

/* A failure after the journal is written loses nothing, and the next change tries again. */
static int unless_journalled(const MidpSaves *saves, int error)
{
    return saves->is_behind ? error : 0;
}

int midp_saves_commit(MidpSaves *saves)
{
    if (!saves->is_behind)
        return 0;
    int error = midp_saves_claim(saves);
    if (error)
        return error;
    return saves->access == MIDP_SAVES_SECOND_COPY ? midp_saves_update_copy(saves, saves->phone)
                                                   : unless_journalled(saves, write_stale(saves));
}

/* ---- Loading ---- */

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
    MidpLog *log = log_of(saves, contents->store.name);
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
    MidpSavesPath path = midp_saves_path_of(saves, JOURNAL);
    bool good = midp_recorded_read(&stores, &saves->messenger, path.text) &&
                midp_recorded_restore(&stores, saves->phone, &saves->messenger, path.text);
    midp_recorded_free(&stores);
    return good;
}

/* A commit was cut short, so the journal has the stores, and their files are old and new mixed.
 * The files are read onto a spare phone, to be backed up in case the user has put them there since.
 */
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
    MidpBackup backup;
    saves->phone = spare;
    good = load_files(saves) && succeeded(saves, midp_saves_back_up_stores(saves, &backup));
    saves->phone = phone;
    midp_phone_close(spare);
    saves->has_journal = true;
    return good && succeeded(saves, write_all(saves));
}

/* Gives the phone every store in the folder. Tells the cause if one is unusable. */
static bool load_stores(MidpSaves *saves)
{
    return midp_folder_has(&saves->folder, JOURNAL) ? finish_commit(saves) : load_files(saves);
}

static int holds_stores(void *context, const char *name)
{
    (void)context;
    return midp_name_is_of_a_store(name) || strcmp(name, JOURNAL) == 0 ? EEXIST : 0;
}

/* Also true if the folder cannot be listed. */
static bool has_stores(const MidpSaves *saves)
{
    return midp_folder_visit(saves->folder.path, holds_stores, NULL) != 0;
}

/* ---- Opening ---- */

static bool find_root(MidpSaves *saves, const char *root)
{
    char usual[PATH_MAX];
    if (!root && !midp_user_data_path("saves", usual)) {
        midp_tell(&saves->messenger, "there is no place for saves: set HOME, or give --saves");
        return false;
    }
    root = root ? root : usual;
    if (strlen(root) > MIDP_LONGEST_ROOT) {
        midp_tell(&saves->messenger, "%.200s...: %s", root, strerror(ENAMETOOLONG));
        return false;
    }
    snprintf(saves->root.text, sizeof saves->root.text, "%s", root);
    return true;
}

static MidpSaves *new_saves(const MidpSavesSettings *settings, MidpPhone *phone)
{
    MidpSaves *saves = calloc(1, sizeof *saves);
    if (!saves) {
        midp_tell(&settings->messenger, "out of memory");
        return NULL;
    }
    saves->messenger = settings->messenger;
    saves->phone = phone;
    saves->suite = midp_name_of_suite(settings->midlet, settings->messenger.program);
    saves->build = settings->build ? *settings->build : midp_build_of(settings->midlet);
    saves->folder =
        (MidpFolder){settings->disk ? *settings->disk : midp_disk_real(), saves->path.text, -1, -1};
    bool has_place = find_root(saves, settings->root) && midp_saves_choose_folder(saves);
    saves->access = has_place ? MIDP_SAVES_UNCLAIMED : MIDP_SAVES_UNUSABLE;
    /* A limit on the size of files is to fail the write, not to end the process. */
    saves->old_size_action = midp_signal_ignore(SIGXFSZ);
    return saves;
}

void midp_saves_close(MidpSaves *saves)
{
    if (!saves)
        return;
    midp_signal_restore(&saves->old_size_action);
    midp_folder_close(&saves->folder);
    midp_phone_close(saves->deferred);
    free(saves->logs);
    free(saves);
}

static void become_second_copy(MidpSaves *saves)
{
    saves->access = MIDP_SAVES_SECOND_COPY;
    midp_tell(&saves->messenger,
              "another copy of this game has taken its saves, so this one saves to a kept copy");
}

/* A JAR that takes over another version's stores may not understand them, so they are backed up. If
 * the disk is full the game still loads its saves, and midp_saves_claim tries again. */
static void take_over(MidpSaves *saves)
{
    MidpBackup backup;
    bool is_new_version =
        saves->build.jar && saves->match > MIDP_MATCH_POSSIBLE && saves->match != MIDP_MATCH_LISTED;
    succeeded(saves,
              is_new_version ? midp_saves_back_up_stores(saves, &backup) : midp_saves_claim(saves));
}

static void open_folder(MidpSaves *saves)
{
    bool inherits = midp_saves_can_inherit(saves);
    int error = inherits ? midp_folder_create(&saves->folder) : midp_folder_open(&saves->folder);
    if (error == ENOENT) {
        midp_saves_mention_other_builds(saves);
        return;
    }
    if (!error)
        error = midp_folder_lock(&saves->folder);
    if (!error && inherits)
        error = midp_saves_inherit(saves);
    saves->access = error ? MIDP_SAVES_UNUSABLE : MIDP_SAVES_WRITABLE;
    if (error == EWOULDBLOCK)
        become_second_copy(saves);
    else if (error)
        midp_tell(&saves->messenger, "%s: cannot keep saves there: %s", saves->folder.path,
                  strerror(error));
    if (saves->folder.descriptor >= 0 && !load_stores(saves))
        saves->access = MIDP_SAVES_UNUSABLE;
    if (saves->access == MIDP_SAVES_WRITABLE)
        take_over(saves);
}

MidpSaves *midp_saves_open(const MidpSavesSettings *settings, MidpPhone *phone)
{
    MidpSaves *saves = new_saves(settings, phone);
    if (saves && saves->access == MIDP_SAVES_UNCLAIMED)
        open_folder(saves);
    return saves;
}

MidpSavesAccess midp_saves_access(const MidpSaves *saves)
{
    return saves->access;
}

MidpSavesPath midp_saves_path_of(const MidpSaves *saves, const char *file)
{
    MidpSavesPath path = saves->path;
    size_t used = strlen(path.text);
    if (used > 0)
        snprintf(path.text + used, sizeof path.text - used, "/%s", file);
    return path;
}

/* ---- Claiming ---- */

/* Takes a folder that has no saves. EWOULDBLOCK if another copy of the game has locked the folder,
 * or has saved there since this one started. */
static int take_empty_folder(MidpSaves *saves)
{
    /* Another build of the title may have saved since this one started. */
    int error = midp_saves_choose_folder(saves) ? midp_folder_create(&saves->folder) : EIO;
    if (!error)
        error = midp_folder_lock(&saves->folder);
    if (!error && has_stores(saves))
        error = EWOULDBLOCK;
    if (error)
        midp_folder_close(&saves->folder);
    else
        saves->access = MIDP_SAVES_WRITABLE;
    return error;
}

int midp_saves_claim(MidpSaves *saves)
{
    if (saves->access == MIDP_SAVES_UNUSABLE)
        return EROFS;
    int error = saves->access == MIDP_SAVES_UNCLAIMED ? take_empty_folder(saves) : 0;
    if (error == EWOULDBLOCK) {
        error = midp_folder_open(&saves->folder);
        if (!error)
            become_second_copy(saves);
    }
    return error || saves->access != MIDP_SAVES_WRITABLE ? error : midp_saves_list_build(saves);
}

int midp_saves_put(MidpSaves *saves, const char *file, const void *bytes, size_t size)
{
    int error = midp_saves_claim(saves);
    return error ? error : midp_folder_put(&saves->folder, file, bytes, size);
}

/* ---- Changing ---- */

static MidpStatus status_of(MidpSaves *saves, int error)
{
    if (succeeded(saves, error))
        return MIDP_OK;
    bool is_full = error == ENOSPC || error == EDQUOT || error == EFBIG;
    return is_full ? MIDP_RECORD_STORE_FULL_EXCEPTION : MIDP_RECORD_STORE_EXCEPTION;
}

/* Whether the store's file name is taken by a file that was not loaded as that store. Such a file
 * is never replaced. */
static bool has_foreign_file(const MidpSaves *saves, const char *store)
{
    MidpFileName file = midp_name_of_store(store);
    const MidpLog *log = find_log(saves, &file);
    bool is_ours = log && (log->size > 0 || log->is_stale || log->is_in_doubt);
    return saves->access == MIDP_SAVES_WRITABLE && !is_ours &&
           midp_folder_has(&saves->folder, file.text);
}

static MidpStatus restore_on(void *phone, const MidpStoreChange *change)
{
    return midp_storage_restore(phone, change);
}

/* A phone that never runs, with a copy of the game's stores. NULL if there is no memory. */
static MidpPhone *copy_stores(const MidpSaves *saves)
{
    MidpPhone *spare = NULL;
    if (midp_phone_open(&(MidpPhoneSettings){0}, &spare) == MIDP_OK &&
        midp_storage_describe(saves->phone, NULL, restore_on, spare) == MIDP_OK)
        return spare;
    midp_phone_close(spare);
    return NULL;
}

/* Makes a change on a phone from copy_stores. If that fails, it closes the copy and returns
 * NULL. */
static MidpPhone *with_change(MidpPhone *spare, const MidpStoreChange *change)
{
    if (spare && midp_storage_restore(spare, change) == MIDP_OK)
        return spare;
    midp_phone_close(spare);
    return NULL;
}

static void renew_deferred(MidpSaves *saves)
{
    midp_phone_close(saves->deferred);
    saves->deferred = copy_stores(saves);
}

MidpStatus midp_saves_defer(MidpSaves *saves, const MidpStoreChange *change)
{
    if (saves->access == MIDP_SAVES_UNUSABLE)
        return MIDP_RECORD_STORE_EXCEPTION;
    if (has_foreign_file(saves, change->name))
        return status_of(saves, EEXIST);
    MidpLog *log = log_of(saves, change->name);
    if (!log)
        return status_of(saves, ENOMEM);
    if (!saves->is_behind || !saves->deferred)
        renew_deferred(saves);
    saves->deferred = with_change(saves->deferred, change);
    log->is_stale = saves->is_behind = true;
    return MIDP_OK;
}

bool midp_saves_are_behind(const MidpSaves *saves)
{
    return saves->is_behind;
}

static int write_change(MidpSaves *saves, const MidpStoreChange *change)
{
    int error = saves->is_behind || saves->has_journal ? write_stale(saves) : 0;
    if (error)
        return error;
    MidpLog *log = log_of(saves, change->name);
    error = log ? midp_log_change(log, &saves->folder, saves->phone, change) : ENOMEM;
    if (!error && change->kind == MIDP_STORE_DELETE)
        *log = saves->logs[--saves->count];
    return error;
}

/* The game's phone has not made the change yet, so a spare one does. */
static int change_second_copy(MidpSaves *saves, const MidpStoreChange *change)
{
    MidpPhone *spare = with_change(copy_stores(saves), change);
    int error = spare ? midp_saves_update_copy(saves, spare) : ENOMEM;
    midp_phone_close(spare);
    return error;
}

MidpStatus midp_saves_change(MidpSaves *saves, const MidpStoreChange *change)
{
    if (saves->access == MIDP_SAVES_UNUSABLE)
        return MIDP_RECORD_STORE_EXCEPTION;
    int error = midp_saves_claim(saves);
    if (!error && saves->access == MIDP_SAVES_SECOND_COPY)
        error = change_second_copy(saves, change);
    else if (!error)
        error = write_change(saves, change);
    return status_of(saves, error);
}

/* ---- Exporting ---- */

static bool export_stores(MidpSaves *saves)
{
    int error = take_empty_folder(saves);
    if (error == EWOULDBLOCK) {
        midp_tell(&saves->messenger,
                  "%s: this game already has saves there; move them, or choose another folder",
                  saves->folder.path);
        return false;
    }
    if (!error)
        error = midp_saves_list_build(saves);
    saves->is_behind = true;
    if (!error)
        error = write_all(saves);
    return succeeded(saves, saves->is_behind ? error : 0);
}

bool midp_saves_export(const MidpSavesSettings *settings, MidpPhone *phone)
{
    MidpSaves *saves = new_saves(settings, phone);
    bool good = saves && saves->access == MIDP_SAVES_UNCLAIMED && export_stores(saves);
    midp_saves_close(saves);
    return good;
}

/* ---- Replacing ---- */

/* A store's version and date change at every start of some games, and are not worth a backup. */
static bool have_same_records(const MidpRecordedSaves *one, const MidpRecordedSaves *other)
{
    bool are_same = one->count == other->count;
    for (size_t index = 0; are_same && index < one->count; index++) {
        const MidpStoreChange *a = &one->changes[index].change, *b = &other->changes[index].change;
        are_same =
            a->kind == b->kind && strcmp(a->name, b->name) == 0 &&
            (a->kind == MIDP_STORE_CREATE || (a->id == b->id && a->size == b->size &&
                                              memcmp(a->data, b->data, (size_t)a->size) == 0));
    }
    return are_same;
}

/* Compares the versions, next ids and dates of two lists that have the same records. */
static bool have_same_stamps(const MidpRecordedSaves *one, const MidpRecordedSaves *other)
{
    for (size_t index = 0; index < one->count; index++) {
        const MidpStoreChange *a = &one->changes[index].change, *b = &other->changes[index].change;
        if (a->version != b->version || a->next_id != b->next_id ||
            a->last_modified != b->last_modified)
            return false;
    }
    return true;
}

static int write_phone(MidpSaves *saves, MidpPhone *phone)
{
    saves->phone = phone;
    saves->is_behind = true;
    if (saves->access == MIDP_SAVES_SECOND_COPY)
        return midp_saves_update_copy(saves, saves->phone);
    return unless_journalled(saves, write_all(saves));
}

static int replace(MidpSaves *saves, MidpPhone *phone, const MidpRecordedSaves *old,
                   const MidpRecordedSaves *new, MidpBackup *backup)
{
    bool is_same = have_same_records(old, new);
    if ((is_same && have_same_stamps(old, new)) || saves->access == MIDP_SAVES_UNUSABLE)
        return 0;
    int error = is_same ? midp_saves_claim(saves) : midp_saves_back_up_stores(saves, backup);
    if (error)
        return error;
    MidpPhone *old_phone = saves->phone;
    error = write_phone(saves, phone);
    if (error)
        write_phone(saves, old_phone);
    return error;
}

bool midp_saves_replace(MidpSaves *saves, MidpPhone *phone, MidpBackup *backup)
{
    MidpRecordedSaves old = {0}, new = {0};
    *backup = (MidpBackup){0};
    bool are_copied = midp_recorded_copy(&old, saves->phone) && midp_recorded_copy(&new, phone);
    int error = are_copied ? replace(saves, phone, &old, &new, backup) : ENOMEM;
    midp_recorded_free(&old);
    midp_recorded_free(&new);
    if (error)
        midp_tell(&saves->messenger, "%s: cannot replace the saves: %s", saves->folder.path,
                  strerror(error));
    else
        saves->phone = phone;
    if (saves->is_behind)
        renew_deferred(saves);
    return !error;
}
