#include "host/saves/rewrite.h"

#include "phone/state.h"

/* A game that deletes and then writes nothing for so long, or plays so many steps, has finished. */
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

void midp_rewrite_see_change(MidpRewrite *rewrite, const MidpPhone *phone,
                             const MidpStoreChange *change)
{
    bool deletes = change->kind == MIDP_STORE_DELETE || change->kind == MIDP_STORE_DELETE_RECORD;
    if (!is_recent(rewrite, phone) || (deletes && !rewrite->is_deleting))
        *rewrite =
            (MidpRewrite){.count_before = deletes ? count_stores_and_records(&phone->storage) : 0};
    rewrite->is_deleting = deletes;
    if (change->kind == MIDP_STORE_DELETE)
        rewrite->has_deleted_store = midp_store_name_from(change->name, &rewrite->deleted_store);
    rewrite->writer = phone->scheduler.running;
    rewrite->time = midp_phone_time(phone);
    rewrite->frames = midp_inspect_frame_count(phone);
    rewrite->writer_turns = rewrite->writer ? rewrite->writer->turns : 0;
}

/* The new store may have any number of records, so it is whole only once it is closed. */
bool midp_rewrite_has_gap(const MidpRewrite *rewrite, const MidpPhone *phone)
{
    if (!rewrite->has_deleted_store)
        return rewrite->is_deleting;
    const MidpStoreContents *again =
        midp_storage_find(&phone->storage, rewrite->deleted_store.text);
    return !again || again->open;
}

/* The phone's own threads never end. Between two callbacks they wait for nothing in particular. */
static bool is_idle(const MidpThread *thread)
{
    return thread->is_own && thread->due == MIDP_NEVER && !thread->wants && !thread->waits_in &&
           !thread->joins;
}

bool midp_rewrite_has_writer(const MidpRewrite *rewrite, const MidpPhone *phone)
{
    const MidpThread *thread = phone->scheduler.threads;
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
                           count_stores_and_records(&phone->storage) < rewrite->count_before);
}
