/* Puts another phone's record stores in place of those on disk, after keeping a copy. */
#include "host/files.h"
#include "host/saves/recorded.h"
#include "host/saves/suite.h"
#include "host/script.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A key script that has nothing but the stores. */
typedef struct {
    char *text;
    size_t size;
    bool has_stores;
} Copy;

static bool make_copy(const MidpPhone *phone, Copy *copy)
{
    MidpRecordedSaves stores = {0};
    FILE *file =
        midp_recorded_copy(&stores, phone) ? open_memstream(&copy->text, &copy->size) : NULL;
    if (file) {
        fprintf(file, "# Record stores. Bring them back with --restore-saves.\nformat %d\n",
                MIDP_SCRIPT_FORMAT);
        midp_recorded_write(file, &stores);
    }
    copy->has_stores = stores.count > 0;
    midp_recorded_free(&stores);
    bool is_whole = file && !ferror(file);
    return file && fclose(file) == 0 && is_whole;
}

static int keep(const MidpSaves *saves, const Copy *copy, MidpKeptSaves *kept)
{
    char file[32];
    int number = 0;
    do
        snprintf(file, sizeof file, "kept-%d.saves", ++number);
    while (midp_folder_has(&saves->folder, file));
    int error = midp_folder_put(&saves->folder, file, copy->text, copy->size);
    if (!error)
        snprintf(kept->path, sizeof kept->path, "%s/%s", saves->folder.path, file);
    return error;
}

typedef struct {
    MidpSaves *saves;
    int error;
} Writer;

static MidpStatus write_store(void *context, const MidpStoreChange *change)
{
    Writer *writer = context;
    MidpSaves *saves = writer->saves;
    if (change->kind != MIDP_STORE_CREATE || writer->error)
        return MIDP_OK;
    MidpLog *log = midp_saves_log(saves, change->name);
    writer->error =
        log ? midp_log_rewrite(log, &saves->folder, saves->phone, change->name) : ENOMEM;
    return MIDP_OK;
}

/* Writing a log takes it out of doubt, so those that stay in doubt have no store any more. */
int midp_saves_write_all(MidpSaves *saves)
{
    Writer writer = {saves, 0};
    for (size_t index = 0; index < saves->count; index++)
        saves->logs[index].is_in_doubt = true;
    midp_storage_describe(saves->phone, NULL, write_store, &writer);
    for (size_t index = saves->count; index-- > 0 && !writer.error;) {
        if (!saves->logs[index].is_in_doubt)
            continue;
        writer.error = midp_folder_remove(&saves->folder, saves->logs[index].file.text);
        if (!writer.error)
            saves->logs[index] = saves->logs[--saves->count];
    }
    return writer.error;
}

static int replace(MidpSaves *saves, MidpPhone *phone, const Copy *old, MidpKeptSaves *kept)
{
    int error = midp_saves_claim(saves);
    if (error || saves->access != MIDP_SAVES_WRITABLE)
        return error;
    error = old->has_stores ? keep(saves, old, kept) : 0;
    if (error)
        return error;
    MidpPhone *old_phone = saves->phone;
    saves->phone = phone;
    error = midp_saves_write_all(saves);
    if (error) {
        saves->phone = old_phone;
        midp_saves_write_all(saves);
    }
    return error;
}

bool midp_saves_replace(MidpSaves *saves, MidpPhone *phone, MidpKeptSaves *kept)
{
    Copy old = {0}, new = {0};
    int error = make_copy(saves->phone, &old) && make_copy(phone, &new) ? 0 : ENOMEM;
    kept->path[0] = '\0';
    if (!error && (old.size != new.size || memcmp(old.text, new.text, old.size) != 0))
        error = replace(saves, phone, &old, kept);
    free(old.text);
    free(new.text);
    if (error)
        midp_complain(saves->program, "%s: cannot replace the saves: %s", saves->folder.path,
                      strerror(error));
    else
        saves->phone = phone;
    return !error;
}
