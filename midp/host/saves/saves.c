#include "host/files.h"
#include "host/saves/suite.h"
#include "host/user_folders.h"
#include "lang/array.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static char *path_of_suite(const MidpSavesSettings *settings)
{
    char usual[PATH_MAX];
    if (!settings->root && !midp_user_data_path("saves", usual)) {
        midp_complain(settings->program, "there is no place for saves: set HOME, or give --saves");
        return NULL;
    }
    const char *root = settings->root ? settings->root : usual;
    MidpFileName suite = midp_name_of_suite(settings->midlet, settings->program);
    size_t size = strlen(root) + strlen(suite.text) + 2;
    char *path = malloc(size);
    if (path)
        snprintf(path, size, "%s/%s", root, suite.text);
    else
        midp_complain(settings->program, "out of memory");
    return path;
}

static MidpSaves *new_saves(const MidpSavesSettings *settings, MidpPhone *phone)
{
    MidpSaves *saves = calloc(1, sizeof *saves);
    if (!saves) {
        midp_complain(settings->program, "out of memory");
        return NULL;
    }
    saves->program = settings->program;
    saves->phone = phone;
    saves->folder = (MidpFolder){settings->disk ? *settings->disk : midp_disk_real(),
                                 path_of_suite(settings), -1, -1};
    saves->access = saves->folder.path ? MIDP_SAVES_UNCLAIMED : MIDP_SAVES_UNUSABLE;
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
    free(saves->folder.path);
    free(saves->logs);
    free(saves);
}

static void become_second_copy(MidpSaves *saves)
{
    saves->access = MIDP_SAVES_SECOND_COPY;
    midp_complain(saves->program,
                  "%s: another copy of this game has taken these saves, so this one cannot save",
                  saves->folder.path);
}

static void open_folder(MidpSaves *saves)
{
    int error = midp_folder_open(&saves->folder);
    if (error == ENOENT)
        return;
    if (!error)
        error = midp_folder_lock(&saves->folder);
    saves->access = error ? MIDP_SAVES_UNUSABLE : MIDP_SAVES_WRITABLE;
    if (error == EWOULDBLOCK)
        become_second_copy(saves);
    else if (error)
        midp_complain(saves->program, "%s: cannot keep saves there: %s", saves->folder.path,
                      strerror(error));
    if (saves->folder.descriptor >= 0 && !midp_saves_load(saves))
        saves->access = MIDP_SAVES_UNUSABLE;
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

MidpLog *midp_saves_log(MidpSaves *saves, const char *store)
{
    MidpLog log = {.file = midp_name_of_store(store)};
    for (size_t index = 0; index < saves->count; index++)
        if (strcmp(saves->logs[index].file.text, log.file.text) == 0)
            return &saves->logs[index];
    MidpLog *logs = midp_array_make_room(saves->logs, saves->count, &saves->capacity, sizeof log);
    if (!logs)
        return NULL;
    saves->logs = logs;
    logs[saves->count] = log;
    return &logs[saves->count++];
}

/* Takes a folder that has no saves. EWOULDBLOCK if another copy holds it, or has been and gone:
 * then this phone has not seen what is there. */
static int claim(MidpSaves *saves)
{
    int error = midp_folder_create(&saves->folder);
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

static MidpStatus status_of(MidpSaves *saves, int error)
{
    if (!error)
        return MIDP_OK;
    if (error != saves->reported_error)
        midp_complain(saves->program, "%s: cannot save: %s", saves->folder.path, strerror(error));
    saves->reported_error = error;
    bool is_full = error == ENOSPC || error == EDQUOT || error == EFBIG;
    return is_full ? MIDP_RECORD_STORE_FULL_EXCEPTION : MIDP_RECORD_STORE_EXCEPTION;
}

int midp_saves_claim(MidpSaves *saves)
{
    int error = saves->access == MIDP_SAVES_UNCLAIMED ? claim(saves) : 0;
    if (error != EWOULDBLOCK)
        return error;
    become_second_copy(saves);
    return 0;
}

const char *midp_saves_path(const MidpSaves *saves)
{
    return saves->folder.path;
}

const char *midp_saves_put(MidpSaves *saves, const char *file, const void *bytes, size_t size)
{
    int error = midp_saves_claim(saves);
    if (!error && saves->access != MIDP_SAVES_WRITABLE)
        return saves->access == MIDP_SAVES_SECOND_COPY ? "another copy of this game has the folder"
                                                       : "the folder is unusable";
    if (!error)
        error = midp_folder_put(&saves->folder, file, bytes, size);
    return error ? strerror(error) : NULL;
}

MidpStatus midp_saves_change(MidpSaves *saves, const MidpStoreChange *change)
{
    int error = midp_saves_claim(saves);
    if (error)
        return status_of(saves, error);
    if (saves->access != MIDP_SAVES_WRITABLE)
        return MIDP_RECORD_STORE_EXCEPTION;

    MidpLog *log = midp_saves_log(saves, change->name);
    error = log ? midp_log_change(log, &saves->folder, saves->phone, change) : ENOMEM;
    if (!error && change->kind == MIDP_STORE_DELETE)
        *log = saves->logs[--saves->count];
    return status_of(saves, error);
}

static bool export_stores(MidpSaves *saves)
{
    int error = claim(saves);
    if (error == EWOULDBLOCK) {
        midp_complain(saves->program,
                      "%s: this game already has saves there; move them, or choose another folder",
                      saves->folder.path);
        return false;
    }
    if (status_of(saves, error) == MIDP_OK &&
        status_of(saves, midp_saves_write_all(saves)) == MIDP_OK)
        return true;
    for (size_t index = 0; index < saves->count; index++)
        midp_folder_remove(&saves->folder, saves->logs[index].file.text);
    return false;
}

bool midp_saves_export(const MidpSavesSettings *settings, MidpPhone *phone)
{
    MidpSaves *saves = new_saves(settings, phone);
    bool good = saves && saves->access == MIDP_SAVES_UNCLAIMED && export_stores(saves);
    midp_saves_close(saves);
    return good;
}
