#include "host/saves/rewrite.h"

#include "phone/state.h"

/* A game that deletes and then writes nothing for so long meant to delete. */
enum { LONGEST_REST_MILLISECONDS = 5000 };

static size_t count_stores_and_records(const MidpStorage *storage)
{
    size_t count = storage->count;
    for (size_t index = 0; index < storage->count; index++)
        count += storage->stores[index]->count;
    return count;
}

void midp_rewrite_see_change(MidpRewrite *rewrite, const MidpPhone *phone,
                             const MidpStoreChange *change)
{
    int64_t now = midp_phone_time(phone);
    bool deletes = change->kind == MIDP_STORE_DELETE || change->kind == MIDP_STORE_DELETE_RECORD;
    if (now >= rewrite->expires || (deletes && !rewrite->is_deleting))
        *rewrite =
            (MidpRewrite){.count_before = deletes ? count_stores_and_records(&phone->storage) : 0};
    rewrite->is_deleting = deletes;
    rewrite->expires = now + LONGEST_REST_MILLISECONDS;
    if (change->kind == MIDP_STORE_DELETE)
        rewrite->has_deleted_store = midp_store_name_from(change->name, &rewrite->deleted_store);
}

/* The new store may come to more records than the old, so it also has to be closed. */
bool midp_rewrite_is_unfinished(const MidpRewrite *rewrite, const MidpPhone *phone)
{
    if (midp_phone_time(phone) >= rewrite->expires)
        return false;
    const MidpStoreContents *again =
        rewrite->has_deleted_store ? midp_storage_find(&phone->storage, rewrite->deleted_store.text)
                                   : NULL;
    return count_stores_and_records(&phone->storage) < rewrite->count_before ||
           (again && again->open);
}
