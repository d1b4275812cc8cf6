#include "host/session/stores.h"

#include "phone/phone.h"
#include "rms/rms.h"

/* ---- A save that is half done ---- */

/* A save counts as finished after this long with no change, or once more than MOST_STEPS frames and
 * turns of the writing thread have passed. */
enum { LONGEST_REST_MILLISECONDS = 5000, MOST_STEPS = 8 };

static size_t count_stores_and_records(const MidpStorage *storage)
{
    size_t count = storage->count;
    for (size_t index = 0; index < storage->count; index++)
        count += storage->stores[index]->count;
    return count;
}

static bool is_recent(const MidpRewrite *rewrite, const MidpPhone *phone)
{
    return midp_phone_time(phone) - rewrite->time < LONGEST_REST_MILLISECONDS;
}

/* To be called before the phone makes the change. */
static void see_change(MidpRewrite *rewrite, const MidpPhone *phone, const MidpStoreChange *change)
{
    bool deletes = change->kind == MIDP_STORE_DELETE || change->kind == MIDP_STORE_DELETE_RECORD;
    if (!is_recent(rewrite, phone) || (deletes && !rewrite->is_deleting))
        *rewrite =
            (MidpRewrite){.count_before = deletes ? count_stores_and_records(phone->storage) : 0};
    rewrite->is_deleting = deletes;
    if (change->kind == MIDP_STORE_DELETE)
        rewrite->has_deleted_store = midp_store_name_from(change->name, &rewrite->deleted_store);
    rewrite->writer = phone->scheduler->running;
    rewrite->time = midp_phone_time(phone);
    rewrite->frames = midp_inspect_frame_count(phone);
    rewrite->writer_turns = rewrite->writer ? rewrite->writer->turns : 0;
}

/* A store that is created again may have any number of records, so it is whole only once it is
 * closed. */
bool midp_rewrite_has_gap(const MidpRewrite *rewrite, const MidpPhone *phone)
{
    if (!rewrite->has_deleted_store)
        return rewrite->is_deleting;
    const MidpStoreContents *again = midp_storage_find(phone->storage, rewrite->deleted_store.text);
    return !again || again->open;
}

/* The phone's own threads never end. Such a thread is idle, between two callbacks, when it waits
 * for no time, monitor or thread. */
static bool is_idle(const MidpThread *thread)
{
    return thread->is_system && thread->due == MIDP_NEVER && !thread->wants && !thread->waits_in &&
           !thread->joins;
}

bool midp_rewrite_has_writer(const MidpRewrite *rewrite, const MidpPhone *phone)
{
    const MidpThread *thread = phone->scheduler->threads;
    while (thread && thread != rewrite->writer)
        thread = thread->next;
    return thread && !is_idle(thread) && is_recent(rewrite, phone);
}

bool midp_rewrite_is_under_way(const MidpRewrite *rewrite, const MidpPhone *phone)
{
    if (!midp_rewrite_has_writer(rewrite, phone))
        return false;
    bool is_playing = rewrite->writer->turns - rewrite->writer_turns > MOST_STEPS &&
                      midp_inspect_frame_count(phone) - rewrite->frames > MOST_STEPS;
    return !is_playing && (midp_rewrite_has_gap(rewrite, phone) ||
                           count_stores_and_records(phone->storage) < rewrite->count_before);
}

/* ---- The stores ---- */

MidpBuild midp_stores_build(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    if (options->build)
        return *options->build;
    MidpBuild build = midp_build_of(midlet);
    const MidpProgram *own = options->own;
    /* A port with a manifest stands for the JAR of one handset, whichever device it is played
     * on. */
    const MidpDevice *device = options->device;
    if (build.is_listed)
        device = own->choose_device ? own->choose_device(own->context) : NULL;
    build.device = midp_build_word(device ? device->name : NULL);
    return build;
}

bool midp_stores_open(MidpStores *stores, const MidpOptions *options,
                      const MidpSavesSettings *settings, MidpRecordedSaves *recorded,
                      MidpPhone *phone)
{
    *stores = (MidpStores){.recorded = *recorded};
    *recorded = (MidpRecordedSaves){0};
    const MidpMessenger *messenger = &settings->messenger;
    if (stores->recorded.are_included) {
        if (options->saves)
            midp_tell(messenger,
                      "%s: plays with the saves that it was recorded with, so %s is left alone",
                      options->keys, options->saves);
        return midp_recorded_restore(&stores->recorded, phone, messenger, options->keys);
    }
    if (!options->saves && (options->headless || options->keys))
        return true;

    stores->saves = midp_saves_open(settings, phone);
    if (!stores->saves || midp_saves_access(stores->saves) != MIDP_SAVES_UNUSABLE)
        return stores->saves != NULL;
    /* Someone who only wants to play is not stopped by a folder that they never asked for. */
    if (!options->saves)
        midp_tell(messenger, "the game runs, but cannot save; see --saves");
    return !options->saves;
}

void midp_stores_close(MidpStores *stores)
{
    midp_saves_close(stores->saves);
    midp_recorded_free(&stores->recorded);
}

MidpRefusal midp_stores_change(MidpStores *stores, const MidpPhone *phone,
                               const MidpStoreChange *change, bool is_deferred)
{
    MidpStatus status = midp_recorded_outcome(&stores->recorded, ++stores->changes);
    if (status == MIDP_OK && stores->saves) {
        status = (is_deferred ? midp_saves_defer : midp_saves_change)(stores->saves, change);
        if (status == MIDP_OK) {
            stores->has_deferred = midp_saves_are_behind(stores->saves);
            see_change(&stores->rewrite, phone, change);
        }
    }
    return (MidpRefusal){stores->changes, status};
}

int midp_stores_commit(MidpStores *stores)
{
    bool is_due = stores->has_deferred;
    stores->has_deferred = false;
    return is_due ? midp_saves_commit(stores->saves) : 0;
}

bool midp_stores_replace_phone(MidpStores *stores, MidpPhone *phone, int64_t changes,
                               MidpBackup *backup)
{
    *backup = (MidpBackup){0};
    if (stores->saves && !midp_saves_replace(stores->saves, phone, backup))
        return false;
    stores->changes = changes;
    stores->rewrite = (MidpRewrite){0};
    return true;
}
