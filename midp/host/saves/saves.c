/* Opens and locks a game's folder, and takes each change to its stores. */
#include "base/array.h"
#include "host/saves/suite.h"
#include "host/util/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, &saves->old_size_action);
    return saves;
}

void midp_saves_close(MidpSaves *saves)
{
    if (!saves)
        return;
    sigaction(SIGXFSZ, &saves->old_size_action, NULL);
    midp_folder_close(&saves->folder);
    free(saves->logs);
    free(saves);
}

static void become_second_copy(MidpSaves *saves)
{
    saves->access = MIDP_SAVES_SECOND_COPY;
    midp_tell(&saves->messenger,
              "another copy of this game has taken its saves, so this one saves to a kept copy");
}

/* A JAR that takes over another version's stores may not understand them, so they are kept. If the
 * disk is full the game still gets its saves, and midp_saves_claim tries again. */
static void take_over(MidpSaves *saves)
{
    MidpKept kept;
    bool is_new_version =
        saves->build.jar && saves->match > MIDP_MATCH_POSSIBLE && saves->match != MIDP_MATCH_LISTED;
    midp_saves_succeeded(saves, is_new_version ? midp_saves_keep_stores(saves, &kept)
                                               : midp_saves_claim(saves));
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
    if (saves->folder.descriptor >= 0 && !midp_saves_load(saves))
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

/* Takes a folder that has no saves. EWOULDBLOCK if another copy holds it, or has been and gone:
 * then this phone has not seen what is there. */
static int take_empty_folder(MidpSaves *saves)
{
    /* Another build of the title may have saved since this one started. */
    int error = midp_saves_choose_folder(saves) ? midp_folder_create(&saves->folder) : EIO;
    if (!error)
        error = midp_folder_lock(&saves->folder);
    if (!error && midp_saves_exist(saves))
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

static MidpLog *find_log(const MidpSaves *saves, const MidpFileName *file)
{
    for (size_t index = 0; index < saves->count; index++)
        if (strcmp(saves->logs[index].file.text, file->text) == 0)
            return &saves->logs[index];
    return NULL;
}

MidpLog *midp_saves_log(MidpSaves *saves, const char *store)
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

bool midp_saves_succeeded(MidpSaves *saves, int error)
{
    if (error && error != saves->reported_error)
        midp_tell(&saves->messenger, "%s: cannot save: %s", saves->folder.path, strerror(error));
    if (error)
        saves->reported_error = error;
    return !error;
}

static MidpStatus status_of(MidpSaves *saves, int error)
{
    if (midp_saves_succeeded(saves, error))
        return MIDP_OK;
    bool is_full = error == ENOSPC || error == EDQUOT || error == EFBIG;
    return is_full ? MIDP_RECORD_STORE_FULL_EXCEPTION : MIDP_RECORD_STORE_EXCEPTION;
}

/* Such a file was not loaded as that store, and is never replaced. */
static bool has_foreign_file(const MidpSaves *saves, const char *store)
{
    MidpFileName file = midp_name_of_store(store);
    const MidpLog *log = find_log(saves, &file);
    bool is_ours = log && (log->size > 0 || log->is_stale || log->is_in_doubt);
    return saves->access == MIDP_SAVES_WRITABLE && !is_ours &&
           midp_folder_has(&saves->folder, file.text);
}

MidpStatus midp_saves_defer(MidpSaves *saves, const MidpStoreChange *change)
{
    if (saves->access == MIDP_SAVES_UNUSABLE)
        return MIDP_RECORD_STORE_EXCEPTION;
    if (has_foreign_file(saves, change->name))
        return status_of(saves, EEXIST);
    MidpLog *log = midp_saves_log(saves, change->name);
    if (!log)
        return status_of(saves, ENOMEM);
    log->is_stale = saves->is_behind = true;
    return MIDP_OK;
}

bool midp_saves_are_behind(const MidpSaves *saves)
{
    return saves->is_behind;
}

static int write_change(MidpSaves *saves, const MidpStoreChange *change)
{
    int error = saves->is_behind || saves->has_journal ? midp_saves_write_stale(saves) : 0;
    if (error)
        return error;
    MidpLog *log = midp_saves_log(saves, change->name);
    error = log ? midp_log_change(log, &saves->folder, saves->phone, change) : ENOMEM;
    if (!error && change->kind == MIDP_STORE_DELETE)
        *log = saves->logs[--saves->count];
    return error;
}

MidpStatus midp_saves_change(MidpSaves *saves, const MidpStoreChange *change)
{
    if (saves->access == MIDP_SAVES_UNUSABLE)
        return MIDP_RECORD_STORE_EXCEPTION;
    int error = midp_saves_claim(saves);
    if (!error && saves->access == MIDP_SAVES_SECOND_COPY)
        error = midp_saves_change_copy(saves, change);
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
        error = midp_saves_write_all(saves);
    return midp_saves_succeeded(saves, saves->is_behind ? error : 0);
}

bool midp_saves_export(const MidpSavesSettings *settings, MidpPhone *phone)
{
    MidpSaves *saves = new_saves(settings, phone);
    bool good = saves && saves->access == MIDP_SAVES_UNCLAIMED && export_stores(saves);
    midp_saves_close(saves);
    return good;
}
